//! Records, read and written.

mod common;

use std::io::Read;

use halma_rules::{
    Action, EditError, Game, Mark, NodeId, Orientation, Player, Position, Record, RecordError,
    RecordReader, Rules,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

const CLEAN: &str = "1. h3-g4 c8-d7 2. j5-h3-f5 a6-c8-e6";
const THREE: &str = "[Rules \"chinese-checkers,players=3\"]";

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> String {
    text.parse::<Record>().expect_err(text).to_string()
}

/// Each game's number of plies, or the line of its fault.
fn plies_or_lines(text: &str) -> Vec<Result<usize, usize>> {
    let games = RecordReader::new(text.as_bytes());
    games.map(|game| game.map(|record| record.game().ply()).map_err(|e| e.line())).collect()
}

fn summary(record: &Record) -> Value {
    let (game, outcome) = (record.game(), record.game().outcome());
    json!({
        "rules": game.rules().to_string(),
        "position": game.position().to_string(),
        "plies": game.ply(),
        "result": outcome.map_or("*".into(), |outcome| outcome.to_string()),
        "reason": outcome.map(|outcome| outcome.reason().as_str()),
    })
}

/// Everything that the tree holds, whatever the order in which it was built.
fn outline(record: &Record, node: NodeId) -> Value {
    let children: Vec<Value> = record.children(node).iter().map(|&n| outline(record, n)).collect();
    let action = record.action(node).map(Action::to_string);
    let mark = record.mark(node).map(|mark| mark.to_string());
    json!([record.preface(node), action, mark, record.comment(node), children])
}

#[test]
fn the_sample_games_end_as_expected_and_survive_writing() {
    let records: Vec<_> = RecordReader::new(&include_bytes!("data/games.hgn")[..]).collect();
    let expected: Vec<&str> = include_str!("data/games.jsonl").lines().collect();
    assert_eq!(records.len(), expected.len());
    for (record, line) in records.into_iter().zip(expected) {
        let record = record.unwrap();
        assert_eq!(summary(&record), serde_json::from_str::<Value>(line).unwrap());
        assert_eq!(read(&record.to_string()).game(), record.game());
    }
}

#[test]
fn files_as_people_save_them() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/records");
    let expected: Value = serde_json::from_str(include_str!("data/records/expected.json")).unwrap();
    let mut count = 0;
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        if !name.ends_with(".hgn") || name == "refused-typo.hgn" {
            continue;
        }
        let reader = RecordReader::new(std::fs::File::open(&path).unwrap());
        let games: Vec<_> = reader.reorient(name == "refused-mirrored.hgn").collect();
        let [Ok(record)] = &games[..] else { panic!("{name}: {games:?}") };
        assert_eq!(summary(record), expected, "{name}");
        assert!(matches!(record.tag("playera"), None | Some("Gäst 7")), "{name}");
        count += 1;
    }
    assert_eq!(count, 12);
    let typo = refusal(include_str!("data/records/refused-typo.hgn"));
    assert!(typo.starts_with("line 2: \"a6-c8-e\" is not a move"), "{typo}");
}

#[test]
fn every_encoding_and_line_end_even_a_byte_at_a_time() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.by_ref().take(1).read(buffer)
        }
    }
    for (mark, end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        let text = format!("{mark}[Site \"Köln\"]{end}{end}h3-g4{end}[Site \"x\"]{end}h3-f5{end}");
        let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [little, big, text.into_bytes()] {
            let games: Vec<_> = RecordReader::new(Trickle(&bytes)).collect();
            let [Ok(good), Err(bad)] = &games[..] else { panic!("{games:?}") };
            assert_eq!((good.tag("Site"), good.game().ply(), bad.line()), (Some("Köln"), 1, 5));
        }
    }
}

