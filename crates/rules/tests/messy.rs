//! Text as people type and paste it gives what the clean form gives, and a slip is never skipped.

use std::io::{self, Read};

use halma_rules::text::Lines;
use halma_rules::{Action, NodeId, Position, Record, RecordReader, Rules};

#[test]
fn a_move_may_bring_what_stood_around_it() {
    for text in [
        "1.h3-g4",
        "12) h3-g4",
        "1... h3-g4?!,",
        "1… H3\u{a0}–\u{a0}G4;",
        "3 h3-g4.",
        "“h3-g4”",
        "\u{200b}h3\u{200b}-g4",
        "h3 ➡\u{fe0f} g4",
        "H3 To\u{a0} G4",
    ] {
        assert_eq!(text.parse::<Action>(), "h3-g4".parse(), "{text}");
    }
    assert_eq!("7. Pass,".parse(), Ok(Action::Pass));
    for text in ["1h3-g4", ".h3-g4", "1.", "1. 2. h3-g4", "h3-g4, c8-d7", "“h3-g4"] {
        assert!(text.parse::<Action>().is_err(), "{text}");
    }
}

#[test]
fn an_x_joins_cells_and_is_never_a_file() {
    for text in ["c8xx15-h14", "c8-XX15", "x1-a2"] {
        assert!(text.parse::<Action>().is_err(), "{text}");
    }
}

#[test]
fn rules_and_positions_may_bring_quotes_and_unseen_spaces() {
    let rules: Rules = "chinese-checkers,players=3".parse().unwrap();
    for text in ["“Chinese\u{a0}Checkers, players = 3”", "chinese—checkers\u{200b},PLAYERS=3\r"]
    {
        assert_eq!(text.parse(), Ok(rules), "{text}");
    }
    let text = format!("\"{}\u{200b}\"", rules.start()).replace(' ', "\u{a0}\t").to_uppercase();
    assert_eq!(Position::parse(rules, &text), Ok(rules.start()));
}

#[test]
fn single_curly_quotes_hold_a_tag_but_an_apostrophe_does_not() {
    let record: Record = "[Bob’s game]\n[Site\u{a0}‘Bob’s inn’]\nh3-g4".parse().unwrap();
    assert_eq!(record.tags().collect::<Vec<_>>(), [("Site", "Bob’s inn")]);
}

#[test]
fn a_first_line_of_slips_is_no_title() {
    for (line, word) in [
        ("1. h3 g4 c8 d7", "h3"),
        ("1) h3g", "h3g"),
        ("1. 3h-4g", "3h-4g"),
        ("h3xg", "h3xg"),
        ("H3→G", "H3→G"),
        ("RESING:A", "RESING:A"),
    ] {
        let error = format!("[Site \"x\"]\n{line}").parse::<Record>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 2: \"{word}\" is not a move")), "{error}");
    }
    for title in ["25.12.2026 R1", "25. 12. 2026 B2", "1. Liga A1", "A1", "2) Round 3"] {
        let record = format!("{title}\nh3-g4").parse::<Record>();
        assert_eq!(record.map(|record| record.game().ply()), Ok(1), "{title}");
    }
}

#[test]
fn a_slip_among_other_words_is_no_title() {
    for line in [
        "1. Ada: i4-h, Bob: b7-c",
        "1. i4 h4 and b7 c7",
        "1. l4-h b7-c oops",
        "1. i4 onto h4",
        "1. i4 forward",
        "1. i-h b-c",
        "(1) i4-h b7-c",
        "Ada: h3-g",
        "Ada played h3 to g",
        "Ada i4 h4",
        "- h3->",
    ] {
        for (before, after) in
            [("", "\nh3-g4"), ("h3-g4 1-0\n\n", ""), ("h3-g4\n\n", "\n[Site \"x\"]")]
        {
            let text = format!("{before}{line}{after}");
            let fault = RecordReader::new(text.as_bytes()).find_map(Result::err).expect(&text);
            assert_eq!(fault.line(), 1 + before.matches('\n').count(), "{text}: {fault}");
        }
    }
    for title in
        ["A1 v B2", "Cup of U12 - 1", "From A1 to victory", "B2 - Ada against Bob", "C3-League"]
    {
        let record = format!("{title}\nh3-g4").parse::<Record>();
        assert_eq!(record.map(|record| record.game().ply()), Ok(1), "{title}");
    }
}

#[test]
fn lists_and_spoken_moves_are_read() {
    let clean: Record = "h3-g4 c8-d7 j5-f5".parse().unwrap();
    for text in [
        "1. h3 to g4, c8 to d7\n2. j5 to h3 to f5",
        "- h3-g4\n* c8-d7\n> • j5 to f5",
        "#1 h3-g4 c8-d7 #2: j5-f5",
        "(1) h3-g4 c8-d7\n(2) j5-f5",
    ] {
        assert_eq!(text.parse::<Record>().expect(text).game(), clean.game(), "{text}");
    }
}

#[test]
fn a_refusal_says_what_may_have_been_meant() {
    let mirrored = "1. c3-d4 h8-g7\n2. a2-c4 j9-h7\n3. a5-c3";
    let seen = "with the board mirrored left to right, the first fault is on line 3";
    for (text, advice) in [
        (
            "h3-g4\n\nThanks,\nAda",
            "\"Thanks\" is not a move: put remarks in {braces}, or delete them",
        ),
        ("h3-g4 Resigns", "write who resigns, as in resign:b"),
        ("h3-g4 c8-d", "such as h3-g4 or j5-h3-f5"),
        (
            "1. l4-k5 e15-e13",
            "the game is legal with the tag [Rules \"chinese-checkers\"] above it",
        ),
        ("[Rules \"halma\"] l4-k5 e15-e13", "there is no cell l4 on this board"),
        (&format!("{mirrored} j6-h9"), &format!("{seen}: j6-h9 is illegal in round 3")),
        (
            &format!("{mirrored} oops"),
            &format!("{seen}: \"oops\" is not a move: put remarks in {{braces}}, or delete them"),
        ),
    ] {
        let error = text.parse::<Record>().unwrap_err().to_string();
        assert!(error.ends_with(advice), "{error}");
    }
}

#[test]
fn nothing_in_a_record_reorders_or_breaks_its_text() {
    let text = "[Site \"a\u{202e}b\u{2028}c\u{9b}d\"] {e\u{2066}f\u{1b}g} h3-g4";
    let record: Record = text.parse().unwrap();
    assert_eq!((record.tag("Site"), record.comment(NodeId::START)), (Some("a b c d"), "e f g"));
}

#[test]
fn a_dialogue_waits_for_nothing_past_its_line() {
    struct Silence;
    impl Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the writer is waiting for an answer")
        }
    }
    for (bytes, line) in [
        (&b"\n"[..], ""),
        (b"q\r", "q"),
        (b"h3\x96g4\n", "h3–g4"),
        (b"\xef\xbb\xbfugi\r\n", "ugi"),
        (b"\xff\xfeg\0o\0\n\0", "go"),
        (b"\xff\xfe\0\n", "ÿþ\0"),
    ] {
        assert_eq!(Lines::of_dialogue(bytes.chain(Silence), 99).next().unwrap().unwrap(), line);
    }
}
