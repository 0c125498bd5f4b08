//! Rules of conduct. They only narrow the moves that a search chooses from, so they hold for
//! every kind of search.

use halma_rules::{Move, Position};

use crate::brain::{Brain, Phase};
use crate::course::Course;
use crate::haste::{clear_home, is_pressed};
use crate::job::{Job, prefer};
use crate::sight::Sight;

/// A piece is at the door of a home when it is within so much ground of it.
const DOORSTEP: i32 = 2;

/// Leaves in `job` the moves that a good sport with this sight would think of. A caller who asks
/// for several lines, or for some moves (`among`), wants those judged whatever they are.
pub(crate) fn narrow(
    job: &mut Job<'_>,
    brain: &Brain,
    phase: Phase,
    sight: Option<Sight>,
    among: &[Move],
) {
    let position = job.game.position();
    let course = &job.courses[position.turn().index()];
    if job.lines == 1 {
        // It looks too little ahead to see the way out being shut.
        if sight.is_some_and(|sight| sight.is_short()) && is_besieged(position, course) {
            clear_home(position, course, &mut job.moves);
            deepest_first(course, &mut job.moves);
        } else if is_pressed(position, course) {
            clear_home(position, course, &mut job.moves);
        }
    }
    prefer(&mut job.moves, |played| among.contains(&played) || !course.goes_home(played));
    if phase != Phase::Race && job.lines == 1 && among.is_empty() {
        brain.concede(job.game, course, &mut job.moves);
    }
    if let Some(sight) = sight.filter(|_| !job.careful) {
        sight.filter(position, course, &mut job.moves, job.seed);
    }
}

/// Whether a piece has moved into the home, or those who will are at its door.
fn is_besieged(position: &Position, course: &Course) -> bool {
    let others = position.occupied() - position.pieces(course.player);
    let front = course.home.iter().map(|cell| course.ground(cell)).min().unwrap_or(0);
    let is_at_door = |rival| {
        position.rules().goal(rival) == course.home
            && !(position.pieces(rival) - course.within(front - DOORSTEP - 1)).is_empty()
    };
    !(others & course.home).is_empty() || position.players_in().any(is_at_door)
}

/// Of the moves that clear the home, keeps those of the pieces that are likeliest to be shut in.
fn deepest_first(course: &Course, moves: &mut Vec<Move>) {
    let depth = |played: Move| course.steps_to_clear(played.from().into());
    let deepest =
        moves.iter().copied().filter(|&played| course.clears_home(played)).map(depth).max();
    prefer(moves, |played| Some(depth(played)) == deepest);
}
