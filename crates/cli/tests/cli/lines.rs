//! Bots with `protocol=lines`, and what a match says of their time and memory.

use std::fs;

use halma_rules::{Position, Rules};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{assert_has, assert_refused, halma, stderr, stdout};

/// A script that runs `on_turn` and then plays the first legal move, which is in `$move`.
pub fn first_mover(on_turn: &str) -> String {
    format!(
        r#"while read -r line; do move=${{line#*'"legal":["'}}; move=${{move%%'"'*}}
           {on_turn}
           echo "$move"; done"#
    )
}

/// The results and the log of two short games of `bot.sh` against the random player.
fn play(script: &str, more: &[&str]) -> (Value, String, TempDir) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bot.sh"), script).unwrap();
    let mut command = halma(&["match", "--json", "--games", "2", "--rules", "halma,limit=6"]);
    command.args(["--engine", "cmd=sh bot.sh", "protocol=lines"]).args(more);
    let run = command.args(["--engine", "args=--random"]).current_dir(&folder).assert().success();
    (serde_json::from_str(&stdout(&run)).unwrap(), stderr(&run), folder)
}

#[test]
fn a_bot_is_told_all_that_it_needs_on_its_turns_and_nothing_else() {
    let script = first_mover(r#"echo "$line" >> told; echo"#) + "; : > ended";
    let (results, log, folder) = play(&script, &["movetime=2500", "--option", "Hash=1"]);
    assert_eq!(
        (&results["draws"], &results["engines"][0]["name"]),
        (&json!(2), &json!("sh bot.sh")),
        "{log}"
    );
    assert!(folder.path().join("ended").exists());
    let told = fs::read_to_string(folder.path().join("told")).unwrap();
    assert_eq!(told.lines().count(), 6);
    for turn in told.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let rules: Rules = turn["rules"].as_str().unwrap().parse().unwrap();
        let position = Position::parse(rules, turn["position"].as_str().unwrap()).unwrap();
        let (mover, list) = (position.turn(), |list: &Value| list.as_array().unwrap().clone());
        let cell =
            |name: Value| rules.board().cell(name.as_str().unwrap().parse().unwrap()).unwrap();
        let cells = |names| list(names).into_iter().map(cell).collect();
        assert_eq!((&turn["turn"], &turn["time"]), (&json!(mover.letter()), &json!(2.5)));
        assert_eq!(rules.goal(mover), cells(&turn["goal"]));
        assert!(
            rules.players().all(|p| position.pieces(p) == cells(&turn["pieces"][p.to_string()]))
        );
        assert_eq!(list(&turn["legal"]).len(), position.legal_moves().len());
        for (legal, gain) in list(&turn["legal"]).iter().zip(list(&turn["gains"])) {
            let played = position.resolve(&legal.as_str().unwrap().parse().unwrap()).unwrap();
            let [from, to] = [played.from(), played.to()].map(|cell| rules.board().coord(cell));
            let of_a = (to.rank() - from.rank()) - (to.file() - from.file());
            assert_eq!(gain, if mover.index() == 0 { of_a } else { -of_a });
        }
    }
}

#[test]
fn on_a_clock_it_is_told_a_share_and_its_start_is_not_charged() {
    let script = format!("sleep 2.1; {}", first_mover(r#"echo "$line" >> told"#));
    let (results, log, folder) = play(&script, &["clock=2+0.5"]);
    assert_eq!(results["draws"], 2, "{log}");
    let told = fs::read_to_string(folder.path().join("told")).unwrap();
    assert_has(told.lines().next().unwrap(), r#""time":0.55,"clock":2.0}"#);
}

#[test]
fn slow_moves_are_marked() {
    let (results, ..) = play(&first_mover("sleep 0.1"), &["movetime=20", "--margin", "60000"]);
    let bot = &results["engines"][0];
    // The first may be its start.
    assert_eq!((&bot["overruns"], &bot["forfeits"]["time"]), (&json!(5), &json!(0)));
    assert!(bot["longest_ms"].as_f64().unwrap() >= 100.0);
}

#[test]
fn anything_but_a_move_forfeits() {
    let (results, log, _) = play(&first_mover("echo thinking hard"), &[]);
    assert_eq!(results["engines"][0]["forfeits"]["illegal"], 2);
    assert_has(&log, "thinking hard");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_counts_all_of_a_bots_processes() {
    let hog = first_mover("(head -c 60000000 /dev/zero; sleep 60) | tail -c 60000000");
    let (results, log, _) = play(&hog, &["memory=30", "movetime=60000"]);
    assert_eq!(results["engines"][0]["forfeits"]["memory"], 2);
    assert_has(&log, "MB and may hold 30");
    assert_eq!(play(&first_mover("sleep 0.06"), &["memory=30", "movetime=60000"]).0["draws"], 2);
}

#[test]
fn what_cannot_work_is_refused() {
    let line = |more: &[&'static str]| [&["match", "--engine", "--engine"], more].concat();
    assert_refused(&line(&["protocol=json"]), 2, "the protocols are ugi and lines");
    assert_refused(&line(&["protocol=lines"]), 1, "needs a command");
    assert_refused(&line(&["protocol=lines", "cmd=cat", "option.Level=1"]), 1, "has no options");
    assert_refused(&line(&["memory=0"]), 2, "memory");
}

#[test]
fn the_random_player_draws_every_move_and_repeats_with_a_seed() {
    let go = |seed| format!("setoption name Seed value {seed}\ngo movetime 60000\n");
    let moves = |input: String| -> Vec<String> {
        let said = stdout(&halma(&["engine", "--random"]).write_stdin(input).assert().success());
        said.lines().filter(|line| line.starts_with("bestmove")).map(String::from).collect()
    };
    let mut drawn = moves((0..300).map(go).collect());
    assert_eq!(moves(go(5)), drawn[5..6]);
    drawn.sort();
    drawn.dedup();
    assert_eq!(drawn.len(), Rules::halma().start().legal_moves().len());
}
