//! What can go wrong in reading or changing a record.

use std::fmt;

use super::{Orientation, Record};
use crate::IllegalMove;

/// A game that cannot be read. It displays its line, the move if one is at fault, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecordError {
    line: usize,
    cause: String,
    pub(super) legal_if: Option<Orientation>,
    /// How many of the game's moves were played before the fault.
    pub(super) legal_moves: usize,
}

impl RecordError {
    pub(super) fn new(line: usize, cause: impl ToString) -> RecordError {
        RecordError { line, cause: cause.to_string(), legal_if: None, legal_moves: 0 }
    }

    pub(super) fn after_moves(self, legal_moves: usize) -> RecordError {
        RecordError { legal_moves, ..self }
    }

    pub(super) fn with_advice(self, advice: String) -> RecordError {
        RecordError { cause: format!("{}; {advice}", self.cause), ..self }
    }

    /// The line of the fault, counted from 1 through the whole input.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The other way of seeing the board in which the game is legal, if there is one.
    /// [`RecordReader::reorient`](super::RecordReader::reorient) reads it so.
    pub fn legal_if(&self) -> Option<Orientation> {
        self.legal_if
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)?;
        match self.legal_if {
            Some(orientation) => write!(f, "; the game is legal with the board {orientation}"),
            None => Ok(()),
        }
    }
}

/// Why a [`Record`] refuses a move or a tag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum EditError {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("a record may hold at most {} moves, variations included", Record::MOST_MOVES)]
    TooManyMoves,
    #[error("variations may be nested at most {} deep", Record::MOST_NESTING)]
    TooDeep,
    #[error("a record may hold at most {} tags", Record::MOST_TAGS)]
    TooManyTags,
    #[error("\"{0}\" cannot name a tag: a name is a letter, then letters, digits, _ or -")]
    TagName(String),
    #[error("the {0} tag is written from the game itself, and cannot be set")]
    DerivedTag(&'static str),
}
