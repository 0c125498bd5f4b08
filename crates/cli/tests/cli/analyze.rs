use serde_json::Value;

use crate::{assert_has, assert_refused, data, halma, stderr, stdout};

/// Both sides are one step from home, and `a` steps away instead.
const THROWN: &str = r#"[Rules "halma,size=8"]
[Position "aaaa4/aaa5/aa6/8/a6b/6bb/5bbb/3b1bbb a 30"]
[PlayerA "Ada"]
a4-b4 {oops} d1-e1"#;

fn analyze(input: &str, flags: &[&str]) -> String {
    let args = [&["analyze", "-", "--nodes", "5000"], flags].concat();
    stdout(&halma(&args).write_stdin(input).assert().success())
}

#[test]
fn a_thrown_win_is_a_blunder_in_every_form() {
    let json: Value = serde_json::from_str(&analyze(THROWN, &["--json"])).unwrap();
    let fields = |ply: usize| {
        ["ply", "move", "best", "verdict"].map(|name| json["moves"][ply][name].to_string())
    };
    assert_eq!(fields(0).join(" "), r#"0 "a4-b4" "a4-a5" "blunder""#);
    assert_eq!(fields(1).join(" "), r#"1 "d1-e1" "d1-e1" "best""#);

    let table = analyze(THROWN, &[]);
    assert_has(&table, "  blunder     a4-a5\n   30  b       d1-e1     1.000  0.000  best\n");
    assert_has(&table, "%             0         0         1  Ada\n");
    assert_has(&table, "Round 30, player a: a4-b4\n  a4-a5 would have won at once.");

    let annotated = analyze(THROWN, &["--annotate"]);
    assert_has(&annotated, "30. a4-b4?? {oops a4-a5 would have won at once.} (30. a4-a5) d1-e1");
    assert_eq!(analyze(&annotated, &["--annotate"]), annotated);
}

#[test]
fn the_review_is_the_same_on_any_number_of_threads_and_verdicts_follow_losses() {
    let games = std::fs::read_to_string(data("games.hgn")).unwrap();
    let records = halma_rules::RecordReader::new(games.as_bytes()).map(Result::unwrap);
    let mut player_counts = std::collections::HashSet::new();
    let short = records.filter(|record| (1..250).contains(&record.game().ply()));
    let chosen: Vec<_> =
        short.filter(|r| player_counts.insert(r.game().rules().player_count())).collect();
    assert!(chosen.len() >= 3);
    let input: String = chosen.iter().map(ToString::to_string).collect();

    let output = analyze(&input, &["--json", "--threads", "1"]);
    assert_eq!(analyze(&input, &["--json", "--threads", "3"]), output);
    assert_eq!(output.lines().count(), chosen.len());
    for (line, record) in output.lines().zip(&chosen) {
        let review: Value = serde_json::from_str(line).unwrap();
        assert_eq!(review["moves"].as_array().unwrap().len(), record.game().ply());
        for (ply, graded) in review["moves"].as_array().unwrap().iter().enumerate() {
            let expected = match graded["loss"].as_f64().unwrap() {
                0.0 if graded["move"] == graded["best"] => "best",
                0.0..0.05 => "good",
                0.05..0.1 => "inaccuracy",
                0.1..0.2 => "mistake",
                0.2..=1.0 => "blunder",
                other => panic!("a loss of {other}"),
            };
            assert_eq!((&graded["ply"], &graded["verdict"]), (&ply.into(), &expected.into()));
        }
    }
}

#[test]
fn a_bad_game_is_reported_and_the_others_are_reviewed() {
    let input = "[Event \"1\"]\nh3-f5\n[Event \"2\"]\nresign:a\n";
    let run = halma(&["analyze", "-", "--json"]).write_stdin(input).assert().code(1);
    assert_has(&stderr(&run), "line 2");
    assert_eq!(stdout(&run), "{\"moves\":[],\"accuracy\":[null,null],\"turning_points\":[]}\n");
    assert_refused(&["analyze", "-", "--threads", "0"], 2, "--threads");
}
