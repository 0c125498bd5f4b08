use halma_engine::{SolveError, SolveOptions, solve};
use halma_rules::{Player, Position};

use crate::{cells, position, rules};

fn why(start: &Position) -> String {
    solve(start, &SolveOptions::new().nodes(1_000_000)).unwrap_err().to_string()
}

/// Player `a` has the goal of the 8x8 board, with `changed` taken out of it or added.
fn small_board(options: &str, changed: &str, others: &str) -> Position {
    let rules = rules(&format!("halma,size=8{options}"));
    position(
        rules,
        &[rules.goal(Player::A) ^ cells(rules, changed), cells(rules, others)],
        Player::A,
    )
}

#[test]
fn another_piece_is_in_the_goal() {
    let start = small_board("", "b7 d4", "b7 a1 b1 c1 d1 e1 f1 g1 h1 h2");
    assert_eq!(why(&start), "there is no way: player b has a piece in the goal, on b7");
    assert!(solve(&start, &SolveOptions::new().alone(true)).unwrap().proven());
}

#[test]
fn the_goal_is_full_of_other_pieces() {
    let start = rules("chinese-checkers,goal=filled").start();
    assert_eq!(why(&start), "there is no way: the goal is full of other players' pieces");
}

#[test]
fn a_piece_is_walled_in() {
    let start = small_board("", "a5 a1", "a2 a3 b1 c1 b2 c3 h1 h2 h3 h4");
    assert_eq!(why(&start), "there is no way: the piece on a1 is cut off from the goal");
}

#[test]
fn a_cell_of_the_goal_is_walled_in() {
    let rules = rules("halma,size=8,goal=filled");
    let other = cells(rules, "b8 c8 a7 a6 b7 c6 h8 h7 h6 h5");
    let start = position(rules, &[rules.home(Player::A), other], Player::A);
    assert_eq!(why(&start), "there is no way: no piece can reach a8 in the goal");
}

#[test]
fn every_position_has_been_tried() {
    // The piece on a1 could only leave over a2, and the lock keeps any helper from getting there.
    let start = small_board(",lock=on", "a5 a1", "b1 c1 b2 c3 b3 a3 c2 a4 c4 h4");
    assert_eq!(
        why(&start),
        "there is no way: no position that the pieces can reach fills the goal"
    );
}

#[test]
fn the_only_way_would_fill_the_goal_of_another_player() {
    // The piece on p12 can leave only by stopping on p13, the last hole in the goal of b.
    let start = |goal: &str| {
        let rules = rules(&format!("halma,size=16,players=4,lock=on,goal={goal}"));
        let armies = [
            rules.goal(Player::A) ^ cells(rules, "b13 p12"),
            rules.goal(Player::B) ^ cells(rules, "p13 o12"),
            cells(rules, "o11 p11 n12 n10 p10 a7 b7 c7 d7 e7 f7 g7 h7"),
            cells(rules, "a6 b6 c6 d6 e6 f6 g6 h6 i6 j6 k6 l6 m6"),
        ];
        position(rules, &armies, Player::A)
    };
    assert_eq!(solve(&start("filled"), &SolveOptions::new()), Err(SolveError::Impossible));
    assert!(solve(&start("all"), &SolveOptions::new().nodes(100_000)).is_ok());
}
