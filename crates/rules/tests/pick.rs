//! Checking a move, and picking one by its number or at random, against listing them all.

mod common;

use halma_rules::Move;
use proptest::prelude::*;

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn exactly_the_listed_moves_are_legal(position in common::position()) {
        let (moves, board) = (position.legal_moves(), position.rules().board());
        let origins = position.occupied().iter().step_by(3).chain(board.cells().step_by(50));
        let candidates = origins.flat_map(|from| board.cells().map(move |to| Move::new(from, to)));
        for candidate in candidates.chain([Move::PASS]) {
            prop_assert_eq!(position.is_legal(candidate), moves.contains(candidate));
        }
    }

    #[test]
    fn each_number_gives_the_move_listed_there(position in common::position()) {
        let listed: Vec<_> = position.legal_moves().iter().collect();
        for number in 0..=listed.len() {
            let pick = |count| {
                assert_eq!(count, listed.len());
                number
            };
            prop_assert_eq!(position.pick_move(pick), listed.get(number).copied());
        }
    }

    /// Each first number gives a move of its own or another draw, so all moves are equally likely.
    #[test]
    fn random_moves_are_the_listed_ones_with_equal_chance(position in common::position()) {
        let mut listed: Vec<_> = position.legal_moves().iter().collect();
        let (mut at_once, mut numbers) = (Vec::new(), 1);
        for first in 0.. {
            if first == numbers {
                break;
            }
            let mut draws = 0;
            let drawn = position.random_move(|count| {
                (draws, numbers) = (draws + 1, numbers.max(count));
                first % count
            });
            prop_assert!(drawn.map_or(listed.is_empty(), |drawn| listed.contains(&drawn)));
            at_once.extend(drawn.filter(|_| draws == 1));
        }
        listed.retain(|legal| !legal.is_pass());
        listed.sort();
        at_once.sort();
        prop_assert_eq!(at_once, listed);
    }
}
