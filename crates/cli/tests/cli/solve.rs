use serde_json::Value;

use crate::{assert_has, assert_refused, halma, stdout};

const SOLITAIRE: &str = "halma,size=8,players=1";

fn solved(args: &[&str]) -> Value {
    let run = halma(&[&["solve", "--json"], args].concat()).assert().success();
    serde_json::from_str(&stdout(&run)).unwrap()
}

#[test]
fn a_short_finish_is_proven() {
    let args = ["solve", "--rules", SOLITAIRE, "--position", "aaaa4/aaa5/aa6/8/a7/8/8/8 a 1"];
    halma(&args).assert().success().stdout("a4-a5\n1 move, proven shortest\n");
    let json = "{\"moves\":[\"a4-a5\"],\"proven\":true}\n";
    halma(&args).arg("--json").assert().success().stdout(json);
}

#[test]
fn a_crossing_replays_as_a_won_game_however_short_the_time() {
    for rules in ["chinese-checkers", "halma", "halma,size=16"] {
        let solution = solved(&["--rules", rules, "--alone", "--time", "0"]);
        assert_eq!(solution["proven"], false);
        let moves = solution["moves"].as_array().unwrap().iter().map(|m| m.as_str().unwrap());
        let moves = moves.collect::<Vec<_>>().join(" ");
        let record = format!("[Rules \"{rules},players=1\"]\n{moves}");
        let run = halma(&["replay", "-", "--json"]).write_stdin(record).assert().success();
        assert_has(&stdout(&run), "\"reason\":\"arrived\"");
    }
}

#[test]
fn a_player_who_is_late_stays_on_the_board() {
    // Player a has a peg at home on m1 in round 60, and 13 ranks to go.
    let position = "a/aa/aaa/aaa1/13/12/11/bbbbbbbbbb/9/10/cccccccccc1/12/13/4/3/2/a a 60";
    let args = ["--rules", "chinese-checkers,players=3,corners=open", "--position", position];
    let solution = solved(&args);
    assert!(solution["moves"].to_string().contains("m1-"), "{solution}");
    assert_eq!(solution["proven"], true);
}

#[test]
fn no_way_is_a_failure_with_its_cause() {
    assert_refused(&["solve"], 1, "the goal is full of other players");
    assert_refused(&["solve", "--json", "--rules", "halma,goal=filled"], 1, "--alone");
    assert_refused(&["solve", "--position", "10/10 a 1"], 1, "--position");
    assert_refused(&["solve", "--time", "NaN"], 2, "seconds");
}
