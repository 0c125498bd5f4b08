//! Text as people type and paste it gives what the clean form gives, and a slip is never skipped.

use std::io::{self, Read};

use halma_rules::text::Lines;
use halma_rules::{Action, NodeId, Position, Record, Rules};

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
