//! One reason why a move was worse than another.

use std::fmt;

use halma_rules::Cell;

/// What a [`Remark`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RemarkKind {
    /// The best move won at once.
    MissedWin,
    /// The move made it impossible to clear the home by the deadline.
    Deadline,
    /// The proven way home became longer.
    SlowerFinish,
    /// The best move was the same chain, taken further.
    StoppedEarly,
    /// The best move was a chain of more jumps that gained more ground.
    LongerChain,
    /// The move lost ground, and the best one gained some.
    Backward,
    /// The next player can now jump over the moved piece in a better chain.
    BuiltLadder,
    /// The next player can now land where the piece stood, in a better chain.
    OpenedWay,
    /// The best move would have stopped the next player's best chain.
    MissedBlock,
    /// The move left a piece far behind that the best one brought on.
    Straggler,
    /// The best move prepared a better chain for the mover's next turn.
    MissedLadder,
    /// None of the others applies, so this only gives the engine's opinion.
    Estimate,
}

impl RemarkKind {
    /// The word that the command line and the API use, such as `longer-chain`.
    pub fn as_str(self) -> &'static str {
        match self {
            RemarkKind::MissedWin => "missed-win",
            RemarkKind::Deadline => "deadline",
            RemarkKind::SlowerFinish => "slower-finish",
            RemarkKind::StoppedEarly => "stopped-early",
            RemarkKind::LongerChain => "longer-chain",
            RemarkKind::Backward => "backward",
            RemarkKind::BuiltLadder => "built-ladder",
            RemarkKind::OpenedWay => "opened-way",
            RemarkKind::MissedBlock => "missed-block",
            RemarkKind::Straggler => "straggler",
            RemarkKind::MissedLadder => "missed-ladder",
            RemarkKind::Estimate => "estimate",
        }
    }
}

/// A fact about the position that tells against a move. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub(super) kind: RemarkKind,
    pub(super) text: String,
    pub(super) cells: Vec<Cell>,
}

impl Remark {
    /// What it is about.
    pub fn kind(&self) -> RemarkKind {
        self.kind
    }

    /// The cell or the path that it speaks of, if any.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
