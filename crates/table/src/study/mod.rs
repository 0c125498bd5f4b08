//! What pages need to know of a position, since they know no rules.

mod blocked;
mod course;
mod faults;
mod situation;
mod standing;
mod tree;

use halma_rules::{Cell, CellSet, Position};

pub use self::blocked::{parked, shut_in};
pub use self::course::{Course, progress};
pub use self::faults::{Fault, FaultKind, set_up};
pub use self::situation::{Situation, rules_in_the_way};
pub use self::standing::{PuzzleStanding, PuzzleState};
pub use self::tree::{Tree, TreeError};
use crate::wire::written::{List, Map, Text, Written};

/// Every jump of every chain that the player to move can make, or none unless they `may_move`.
/// `jumps[origin][cell]` is where the piece from `origin` can jump next, by the cells' names.
pub fn jumps(position: &Position, may_move: bool) -> Written {
    let name = |cell: Cell| Text(position.rules().board().coord(cell));
    let graph = |origin: Cell| {
        let (mut seen, mut open) = (CellSet::from(origin), CellSet::from(origin));
        std::iter::from_fn(move || {
            let at = open.iter().next()?;
            let next: CellSet = position.jumps(origin, at).collect();
            (open, seen) = ((open | (next - seen)) - at.into(), seen | next);
            Some((at, next))
        })
        .filter(|(_, next)| !next.is_empty())
        .map(move |(at, next)| (name(at), List(move || next.iter().map(name))))
    };
    let can_jump = |&origin: &Cell| may_move && position.jumps(origin, origin).next().is_some();
    let origins = || position.pieces(position.turn()).iter().filter(can_jump);
    Written::new(Map(|| origins().map(|origin| (name(origin), Map(move || graph(origin))))))
}

/// The best place that is still open: 1, until a side has finished and the rest race for places.
pub fn open_place(position: &Position) -> usize {
    1 + position.sides_finished().count()
}
