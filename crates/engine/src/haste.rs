//! Reasons to hurry that an evaluation of the pieces alone cannot see.

use halma_rules::{Cell, Game, Move, Position};

use crate::course::{Course, after};
use crate::job::prefer;

/// The home should be clear this many moves early, since others may get in the way.
const SPARE_MOVES: i32 = 16;
/// A player may go this many rounds without gaining ground before growing impatient.
const PATIENCE: i32 = 2;
const LONGEST_STALL: usize = 20;

/// Prices, in hundredths of a move, that are added to one player's evaluation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Haste {
    /// For each step that pieces need to leave home, as the deadline nears.
    per_step_at_home: i32,
    /// For each unit of ground left, once the player has stalled. Without it, two players who
    /// block each other's ladders would both wait for the other to move.
    per_ground: i32,
    /// The ground left now, so that the price shifts no score.
    usual_ground: i32,
}

impl Haste {
    pub fn of(game: &Game, course: &Course) -> Haste {
        let position = game.position();
        let pieces = position.pieces(course.player);
        let needed = course.steps_to_clear(pieces);
        let left = course.moves_to_deadline(position).filter(|_| needed > 0);
        let per_ground =
            if course.player == position.turn() { 10 * stalled_rounds(game, course) } else { 0 };
        Haste {
            per_step_at_home: left
                .map_or(0, |left| (25 * (needed + SPARE_MOVES - left)).clamp(0, 400)),
            per_ground,
            usual_ground: course.ground_left(position) / pieces.len().max(1) as i32,
        }
    }

    /// What a piece on `cell` is charged.
    pub fn charge(&self, course: &Course, cell: Cell) -> i32 {
        self.per_step_at_home * course.steps_to_clear(cell.into())
            + self.per_ground * (course.ground(cell) - self.usual_ground)
    }

    /// The same for equal charges.
    pub fn key(&self) -> u64 {
        (self.per_step_at_home
            | self.per_ground << 10
            | (self.per_ground * self.usual_ground) << 18) as u64
    }
}

/// For how many rounds beyond their patience the player to move has gained no ground.
pub(crate) fn stalled_rounds(game: &Game, course: &Course) -> i32 {
    let turns = game.positions().iter().rev().filter(|position| position.turn() == course.player);
    let grounds = turns.take(LONGEST_STALL).map(|position| course.ground_left(position));
    let first_time_nearest = grounds.zip(0..).max_by_key(|&(ground, ago)| (-ground, ago));
    first_time_nearest.map_or(0, |(_, ago)| (ago - PATIENCE).max(0))
}

/// Whether the deadline is so near that the home must be cleared now. A search would put that off
/// until its last ply, by when the way may be shut.
pub(crate) fn is_pressed(position: &Position, course: &Course) -> bool {
    let needed = course.steps_to_clear(position.pieces(course.player));
    course.moves_to_deadline(position).is_some_and(|left| left < needed + SPARE_MOVES / 2)
}

/// Keeps the moves that clear the home, or else those that open a way out of it.
pub(crate) fn clear_home(position: &Position, course: &Course, moves: &mut Vec<Move>) {
    let (pieces, occupied) = (position.pieces(course.player), position.occupied());
    let opens_a_way = |played| {
        let (pieces, occupied) = (after(pieces, played), after(occupied, played));
        let next = position.rules().moves(course.player, pieces, occupied);
        next.iter().any(|next| course.clears_home(next) && next.from() != played.to())
    };
    if !(pieces & course.home).is_empty() && !prefer(moves, |played| course.clears_home(played)) {
        prefer(moves, opens_a_way);
    }
}
