//! The levels below full strength: how far each looks, and what it overlooks.

use fastrand::Rng;
use halma_rules::{Move, Position};

use crate::Level;
use crate::course::Course;
use crate::job::prefer;

/// A weak player's mistakes are moves not seen, long chains above all. What is played is still the
/// best-looking of the moves seen, so it makes sense.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    pub nodes: u64,
    /// The chance, in percent, of noticing each jump of a chain. Steps are always seen.
    pub jump: u32,
    /// By how many hundredths of a move it may misjudge.
    pub whim: i32,
}

impl Sight {
    /// Nothing for full strength.
    pub fn of(level: Level) -> Option<Sight> {
        let (nodes, jump, whim) = match level.get() {
            1 => (1, 34, 30),
            2 => (1, 48, 30),
            3 => (1, 69, 25),
            4 => (1, 96, 15),
            5 => (380, 100, 15),
            6 => (4_000, 100, 8),
            7 => (100_000, 100, 4),
            _ => return None,
        };
        Some(Sight { nodes, jump, whim })
    }

    /// Keeps the moves that the player notices. They include one that gains ground, if any does.
    pub fn filter(&self, position: &Position, course: &Course, moves: &mut Vec<Move>, seed: u64) {
        if self.jump >= 100 {
            return;
        }
        let (board, mut rng) = (position.rules().board(), Rng::with_seed(seed));
        let mut notices = |played: Move| {
            let jumps = if board.distance(played.from(), played.to()) > 1 {
                position.path(played).len() - 1
            } else {
                0
            };
            (0..jumps).all(|_| rng.u32(..100) < self.jump)
        };
        let seen: Vec<Move> = moves
            .iter()
            .copied()
            .filter(|&played| course.gain(played) >= 0 && notices(played))
            .collect();
        if seen.iter().any(|&played| course.gain(played) > 0) {
            *moves = seen;
        } else if !prefer(moves, |played| course.gain(played) > 0) {
            prefer(moves, |played| course.gain(played) == 0);
        }
    }
}
