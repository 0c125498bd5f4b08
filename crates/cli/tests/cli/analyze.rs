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
    assert!(stdout(&run).starts_with(r#"{"moves":[],"accuracy":[null,null],"turning_points":[],"#));
    assert_refused(&["analyze", "-", "--threads", "0"], 2, "--threads");
}

#[test]
fn a_wall_is_named_and_blamed_on_the_move_that_allowed_it() {
    let game = "[Rules \"halma\"]
        [Position \"aaaaa5/aaaa6/aaa7/1a8/a9/4b5/5bb1b1/2b3bbbb/4b1bb2/5b1bba a 44\"]
        a6-a7";
    let json: Value = serde_json::from_str(&analyze(game, &["--json"])).unwrap();
    let graded = &json["moves"][0];
    assert_eq!([&graded["verdict"], &graded["kinds"][0]], ["blunder", "walled-in"]);
    assert_has(graded["best"].as_str().unwrap(), "j1-");
}

#[test]
fn a_summary_is_of_the_player_who_is_in_most_games_in_the_order_of_their_dates() {
    let game = |date, a, b, moves| {
        format!("[Date \"{date}\"]\n[PlayerA \"{a}\"]\n[PlayerB \"{b}\"]\n{moves}\n")
    };
    let games = game("2026.10.1", "Ada", "Ben", "j2-h4 c8-d7 g2-f3 a6-b5 resign:b")
        + &game("2026.9.30", "ada", "Cat", "i1-g3 c8-d7 i4-h5 a6-b5 h5-i4 resign:a");
    let json: Value = serde_json::from_str(&analyze(&games, &["--summary", "--json"])).unwrap();
    assert_eq!([&json["player"], &json["dates"][0]], ["ada", "2026.9.30"]);
    let opening = r#"[{"games":2,"moves":"i1-g3 i4-h5","rules":"halma","score":0.5}]"#;
    assert_eq!(json["openings"], serde_json::from_str::<Value>(opening).unwrap());
    assert_eq!(json["phases"][0]["moves"], 5);
    assert!(json["over_time"][0]["accuracy"].as_f64() < json["over_time"][1]["accuracy"].as_f64());
    assert_has(&analyze(&games, &["--summary", "--player", "cat"]), "cat: 1 game, score 100%");
    let nobody = halma(&["analyze", "-", "--player", "Dan"]).write_stdin(games).assert().code(1);
    assert_has(&stderr(&nobody), "no game has a player called \"Dan\"");
}

#[test]
fn a_position_gets_its_best_lines_and_the_threat() {
    let position = "aaaa4/aaa5/aa6/8/a6b/6bb/5bbb/3b1bbb a 30";
    let args = ["analyze", "--rules", "halma,size=8", "--position", position, "--nodes", "5000"];
    let text = stdout(&halma(&args).assert().success());
    assert_has(&text, "1.000    win in 1  a4-a5\n");
    assert_has(&text, "player b would have:\n 1.000    win in 1  d1-e1");
    let json = stdout(&halma(&args).args(["--json", "--lines", "2"]).assert().success());
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["lines"].as_array().unwrap().len(), 2);
    assert_refused(&["analyze"], 2, "FILE");
}
