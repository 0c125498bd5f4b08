//! Checking a move, and picking one by its number, against listing them all.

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
}
