//! "Get home in N" puzzles.

use halma_engine::{SolveOptions, solve, way_home};
use halma_rules::{Player, Position};

use crate::puzzle::{Grade, Kind, Puzzle, is_chain, unanswered};

const LONGEST: usize = 7;
const PROOF_NODES: u64 = 20_000;

/// The puzzle in `position`, if there is one of a grade that is wanted.
pub fn find(position: &Position, is_wanted: impl Fn(Grade) -> bool) -> Option<Puzzle> {
    let outside = position.pieces(Player::A) - position.rules().goal(Player::A);
    let options = SolveOptions::new().nodes(PROOF_NODES);
    if outside.len() > LONGEST || solve(position, &options.clone().within(LONGEST)).is_err() {
        return None;
    }
    let solution = way_home(position, Player::A, &options)?;
    let grade = match solution.len() {
        2 | 3 => Grade::Easy,
        4 | 5 => Grade::Medium,
        6..=LONGEST => Grade::Hard,
        _ => return None,
    };
    let mut at = *position;
    let has_chain = solution.iter().any(|&played| {
        let found = is_chain(&at, played);
        at = unanswered(&at, played);
        found
    });
    let rest = SolveOptions::new().within(solution.len() - 1);
    let legal = position.legal_moves();
    let mut good = legal.iter().filter(|&first| solve(&unanswered(position, first), &rest).is_ok());
    // With many ways to begin there is little to find. A long way's moves can often be swapped.
    let most_first_moves = (solution.len() - 2).max(2);
    let is_puzzle = is_wanted(grade) && has_chain && good.nth(most_first_moves).is_none();
    is_puzzle.then_some(Puzzle { kind: Kind::Home, grade, position: *position, solution })
}
