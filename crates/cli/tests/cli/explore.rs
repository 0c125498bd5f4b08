use serde_json::{Value, json};

use crate::{assert_has, halma, stderr, stdout};

const GAMES: &str = r#"[Event "1"]
1. j2-h4 c8-d7 2. g2-f3 a6-b5 resign:b
[Event "2"]
1. g2-f3 c8-d7 2. j2-h4 a6-b5 agreed
[Event "3"]
1. i1-g3 c8-d7 2. i4-h5 a9-c7
[Event "4"]
1. j2-h4
[Rules "chinese-checkers"]
1. k3-k5
"#;

fn explore(flags: &[&str]) -> Value {
    let run = halma(&[&["explore", "-", "--json"], flags].concat()).write_stdin(GAMES).assert();
    serde_json::from_str(&stdout(&run.success())).unwrap()
}

#[test]
fn mirror_images_and_transpositions_count_together() {
    let moves = json!([
        { "move": "j2-h4", "games": 3, "score": 1.0 },
        { "move": "g2-f3", "games": 1, "score": 0.5 },
    ]);
    assert_eq!(explore(&[]), json!({ "games": 4, "moves": moves }));
    let later: halma_rules::Record = "j2-h4 c8-d7 g2-f3".parse().unwrap();
    let moves = json!([
        { "move": "a6-b5", "games": 2, "score": 0.25 },
        { "move": "b10-d8", "games": 1, "score": null },
    ]);
    assert_eq!(explore(&["--position", &later.game().position().to_string()])["moves"], moves);
}

#[test]
fn games_with_other_rules_are_left_out_and_mentioned() {
    let run = halma(&["explore", "-"]).write_stdin(GAMES).assert().success();
    assert_has(&stdout(&run), "j2-h4      3    75%   100%");
    assert_has(&stderr(&run), "left out 1 game with other rules: try --rules chinese-checkers");
}