#[test]
fn moves_as_people_type_them() {
    for text in [
        "h3g4,c8d7,j5xf5,a6xc8xe6",
        "1.H3 X G4 1...c8->d7 2) j5 → h3 → f5!? 2… a6 — e6 ?! *",
        "> 1. h3-g4 c8-d7\n> 2. j5-f5 $1 a6-e6 $14.",
        "1: h3-g4; c8-d7; 2: j5-f5 ; a good jump to f5\na6-e6;",
        "[Club evening]\n1. Bundesliga (A1 group), 1-0 up\nPass it on\nh3-g4 c8-d7 j5-f5 a6-e6",
        "Board 2: [ rules „Halma“ ] [Site \"the \"Crown\" inn\"] h3-g4 c8-d7 j5-f5 a6-e6",
        "```\n| 1 | h3-g4 | c8-d7 |\n| 2 | j5-f5 | a6-e6 |\n```\n\u{1a}",
        "{over\n[Event \"two\"]\nlines} h3-g4 c8-d7 j5-f5 a6-e6",
    ] {
        assert_eq!(read(text).game(), read(CLEAN).game(), "{text}");
    }
}

#[test]
fn faults_name_their_line_and_cause() {
    for (text, expected) in [
        ("", "line 1: there is no game"),
        ("Only a title", "line 1: there is no game"),
        ("\nh3-f5", "line 2: h3-f5 is illegal in round 1: there is nothing to jump over"),
        ("h3-f5\nc8-", "line 1: h3-f5 is illegal"),
        ("1. h3-g c8-d\n2. j2-h4", "line 1: \"h3-g\" is not a move"),
        ("Play h3-g4", "line 1: \"Play\" is not a move"),
        ("h3-g4 b", "line 1: \"b\" is not a move"),
        ("h3-g4\n\nWell played\nc8-d7", "line 3: \"Well\" is not a move"),
        ("h3-g4\n\nWell played", "line 3: \"Well\" is not a move"),
        ("h3-g4\n\nc8-d\n[Event \"next\"]", "line 3: \"c8-d\" is not a move"),
        ("h3-g4\n\nagred\n[Event \"next\"]", "line 3: \"agred\" is not a move"),
        ("h3-g4; c8-d", "line 1: \"c8-d\" is not a move"),
        ("h3-g4 \u{1b}[2J", "line 1: \"\\u{1b}\" is not a move"),
        ("[Rules halma]", "line 1: the Rules tag must be written [Rules \"value\"]"),
        ("[Site \"x\"\nh3-g4", "line 1: the Site tag must be written"),
        ("\n[Rules \"chess\"]", "line 2: \"chess\" is not a game"),
        ("[Position \"9 a 1\"]", "line 1: the position has 1 ranks"),
        ("h3-g4 {open\nc8-d7", "line 1: a comment has no closing"),
        ("h3-g4 (j2-h4\nc8-d7", "line 1: a variation has no closing"),
        ("h3-g4 )", "line 1: a \")\" closes no variation"),
        ("h3-g4 ()", "line 1: a variation has no moves"),
        ("(h3-g4)", "line 1: a variation must follow the move"),
        ("h3-g4 (c8-d7)", "line 1: c8-d7 is illegal in round 1"),
        ("h3-g4 agreed c8-d7", "line 1: c8-d7 is illegal in round 1: the game is over"),
        ("h3-g4 1-0 c8-d7", "line 1: c8-d7 stands after the result"),
        ("h3-g4 (j2-h4 1-0)", "line 1: a result may stand only once"),
        ("[Result \"won\"]", "line 1: \"won\" is not a result"),
        ("[Result \"c\"]", "line 1: the result is a win for player c, but that player is not in"),
        ("[Result \"a\"]\nresign:a", "line 1: the result is a win for player a, but that contra"),
        ("[Result \"a\"]\nh3-g4 0-1", "line 2: the result is a win for player b, but that contra"),
        (
            "[Rules \"halma,players=1\"][Result \"a\"]",
            "line 1: the result is a win for player a, but sol",
        ),
        (&format!("{THREE}\n1-0"), "line 2: a score is a result for two players"),
        ("h3-g4\n[Site \"x\"]", "line 2: a second game begins"),
        ("\0\0\nh3-g4", "line 1: the input cannot be read"),
    ] {
        assert!(refusal(text).starts_with(expected), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_result_finishes_an_unfinished_game() {
    let late = "[Rules \"chinese-checkers,players=3,deadline=1\"] [Result \"a\"] j4-j5 d10-e10";
    for (text, expected) in [
        ("h3-g4 1–0", "a resigned"),
        ("[Result \"B\"] h3-g4 *", "b resigned"),
        ("[Result \"0-1\"] h3-g4 timeout:a 0 - 1", "b timeout"),
        ("[Result \"*\"] resign: B", "a resigned"),
        ("h3-g4\n½-½", "draw agreed"),
        (&format!("{THREE} j4-j5 draw"), "draw agreed"),
        (&format!("{THREE} [Result \"c\"] j4-j5"), "c resigned"),
        (late, "a resigned"),
    ] {
        let outcome = read(text).game().outcome().unwrap();
        assert_eq!(format!("{outcome} {}", outcome.reason()), expected, "{text}");
    }
}

#[test]
fn games_are_told_apart_and_a_bad_one_harms_no_other() {
    let good = "[Event \"x\"]\n[Site \"y\"]\nh3-g4 {fine} c8-d7\n";
    for bad in
        ["h3-f5", "h3-\0g4", "h3-g4 c8-", "h3-g4 {open", "h3-g4 (j2-h4", "h3-g4 ) {[Site \"z\"]} x"]
    {
        let text = format!("{good}[Event \"bad\"]\n{bad}\n{good}");
        assert_eq!(plies_or_lines(&text), [Ok(2), Err(5), Ok(2)], "{bad}");
    }
    assert_eq!(
        plies_or_lines(&format!("[Event \"x]\n[Site \"y\"]\nh3-g4\n{good}")),
        [Err(1), Ok(2)]
    );
    assert_eq!(plies_or_lines(&format!("[EVENT \"no moves\"]\n{good}")), [Ok(0), Ok(2)]);
    assert_eq!(plies_or_lines(&format!("{good}\nBoard 2\n=====\n\u{feff}{good}")), [Ok(2), Ok(2)]);
    assert_eq!(plies_or_lines("1. h3-g4 1-0\nThe return\n1. j2-h4 a9-c7 0-1"), [Ok(1), Ok(2)]);
}

#[test]
fn other_orientations_are_advised_and_read() {
    let star = "[Rules \"chinese-checkers,players=3\"]";
    let placed = |ranks: &str| format!("{star}[Position \"{ranks} a 1\"]");
    let ours = placed("1/2/3/4/bbbb5cccc/bbb6ccc/bb7cc/b8c/9/10/11/12/5a7/1aaa/aaa/aa/a");
    let mirrored = placed("1/2/3/4/cccc5bbbb/ccc6bbb/cc7bb/c8b/9/10/11/12/7a5/aaa1/aaa/aa/a");
    use Orientation::*;
    for (text, orientation, meant) in [
        ("c3-d4 h8-g7 (j6-i6)".into(), MirroredLeftToRight, "h3-g4 c8-d7".to_string()),
        ("h8-g7 c3-d4".into(), MirroredTopToBottom, "h3-g4 c8-d7".into()),
        ("c8-d7 h3-g4".into(), Turned, "h3-g4 c8-d7".into()),
        (format!("{star} m4-l5 m10-l10"), MirroredLeftToRight, format!("{star} j4-j5 d10-e10")),
        (format!("{star} e14-f13 e8-f8"), MirroredTopToBottom, format!("{star} j4-j5 d10-e10")),
        (format!("{star} h14-h13 n8-m8"), Turned, format!("{star} j4-j5 d10-e10")),
        (format!("{mirrored} l5-k6"), MirroredLeftToRight, format!("{ours} j5-j6")),
    ] {
        let text: String = text;
        let error: RecordError = text.parse::<Record>().unwrap_err();
        assert_eq!(error.legal_if(), Some(orientation), "{text}: {error}");
        assert!(error.to_string().ends_with(&format!("legal with the board {orientation}")));
        let mut reader = RecordReader::new(text.as_bytes()).reorient(true);
        assert_eq!(reader.next().unwrap().unwrap().game(), read(&meant).game());
        assert_eq!(reader.reoriented(), Some(orientation));
    }
    assert_eq!("h3-f5".parse::<Record>().unwrap_err().legal_if(), None);
}

#[test]
fn annotations_are_kept_in_their_places() {
    let text = "[Rules \"halma\"]\n[PlayerA \"a \\\"b\\\" \\\\\"]\n[Result \"b\"]\n[Reason \"resigned\"]\n\n\
        {first} 1. j2-h4!? a9-c7 2. h3-h5 {a (ladder)} ({or} 2. i3-g5 b8-d6\n\
        (2... c8-c6??)) (2. h3-g4) c8-c6 resign:a\n";
    let record = read(text);
    assert_eq!(record.to_string(), text);
    assert_eq!(record.tags().collect::<Vec<_>>(), [("PlayerA", "a \"b\" \\")]);
    let main: Vec<NodeId> = record.main_line().collect();
    let &[played, variation, _] = record.children(main[1]) else { panic!("three moves follow") };
    assert_eq!((main.len(), played), (5, main[2]));
    assert_eq!((record.comment(played), record.preface(variation)), ("a (ladder)", "or"));
    let inner = record.children(variation)[1];
    assert_eq!(record.mark(inner), Some(Mark::Blunder));
    assert_eq!(&record.game_at(inner), read("j2-h4 a9-c7 i3-g5 c8-c6").game());
}

#[test]
fn edits_are_checked() {
    let mut record = read(CLEAN);
    let (before, main): (_, Vec<NodeId>) = (record.to_string(), record.main_line().collect());
    assert_eq!(record.add(main[1], &"j5-f5".parse().unwrap()), Ok(main[2]));
    assert!(matches!(record.add(main[0], &Action::Pass), Err(EditError::Illegal(_))));
    assert_eq!(record.set_tag("result", "a"), Err(EditError::DerivedTag("Result")));
    assert!(matches!(record.set_tag("A\"]", ""), Err(EditError::TagName(_))));
    assert_eq!(record.to_string(), before);
    record.add(main[3], &Action::Resign(Player::A)).unwrap();
    assert_eq!(record.game().outcome().unwrap().winner(), Some(Player::B));
}

#[test]
fn moves_may_be_added_anywhere_in_any_order() {
    let mut record = Record::new(&Game::new(Rules::halma().start()));
    let mut add = |parent, text: &str| record.add(parent, &text.parse().unwrap());
    let first = add(NodeId::START, "h3-g4").unwrap();
    let other = add(NodeId::START, "j2-h4").unwrap();
    let aside = add(other, "a9-c7").unwrap();
    let reply = add(first, "c8-d7").unwrap();
    assert!(add(reply, "h4-h5").is_err());
    add(aside, "h4-h5").unwrap();
    add(other, "c8-c7").unwrap();
    add(reply, "g4-g5").unwrap();
    record.set_preface(other, "or }");
    let written = "1. h3-g4 ({or ｝} 1. j2-h4 a9-c7 (1... c8-c7) 2. h4-h5) c8-d7 2. g4-g5\n";
    assert!(record.to_string().ends_with(written), "{record}");
    assert_eq!(record.game(), read(written).game());
}

#[test]
fn limits_are_exact_and_spare_the_next_game() {
    let moves = |count: usize| format!("h3-g4 {}", "(j2-h4)\n".repeat(count - 1));
    let nested = |depth| format!("h3-g4 {}{}", "(j2-h4 ".repeat(depth), ")".repeat(depth));
    let tags = |count| (0..count).map(|n| format!("[T{n} \"\"]\n")).collect::<String>() + "h3-g4";
    let long = |bytes: usize| format!("h3-g4 {{{}}}", "x".repeat(bytes - 9));
    let cases = [
        (&moves as &dyn Fn(usize) -> String, Record::MOST_MOVES, "at most 50000 moves"),
        (&nested, Record::MOST_NESTING, "at most 100 deep"),
        (&tags, Record::MOST_TAGS, "at most 256 tags"),
        (&long, Record::MOST_BYTES, "at most 4 MiB"),
    ];
    for (make, limit, words) in cases {
        assert_eq!(plies_or_lines(&make(limit)), [Ok(1)], "{words}");
        assert_eq!(plies_or_lines(&format!("{}\n[Site \"x\"]", make(limit))), [Ok(1), Ok(0)]);
        for size in [limit + 1, limit * 2] {
            assert!(refusal(&make(size)).contains(words), "{words}");
            let games = plies_or_lines(&format!("{}\n[Site \"x\"] {CLEAN}", make(size)));
            assert!(matches!(games[..], [Err(_), Ok(4)]), "{words}: {games:?}");
        }
    }
    let endless = RecordReader::new(std::io::repeat(b'x')).next().unwrap();
    assert!(endless.unwrap_err().to_string().contains("at most 4 MiB"));
}

/// Text made of everything that means something to the reader.
fn hostile_text() -> impl Strategy<Value = String> {
    let pieces = [
        "\"",
        "\\",
        "]",
        "[",
        "{",
        "}",
        "(",
        ")",
        "\n",
        "\r",
        "\n\n",
        "\0",
        "\u{1b}",
        " ",
        "”",
        "“",
        ";",
        "*",
        "1-0",
        "1.",
        "h3-g4",
        "c8-d7",
        "h3",
        "-",
        "→",
        "!",
        "$",
        ":",
        ">",
        "é",
        "pass",
        "resign:a",
        "\u{feff}",
        "[Rules \"halma\"]",
        "[Site \"",
        "[Result \"a\"]",
        "Title",
        " to ",
        "#1",
        "\u{a0}",
    ];
    prop::collection::vec(select(pieces.to_vec()), 0..14).prop_map(|pieces| pieces.concat())
}

fn some_action(position: &Position, pick: Index) -> Option<Action> {
    let mut actions: Vec<Action> =
        position.legal_moves().iter().map(|m| position.action(m)).collect();
    actions.extend(position.players_in().flat_map(|p| [Action::Resign(p), Action::Timeout(p)]));
    actions.push(Action::Agreed);
    position.outcome().is_none().then(|| pick.get(&actions).clone())
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn any_record_is_read_as_it_was_written(
        start in prop_oneof![common::position(), Just(Rules::halma().start())],
        tags in prop::collection::vec(hostile_text(), 0..4),
        edits in prop::collection::vec((any::<[Index; 2]>(), 0..4u8, hostile_text()), 0..30),
    ) {
        let mut record = Record::new(&Game::new(start));
        for (index, value) in tags.iter().enumerate() {
            record.set_tag(&format!("Tag{index}"), value).unwrap();
        }
        let mut nodes = vec![NodeId::START];
        for ([place, pick], kind, comment) in edits {
            let parent = if kind == 0 { *place.get(&nodes) } else { nodes[nodes.len() - 1] };
            if let Some(action) = some_action(record.game_at(parent).position(), pick) {
                nodes.push(record.add(parent, &action).unwrap());
            }
            record.set_comment(*pick.get(&nodes), &comment);
            record.set_mark(*place.get(&nodes), (kind == 1).then_some(Mark::Inaccuracy));
        }
        let text = record.to_string();
        prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
        let copies: Vec<_> = RecordReader::new(text.repeat(2).as_bytes()).collect();
        prop_assert_eq!(copies.len(), 2, "{}", text);
        for copy in copies {
            let copy = copy.unwrap();
            prop_assert_eq!(copy.game(), record.game());
            prop_assert!(copy.tags().eq(record.tags()), "{}", text);
            prop_assert_eq!(outline(&copy, NodeId::START), outline(&record, NodeId::START));
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(20_000))]

    #[test]
    fn any_text_is_refused_in_plain_words_or_read_for_good(text in hostile_text()) {
        for game in RecordReader::new(text.as_bytes()).reorient(true) {
            match game {
                Ok(record) => {
                    let written = record.to_string();
                    prop_assert_eq!(read(&written).to_string(), written);
                }
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
