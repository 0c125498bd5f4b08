//! The ways in which an engine forfeits a game.

use crate::words::printable;

const LONGEST_DETAIL: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FaultKind {
    /// It answered, but too late.
    Time,
    /// It did not answer.
    Hang,
    /// It ended, or could not be started.
    Crash,
    /// It wrote without end.
    Flood,
    /// Its answer was not a legal move.
    Illegal,
    /// It held more memory than it may.
    Memory,
}

impl FaultKind {
    pub const ALL: [FaultKind; 6] =
        [Self::Time, Self::Hang, Self::Crash, Self::Flood, Self::Illegal, Self::Memory];

    pub fn as_str(self) -> &'static str {
        ["time", "hang", "crash", "flood", "illegal", "memory"][self as usize]
    }

    /// The fault, with what happened as one short line that is safe to print.
    pub fn because(self, detail: impl AsRef<str>) -> Fault {
        let detail: String = detail.as_ref().chars().take(LONGEST_DETAIL).collect();
        Fault { kind: self, detail: printable(&detail.replace('\n', " ")) }
    }
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {detail}", kind.as_str())]
pub struct Fault {
    pub kind: FaultKind,
    pub detail: String,
}
