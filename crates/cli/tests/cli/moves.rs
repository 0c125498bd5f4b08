use crate::{assert_has, assert_refused, data, halma, stdout};

#[test]
fn the_sample_positions_have_their_moves() {
    for line in std::fs::read_to_string(data("moves.jsonl")).unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| case[name].as_str().unwrap();
        let args = ["moves", "--rules", field("rules"), "--position", field("position")];
        let output = stdout(&halma(&args).assert().success());
        let mut found: Vec<&str> = output.lines().collect();
        let mut expected: Vec<&str> = field("moves").split_whitespace().collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{line}");
    }
}

#[test]
fn paths_list_the_landings() {
    let position = "bbbbb5/bbbb6/bb8/bb1b6/b9/9a/6a1aa/8aa/6aaaa/5aaaaa a 2";
    let run = halma(&["moves", "--paths", "--position", position]).assert().success();
    assert_has(&stdout(&run), "\nj5-h3-f5\n");
}

#[test]
fn bad_rules_and_positions_are_status_1_with_the_cause() {
    assert_refused(&["moves", "--rules", "chinese-checkers,players=5"], 1, "1, 2, 3, 4 or 6");
    assert_refused(&["moves", "--position", "9 a 1"], 1, "--position: the position has 1 ranks");
}
