use std::collections::HashSet;
use std::fs;
use std::path::Path;

use halma_rules::{Action, Record, RecordReader};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{assert_has, assert_refused, halma, stderr, stdout};

struct Finished {
    results: Value,
    records: Vec<Record>,
    log: String,
}

fn records_in(folder: &Path) -> Vec<Record> {
    let file = fs::File::open(folder.join("match.hgn")).unwrap();
    let mut records: Vec<Record> = RecordReader::new(file).map(Result::unwrap).collect();
    records.sort_by_key(|record| record.tag("Game").unwrap().parse::<u32>().unwrap());
    records
}

fn arguments(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn play_in(folder: &Path, line: &str) -> Finished {
    let mut command = halma(&["match", "--json"]);
    let run = command.args(arguments(line)).current_dir(folder).assert().success();
    let results = serde_json::from_str(&stdout(&run)).unwrap();
    Finished { results, records: records_in(folder), log: stderr(&run) }
}

fn play(line: &str) -> Finished {
    play_in(tempdir().unwrap().path(), line)
}

fn winner(record: &Record) -> Option<&str> {
    let player = record.game().outcome().unwrap().winner()?;
    record.tag(&format!("Player{player}"))
}

fn wins(records: &[Record], name: &str) -> usize {
    records.iter().filter(|record| winner(record) == Some(name)).count()
}

#[test]
fn each_opening_is_new_and_played_from_both_sides() {
    let line = "--engine name=x depth=2 --engine name=y --depth 1 --rules halma,size=8 --games 7";
    let Finished { results, records, log } = play(&format!("{line} --seed 5 -j 2"));
    assert_eq!((&results["games"], records.len()), (&json!(8), 8), "{log}");
    assert_eq!(results["engines"][0]["wins"], wins(&records, "x"));
    assert_eq!(results["engines"][1]["wins"], wins(&records, "y"));
    assert_eq!(results["engines"][0]["limits"], "depth=2");
    let points = wins(&records, "x") as f64 + results["draws"].as_f64().unwrap() / 2.0;
    assert_eq!(results["score"]["value"], points / 8.0);

    let opening = |record: &Record| record.game().actions()[..6].to_vec();
    for pair in records.chunks(2) {
        assert_eq!(opening(&pair[0]), opening(&pair[1]));
        assert_eq!([pair[0].tag("PlayerA"), pair[1].tag("PlayerA")], [Some("x"), Some("y")]);
    }
    assert_eq!(records.iter().map(opening).collect::<HashSet<_>>().len(), 4);

    let again = play(&format!("{line} --seed 5")).records;
    assert!(again.iter().map(Record::game).eq(records.iter().map(Record::game)));
    assert_ne!(opening(&play(&format!("{line} --seed 6")).records[0]), opening(&records[0]));
}

#[test]
fn openings_gain_ground() {
    let line = "--engine --engine --depth 1 --rules chinese-checkers,limit=6 --opening-rounds 5";
    for record in play(&format!("{line} --games 20")).records {
        for (ply, action) in record.game().actions()[..10].iter().enumerate() {
            let Action::Move(path) = action else { panic!("{action}") };
            let ranks = path[path.len() - 1].rank() - path[0].rank();
            assert!(if ply % 2 == 0 { ranks >= 0 } else { ranks <= 0 }, "{record}");
        }
    }
}

#[test]
fn one_engine_meets_copies_of_another_in_every_seat() {
    let line = "--engine name=x --engine name=y --depth 1 --rules chinese-checkers,players=3";
    let Finished { results, records, .. } = play(&format!("{line} --games 3"));
    let names = |record: &Record| {
        ["A", "B", "C"].map(|p| record.tag(&format!("Player{p}")).unwrap()).concat()
    };
    assert_eq!(records.iter().map(names).collect::<Vec<_>>(), ["xyy", "yxy", "yyx"]);
    assert_eq!(results["engines"][1]["seats"], 2);
    assert_eq!(results["engines"][0]["share"]["value"], wins(&records, "x") as f64 / 3.0);
    assert_eq!(results["elo"], Value::Null);
}

#[test]
fn openings_from_a_file_and_records_that_are_added_to() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("book.hgn"), "j5-j6 a6-a5").unwrap();
    let line = "--engine --engine --nodes 50 --rules halma,limit=4 --games 2 --openings book.hgn";
    play_in(folder.path(), line);
    let records = play_in(folder.path(), line).records;
    assert_eq!(records.len(), 4);
    assert_has(&records[3].to_string(), "1. j5-j6 a6-a5 {end of the opening}");
    assert_ne!(records[0].tag("PlayerA"), records[0].tag("PlayerB"));
}

#[test]
fn bad_settings_are_refused_before_any_game() {
    for (line, status, words) in [
        ("--engine", 1, "there is 1 engine: give --engine twice"),
        ("--engine --engine --rules halma,players=1", 1, "solitaire"),
        ("--engine --engine cmd=no-such-engine", 1, "engine 2: cannot start no-such-engine"),
        ("--engine option.Levle=3 --engine", 1, "engine 1: there is no option Levle"),
        ("--engine option.level=9 --engine", 1, "it may be 1 to 8"),
        ("--engine --engine --records no/such/file", 1, "cannot save records to no/such/file"),
        ("--engine --engine --rules chinese-checkers,players=3 --sprt 0,5", 1, "two players"),
        ("--engine speed=3 --engine", 2, "the keys are cmd"),
        ("--engine --engine --clock 0+1", 2, "1+0.01"),
        ("--engine --engine --sprt 5,-5", 2, "the smaller first"),
    ] {
        assert_refused(&arguments(&format!("match {line}")), status, words);
    }
}

