use halma_engine::{SolveOptions, solve};
use halma_rules::Player;

use crate::{assert_wins, cells, pick, position, rules};

#[test]
fn the_star_is_crossed_in_27_moves() {
    let options = SolveOptions::new().alone(true).nodes(1_000_000);
    let solution = solve(&rules("chinese-checkers").start(), &options).unwrap();
    assert_eq!((solution.moves().len(), solution.proven()), (27, false));
    assert_wins(&rules("chinese-checkers,players=1").start(), solution.moves());
}

#[test]
fn every_board_is_crossed_legally() {
    for text in [
        "halma,size=8,lock=on",
        "halma,jumps=long,lock=on",
        "halma,size=16",
        "chinese-checkers,pieces=15",
        "chinese-checkers,jumps=long,corners=closed",
    ] {
        let start = rules(&format!("{text},players=1")).start();
        assert_wins(&start, solve(&start, &SolveOptions::new().nodes(100_000)).unwrap().moves());
    }
}

#[test]
fn a_way_is_found_through_a_crowd_for_every_seat() {
    let mut random = fastrand::Rng::with_seed(5);
    for text in ["halma", "halma,size=16,players=4,lock=on", "chinese-checkers,players=4"] {
        let rules = rules(text);
        for mover in rules.players() {
            let mut taken = rules.home(mover) | rules.goal(mover);
            let mut army = |player| {
                let free = (rules.may_end(player) - taken).iter();
                let army = pick(&mut random, free, rules.piece_count());
                taken = taken | army;
                army
            };
            let armies = rules.players().map(|p| if p == mover { rules.home(p) } else { army(p) });
            let start = position(rules, &armies.collect::<Vec<_>>(), mover);
            assert_wins(
                &start,
                solve(&start, &SolveOptions::new().nodes(100_000)).unwrap().moves(),
            );
        }
    }
}

#[test]
fn pieces_that_a_filled_goal_does_not_need_stay_behind() {
    let rules = rules("halma,size=8,goal=filled");
    let other = rules.home(Player::B) ^ cells(rules, "d8 h8");
    let start = position(rules, &[rules.home(Player::A), other], Player::A);
    let solution = solve(&start, &SolveOptions::new().nodes(200_000)).unwrap();
    assert_wins(&start, solution.moves());
    assert!(solution.moves().len() <= 4, "{solution:?}");
}
