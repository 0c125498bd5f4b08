use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use halma_engine::{SolveError, SolveOptions, solve};
use halma_rules::{Player, Position};

use crate::{cells, position, rules};

#[test]
fn a_budget_of_nodes_gives_the_same_result_each_time() {
    let run = || solve(&rules("halma,players=1").start(), &SolveOptions::new().nodes(50_000));
    let solution = run().unwrap();
    assert!(!solution.proven() && solution.lower_bound() >= 15);
    assert_eq!(run(), Ok(solution));
}

#[test]
fn the_flag_and_the_clock_each_end_the_search() {
    let start = rules("halma,size=16,players=1").start();
    let endless = SolveOptions::new().time(Duration::MAX);
    let stopped = endless.clone().stop(Arc::new(AtomicBool::new(true)));
    assert_eq!(solve(&start, &stopped), Err(SolveError::NotFound));
    assert_eq!(solve(&start, &endless.time(Duration::ZERO)), Err(SolveError::NotFound));
}

#[test]
fn a_search_that_is_cut_short_claims_no_more_than_it_knows() {
    let rules = rules("halma,players=1");
    let own = rules.goal(Player::A) ^ cells(rules, "a10 b8 c9 g5 e3 h8");
    let start = position(rules, &[own], Player::A);
    let shortest = solve(&start, &SolveOptions::new().nodes(u64::MAX)).unwrap().moves().len();
    let hurried = solve(&start, &SolveOptions::new().nodes(2_000)).unwrap();
    assert!(!hurried.proven());
    assert!((hurried.lower_bound()..=hurried.moves().len()).contains(&shortest));
}

#[test]
fn the_deadline_and_the_limit_play_no_part() {
    let late = "aaaa4/aaa5/aa6/8/3bbbbb/3bbbbb/8/7a a 900";
    let late = Position::parse(rules("halma,size=8"), late).unwrap();
    assert!(late.outcome().is_some());
    assert!(solve(&late, &SolveOptions::new().nodes(1_000_000)).unwrap().proven());
}
