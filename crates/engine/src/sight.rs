//! The levels below full strength: how far each looks, and what it overlooks.

use fastrand::Rng;
use halma_rules::{Move, Position, Shape};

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
    /// Nothing for full strength. Matches on each board have spaced the levels evenly.
    pub fn of(level: Level, shape: Shape) -> Option<Sight> {
        let (nodes, jump, whim) = match (level.get(), shape) {
            (1, _) => (1, 34, 30),
            (2, Shape::Square) => (1, 49, 30),
            (2, Shape::Star) => (1, 48, 30),
            (3, Shape::Square) => (1, 69, 25),
            (3, Shape::Star) => (1, 66, 25),
            (4, Shape::Square) => (1, 99, 6),
            (4, Shape::Star) => (1, 90, 20),
            (5, Shape::Square) => (360, 100, 15),
            (5, Shape::Star) => (200, 100, 20),
            (6, Shape::Square) => (3_000, 100, 8),
            (6, Shape::Star) => (2_500, 100, 8),
            (7, Shape::Square) => (50_000, 100, 4),
            (7, Shape::Star) => (200_000, 100, 4),
            _ => return None,
        };
        Some(Sight { nodes, jump, whim })
    }

    /// Whether it takes one look at each move, and overlooks some.
    pub fn is_short(&self) -> bool {
        self.jump < 100
    }

    /// Keeps the moves that the player notices. They include one that gains ground, if any does.
    pub fn filter(&self, position: &Position, course: &Course, moves: &mut Vec<Move>, seed: u64) {
        if !self.is_short() || is_jammed(position) {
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

/// Whether most cells between the camps are taken. Everyone looks hard for jumps then: six players
/// who overlook them fill the middle of the star until nobody can leave home.
fn is_jammed(position: &Position) -> bool {
    let rules = position.rules();
    let middle =
        rules.players().fold(rules.board().all(), |cells, player| cells - rules.home(player));
    2 * (position.occupied() & middle).len() > middle.len()
}
