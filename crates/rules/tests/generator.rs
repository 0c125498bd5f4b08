//! The fast generator and the legality check, against a plain reading of the rules.

mod common;

use std::collections::BTreeSet;

use halma_rules::{Action, Coord, Kernel, Move, Position, Shape, perft_with};
use proptest::prelude::*;

type Place = (i32, i32);

/// Works on file and rank numbers, and reads the options from the rules string.
fn slow_moves(position: &Position) -> BTreeSet<(Place, Place)> {
    let (rules, mover) = (position.rules(), position.turn());
    let (board, text) = (rules.board(), rules.to_string());
    let star = board.shape() == Shape::Star;
    let cell = |(file, rank): Place| Coord::new(file, rank).and_then(|coord| board.cell(coord));
    let in_goal = |place| rules.goal(mover).contains(cell(place).unwrap());
    let camp_of =
        |player, place| (rules.home(player) | rules.goal(player)).contains(cell(place).unwrap());
    let in_corner = |place @ (file, rank): Place| {
        let outside = [file - 8, rank - 8, file + rank - 16].iter().any(|axis| axis.abs() > 4);
        star && outside && !camp_of(mover, place)
    };
    let closed = text.contains("corners=closed");
    let may_end = |place| {
        let unused = !rules.players().any(|player| camp_of(player, place));
        !in_corner(place) || text.contains("corners=open") || (unused && !text.contains("corners"))
    };
    let locked = if star { !text.contains("lock=off") } else { text.contains("lock=on") };
    let may_hop = |from, to| !(locked && in_goal(from) && !in_goal(to) || closed && in_corner(to));
    let directions: Vec<Place> = (-1..=1)
        .flat_map(|file| (-1..=1).map(move |rank| (file, rank)))
        .filter(|&(file, rank)| (file, rank) != (0, 0) && !(star && file == rank))
        .collect();
    let reach = if text.contains("jumps=long") { 8 } else { 1 };

    let mut moves = BTreeSet::new();
    for origin in position.pieces(mover).iter().map(|cell| board.coord(cell)) {
        let origin = (origin.file(), origin.rank());
        let taken = |place| cell(place).map(|c| place != origin && position.owner(c).is_some());
        let (mut ends, mut waiting) = (BTreeSet::from([origin]), vec![origin]);
        while let Some(at) = waiting.pop() {
            for &(file, rank) in &directions {
                let along = |n: i32| (at.0 + n * file, at.1 + n * rank);
                for n in 1..=reach {
                    let clear = (1..=2 * n).all(|k| taken(along(k)) == Some(k == n));
                    if clear && may_hop(at, along(2 * n)) && ends.insert(along(2 * n)) {
                        waiting.push(along(2 * n));
                    }
                }
            }
        }
        let steps = directions.iter().map(|(file, rank)| (origin.0 + file, origin.1 + rank));
        ends.extend(steps.filter(|&to| taken(to) == Some(false) && may_hop(origin, to)));
        moves.extend(
            ends.into_iter().filter(|&to| to != origin && may_end(to)).map(|to| (origin, to)),
        );
    }
    moves
}

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn every_kernel_agrees_with_the_slow_generator(position in common::position()) {
        prop_assume!(position.outcome().is_none());
        let board = position.rules().board();
        let place = |cell| (board.coord(cell).file(), board.coord(cell).rank());
        let (slow, moves) = (slow_moves(&position), position.legal_moves());
        let fast: BTreeSet<_> =
            moves.iter().filter(|m| !m.is_pass()).map(|m| (place(m.from()), place(m.to()))).collect();
        prop_assert_eq!(&fast, &slow);
        prop_assert_eq!(moves.must_pass(), slow.is_empty());
        let replies: usize = moves.iter().map(|legal| {
            position.after_unchecked(legal).legal_moves().len()
        }).sum();
        for kernel in Kernel::available() {
            prop_assert_eq!(perft_with(kernel, &position, 1), slow.len().max(1) as u64);
            prop_assert_eq!(perft_with(kernel, &position, 2), replies as u64);
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn the_legality_check_agrees_with_the_generator(position in common::position()) {
        let (board, moves) = (position.rules().board(), position.legal_moves());
        for from in position.pieces(position.turn()) {
            for to in board.cells().filter(|&to| to != from) {
                let candidate = Move::new(from, to);
                let resolved = position.resolve(&candidate.written(board));
                prop_assert_eq!(resolved.ok(), moves.contains(candidate).then_some(candidate));
            }
        }
    }

    #[test]
    fn every_path_is_a_legal_way_to_write_its_move(position in common::position()) {
        for legal in position.legal_moves().iter().filter(|legal| !legal.is_pass()) {
            let path = position.path(legal);
            prop_assert_eq!((path[0], path[path.len() - 1]), (legal.from(), legal.to()));
            let read: Action = position.action(legal).to_string().parse().unwrap();
            prop_assert_eq!(position.resolve(&read), Ok(legal));
        }
    }
}
