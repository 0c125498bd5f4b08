//! Every command reads text as people have it, and prints it as text.

use std::fs;

use halma_rules::text::is_unsafe;
use halma_rules::{Record, RecordReader};
use tempfile::tempdir;

use crate::{assert_has, assert_refused, data, halma, stderr, stdout};

const CLEAN: &str = "h3-g4 c8-d7 j5-h3-f5 a6-c8-e6 j2-h4 b7-c7";
const TYPED: [&str; 6] =
    ["1.H3G4", "1... c8\u{a0}–\u{a0}d7?!,", "2) j5xh3xf5", "\ta6->c8 - e6!", "3. j2-h4", "b7 - c7"];
const QUICK_MATCH: &str = "match --engine --engine --depth 1 --games 2 --records -";

fn run(line: &str, more: &[&str], input: impl Into<Vec<u8>>) -> String {
    let mut command = halma(&line.split(' ').collect::<Vec<_>>());
    stdout(&command.args(more).write_stdin(input).assert().success())
}

fn clean() -> Record {
    CLEAN.parse().unwrap()
}

/// The ways in which Notepad and its kin save `text`, which has only signs that all of them have.
fn encodings(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.replace('\n', "\r").into(),
        text.chars().map(|c| if c == '–' { 0x96 } else { c as u8 }).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

#[test]
fn every_command_reads_every_sample_file() {
    let review = run("analyze - --json --nodes 1000", &[], CLEAN);
    let summary = run("replay - --json", &[], CLEAN);
    let mut files: Vec<String> = (fs::read_dir(data("records")).unwrap())
        .map(|entry| entry.unwrap().path().display().to_string())
        .filter(|path| path.ends_with(".hgn") && !path.ends_with("typo.hgn"))
        .collect();
    files.sort();
    assert_eq!(files.len(), 12);
    let all: Vec<&str> = files.iter().map(String::as_str).collect();
    assert_eq!(run("replay --json --reorient", &all, ""), summary.repeat(12));
    assert_eq!(run("analyze --json --nodes 1000 --reorient", &all, ""), review.repeat(12));
    for file in all {
        let played = run("play --seats me,me --reorient --resume", &[file], "record\n");
        assert_has(&played, "1. h3-g4 c8-d7 2. j5-h3-f5 a6-c8-e6 3. j2-h4 b7-c7\n");
    }
}

#[test]
fn a_match_opens_from_a_file_of_any_origin() {
    for file in ["notepad-utf16", "word-processor", "refused-mirrored"] {
        let file = data(&format!("records/{file}.hgn"));
        let output = run(QUICK_MATCH, &["--reorient", "--openings", &file], "");
        let game = RecordReader::new(output.as_bytes()).next().unwrap().unwrap();
        assert!(game.game().actions().starts_with(clean().game().actions()), "{game}");
    }
}

#[test]
fn every_command_names_a_slip_and_offers_to_reorient() {
    let openings = format!("{QUICK_MATCH} --openings");
    for command in ["replay", "analyze", "play --resume", &openings] {
        for (name, words) in [
            ("typo", "line 2: \"a6-c8-e\" is not a move"),
            ("mirrored", "mirrored left to right, and --reorient reads it that way"),
        ] {
            let file = data(&format!("records/refused-{name}.hgn"));
            assert_refused(&command.split(' ').chain([&*file]).collect::<Vec<_>>(), 1, words);
        }
    }
}

#[test]
fn moves_are_typed_in_any_form_and_encoding() {
    let expected = run("play --seats me,me", &[], CLEAN.replace(' ', "\n"));
    assert_has(&expected, "b plays a6-c8-e6");
    for input in encodings(&TYPED.join("\n")) {
        assert_eq!(run("play --seats me,me", &[], input), expected);
    }
}

#[test]
fn the_engine_is_told_a_game_in_any_form_and_encoding() {
    // The last move is legal only after the others.
    let (start, moves) = (clean().game().start().to_string().to_uppercase(), TYPED.join(" "));
    let lines = format!(
        "setoption name RULES value Halma , limit\u{a0}= 9\n\n\
         POSITION\tFEN {start} MOVES {moves} f5-e5\nquery p1turn\n"
    );
    for input in encodings(&lines) {
        assert_eq!(run("engine", &[], input), "response false\n");
    }
    for (moves, words) in [
        ("1. h3-g4 2. c8-c4", "error: c8-c4 is illegal in round 1: "),
        ("Title 1. {so}", "error: \"Title\" is not a move"),
        ("[Site \"x\"] h3-g4", "error: a second game begins"),
        ("c3-d4 h8-g7", "legal with the board mirrored left to right"),
    ] {
        assert_has(&run("engine", &[], format!("position startpos moves {moves}")), words);
    }
}

#[test]
fn rules_and_positions_are_given_in_any_form() {
    let position = "b/bb/bbb/bbbb/13/12/11/10/9/10/11/12/13/aaaa/aaa/aa/a b 7";
    let messy = format!("\u{feff}{}\r", position.to_uppercase().replace(' ', "\u{a0}\t"));
    let plain = ["--rules", "chinese-checkers,lock=off", "--position", position];
    for command in ["moves", "perft 2", "play --seats me,me"] {
        for rules in ["Chinese Checkers , LOCK = off", "“chinese_checkers,lock=off”"] {
            let output = run(command, &["--rules", rules, "--position", &messy], "");
            assert_eq!(output, run(command, &plain, ""));
        }
    }
}

#[test]
#[cfg(unix)]
fn no_command_lets_a_record_or_its_name_drive_the_terminal() {
    const HOSTILE: &str = "<\u{1b}]0;x\u{7}\u{9b}2J\u{202e}\u{2028}>";
    let folder = tempdir().unwrap();
    let [good, bad] = ["good", "bad"]
        .map(|name| folder.path().join(format!("{name}{HOSTILE}\nforged")).display().to_string());
    fs::write(&good, format!("[PlayerA \"{HOSTILE}\"]\n{{{HOSTILE}}} c3-d4")).unwrap();
    fs::write(&bad, format!("h3-g4 {HOSTILE}")).unwrap();
    let name = format!("name={HOSTILE}");
    let answers = format!("id name {HOSTILE}\nugiok\nreadyok\nbestmove {HOSTILE}");
    let script = format!("cmd=yes '{answers}'");
    let duel = ["match", "--engine", &name, "--engine", &script, "--depth=1", "--games=2"];
    let duel = [&duel[..], &["--records=-", "--reorient", "--openings", &good]].concat();
    for args in [
        &["replay", "--reorient", &good, &bad][..],
        &["replay", "--reorient", "--clean", &good],
        &["analyze", "--reorient", "--nodes=1000", &good, &bad],
        &["analyze", "--reorient", "--nodes=1000", "--annotate", &good],
        &["play", "--reorient", "--seats=me,me", "--resume", &good],
        &["moves", "--rules", HOSTILE],
        &["moves", "--position", &format!("{}<\u{1b} a 1", "10/".repeat(9))],
        &["engine"],
        &duel,
        &[&duel[..], &["--json"]].concat(),
    ] {
        let run = halma(args).write_stdin(format!("{HOSTILE}\nrecord\n")).assert();
        let shown = stdout(&run) + &stderr(&run);
        assert_has(&shown, "<");
        assert!(!shown.contains(|c| is_unsafe(c) && c != '\n'), "{args:?}: {shown:?}");
        assert!(!shown.contains("\nforged"), "{args:?}: {shown}");
    }
}
