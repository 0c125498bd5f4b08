use std::collections::HashSet;

use fastrand::Rng;
use halma_engine::{SolveError, SolveOptions, solve};
use halma_rules::{Cell, CellSet, Player, Position, Rules};

use crate::{assert_wins, cells, pick, position, rules};

/// Breadth first, dropping only positions with more empty cells in the goal than moves left.
fn plain_search(start: &Position, most: usize) -> Option<usize> {
    let (rules, player) = (start.rules(), start.turn());
    let fixed = start.occupied() - start.pieces(player);
    let mut layer = HashSet::from([start.pieces(player)]);
    for depth in 0..=most {
        let holes = |pieces: CellSet| (rules.goal(player) - fixed - pieces).len();
        if layer.iter().any(|&pieces| holes(pieces) == 0) {
            return Some(depth);
        }
        let mut next = HashSet::new();
        for &pieces in &layer {
            for played in rules.moves(player, pieces, fixed).iter() {
                let pieces = pieces ^ played.from().into() ^ played.to().into();
                if holes(pieces) < most - depth {
                    next.insert(pieces);
                }
            }
        }
        layer = next;
    }
    None
}

/// Any player with a few pieces just outside the goal, and half the others' pieces among them.
fn near_the_end(rules: Rules, random: &mut Rng) -> Position {
    let mover = rules.players().nth(random.u32(..rules.player_count() as u32) as usize).unwrap();
    let (board, goal, count) = (rules.board(), rules.goal(mover), rules.piece_count());
    let is_near = |&cell: &Cell| goal.iter().any(|end| board.distance(cell, end) <= 3);
    let outside = random.u32(1..=3) as usize;
    let mut own = pick(random, (rules.may_end(mover) - goal).iter().filter(is_near), outside);
    own = own | pick(random, goal.iter(), count - outside);
    // Under `goal=filled` one of the goal's cells may be anyone's.
    let open = pick(random, (goal - own).iter(), usize::from(rules.goal_filled() && outside > 1));
    let mut taken = own;
    let mut army = |player: Player| {
        let free = rules.may_end(player) - taken - (goal - open) - rules.goal(player);
        let close = (free & open) | pick(random, free.iter().filter(is_near), 4);
        let army = close | pick(random, (free - close).iter(), count - close.len());
        taken = taken | army;
        army
    };
    let armies: Vec<_> = rules.players().map(|p| if p == mover { own } else { army(p) }).collect();
    position(rules, &armies, mover)
}

fn agrees_with_plain_search(texts: &[&str], most: usize) {
    let mut random = Rng::with_seed(3);
    for text in texts {
        let mut solved = 0;
        for _ in 0..25 {
            let start = near_the_end(rules(text), &mut random);
            let found = solve(&start, &SolveOptions::new().within(most).nodes(u64::MAX)).ok();
            let length = found.as_ref().map(|solution| solution.moves().len());
            assert_eq!(length, plain_search(&start, most), "{text} {start}");
            if let Some(solution) = found {
                assert!(solution.proven(), "{text} {start}");
                assert_wins(&start, solution.moves());
                solved += 1;
            }
        }
        assert!(solved >= 5, "{text}: only {solved} positions were near enough");
    }
}

#[test]
fn the_star_agrees_with_a_plain_search() {
    let texts = [
        "chinese-checkers",
        "chinese-checkers,players=1,pieces=15",
        "chinese-checkers,lock=off",
        "chinese-checkers,jumps=long",
        "chinese-checkers,goal=filled",
        "chinese-checkers,players=3,corners=closed",
        "chinese-checkers,players=4,corners=pass,jumps=long",
        "chinese-checkers,players=6,corners=open,goal=filled",
    ];
    agrees_with_plain_search(&texts, 5);
}

#[test]
fn the_square_agrees_with_a_plain_search() {
    let texts = [
        "halma",
        "halma,lock=on",
        "halma,size=8,jumps=long,lock=on",
        "halma,size=8,goal=filled",
        "halma,size=16",
        "halma,size=16,players=4",
    ];
    agrees_with_plain_search(&texts, 4);
}

#[test]
fn a_player_who_has_arrived_needs_no_move() {
    let rules = rules("halma,players=1");
    let arrived = position(rules, &[rules.goal(Player::A)], Player::A);
    let solution = solve(&arrived, &SolveOptions::new().within(0)).unwrap();
    assert_eq!((solution.moves(), solution.proven()), (&[][..], true));
}

#[test]
fn a_lone_straggler_is_proven_however_far_it_is() {
    let rules = rules("chinese-checkers,players=1");
    let own = rules.goal(Player::A) ^ cells(rules, "f14 m1");
    let start = position(rules, &[own], Player::A);
    let solution = solve(&start, &SolveOptions::new().nodes(1_000_000)).unwrap();
    // Under the lock nothing can help it over the 13 ranks.
    assert_eq!((solution.moves().len(), solution.proven()), (13, true));
    assert_eq!(solve(&start, &SolveOptions::new().within(12)), Err(SolveError::TooFar(12)));
}