#[cfg(unix)]
mod with_scripted_engines {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};
    use tempfile::TempDir;

    use super::*;

    /// The settings of the engine that `scripted` writes.
    const BAD: &str = "--engine name=bad cmd=sh args=bad.sh";

    /// A folder with an engine that logs what it is told, and runs `on_go` in place of thinking.
    fn scripted(on_go: &str) -> TempDir {
        let folder = tempdir().unwrap();
        let script = format!(
            "while read -r line; do echo \"$line\" >> told; case $line in
                ugi) echo ugiok;; isready) echo readyok;; quit) exit;; go*) {on_go};;
            esac; done"
        );
        fs::write(folder.path().join("bad.sh"), script).unwrap();
        folder
    }

    #[test]
    fn error_output_is_shown_when_asked_for_and_stays_text() {
        let folder = scripted("printf 'hmm\\033[2J\\nwell\\nno\\nsorry\\n' >&2; exit 3");
        for (flag, times) in [("", 0), (" --show-stderr", 2)] {
            let line = format!("--engine {BAD} name=Ada --depth 1 --games 2{flag}");
            let log = play_in(folder.path(), &line).log;
            assert_eq!(log.matches("Ada: hmm\\u{1b}[2J\n").count(), times, "{log}");
        }
    }

    #[test]
    fn a_faulty_engine_loses_each_game_with_the_cause_named() {
        for (on_go, limit, kind, cause) in [
            ("echo out of cheese >&2; exit 3", "depth=1", "crash", "3), saying: out of cheese"),
            ("sleep 600", "clock=0.001", "hang", "no answer within 1.0 s"),
            ("yes info", "depth=1", "flood", "100000 lines without an answer"),
            ("cat /dev/zero", "depth=1", "flood", "a line of over 65536 bytes"),
            ("echo bestmove a1-a2", "depth=1", "illegal", "a1-a2: there is no stone on a1"),
            ("printf 'bestmove \\033[2J}\\377\\n'", "depth=1", "illegal", "is not a move"),
            ("echo bestmove resign:a", "depth=1", "illegal", "neither a move nor a pass"),
        ] {
            let folder = scripted(on_go);
            let line = format!("--engine name=good depth=1 {BAD} {limit} --games 2");
            let Finished { results, records, log } = play_in(folder.path(), &line);
            assert_eq!(results["engines"][1]["forfeits"][kind], 2, "{on_go}: {log}");
            assert_eq!(wins(&records, "good"), 2);
            assert_has(&log, &format!("game 2: bad forfeits, {kind}: "));
            assert!(!log.contains('\u{1b}'));
            assert_has(&log, cause);
            assert_has(&records[0].to_string(), cause);
        }
    }

    #[test]
    fn a_late_move_loses_on_time() {
        let folder = scripted("sleep 0.01; echo bestmove a1-a2");
        let line = format!("--engine depth=1 {BAD} clock=0.002+0.5 --games 2");
        let Finished { results, records, .. } = play_in(folder.path(), &line);
        // On a very busy machine the answer may be so late as to count as none.
        let count = |kind: &str| results["engines"][1]["forfeits"][kind].as_u64().unwrap();
        assert_eq!(count("time") + count("hang"), 2);
        assert_has(&records[0].to_string(), "[Reason \"timeout\"]");
        let told = fs::read_to_string(folder.path().join("told")).unwrap();
        assert_has(&told, "go p1time 2 p1inc 500 p2time 2 p2inc 500\n");
    }

    #[test]
    fn an_engine_that_never_speaks_loses_too() {
        let Finished { results, .. } = play("--engine depth=1 --engine cmd=true --games 2");
        assert_eq!(results["engines"][1]["forfeits"]["crash"], 2);
    }

    #[test]
    fn with_three_players_the_others_play_on() {
        let folder = scripted("exit 1");
        let rest = "--engine --engine --depth 1 --rules chinese-checkers,players=3 --games 3";
        let Finished { results, records, log } = play_in(folder.path(), &format!("{BAD} {rest}"));
        assert_eq!(log.matches("forfeits").count(), 3, "{log}");
        assert_eq!(results["engines"][0]["wins"], 0);
        assert!(records.iter().all(|record| record.game().ply() > 30));
    }

    #[test]
    fn the_sequential_test_ends_a_clear_match_early() {
        let folder = scripted("exit 1");
        let line = format!("--engine depth=1 {BAD} --sprt 0,200");
        let results = play_in(folder.path(), &line).results;
        // Each pair won adds ln(0.76 / 0.5) to the ratio, and the bound is ln 19.
        assert_eq!(results["pairs"], json!([0, 0, 0, 0, 8]));
        assert_eq!(results["sprt"]["accepted"], "H1");
    }

    #[test]
    fn an_interrupt_gives_the_results_so_far() {
        let folder = scripted("[ -e once ] && sleep 600; : > once; exit 1");
        let mut command = Command::new(env!("CARGO_BIN_EXE_halma"));
        command.args(arguments(&format!("match --engine name=good {BAD} --depth 1 --timeout 600")));
        command.current_dir(folder.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap());
        let mut text = String::new();
        log.read_line(&mut text).unwrap();
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        child.stdout.take().unwrap().read_to_string(&mut text).unwrap();
        assert!(child.wait().unwrap().success());
        assert_has(&text, "Result  +1 =0 -0 for good");
        assert_has(&text, "0 lost on time, 1 forfeited (crash)");
        assert_eq!(records_in(folder.path()).len(), 1);
    }
}
