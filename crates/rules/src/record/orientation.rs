//! The ways that other sites draw the board.

use std::fmt;

use crate::text::{is_space, unquote};
use crate::{Action, Board, Coord, Shape};

/// A way of seeing the board other than this project's. It displays in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Orientation {
    /// Left and right are exchanged.
    MirroredLeftToRight,
    /// Top and bottom are exchanged.
    MirroredTopToBottom,
    /// Both are exchanged, which is a half turn.
    Turned,
}

use Orientation::*;

impl Orientation {
    /// In the order in which they are tried.
    pub(super) const ALL: [Orientation; 3] = [MirroredLeftToRight, MirroredTopToBottom, Turned];

    /// The same action on our board. A cell that the board lacks is left for the rules to refuse.
    pub(super) fn action(self, board: &Board, action: &Action) -> Action {
        let cell = |&coord: &Coord| self.coord(board, coord).unwrap_or(coord);
        match action {
            Action::Move(path) => Action::Move(path.iter().map(cell).collect()),
            other => other.clone(),
        }
    }

    fn coord(self, board: &Board, coord: Coord) -> Option<Coord> {
        board.cell(coord)?;
        let (file, rank, last) = (coord.file(), coord.rank(), board.size() as i32 - 1);
        // The star's files slant, so a mirror shifts them by the rank's distance from the middle.
        let slant = if board.shape() == Shape::Star { rank - last / 2 } else { 0 };
        match self {
            MirroredLeftToRight => Coord::new(last - file - slant, rank),
            MirroredTopToBottom => Coord::new(file + slant, last - rank),
            Turned => Coord::new(last - file, last - rank),
        }
    }

    /// The same position string on our board. It is turned as text, since as written it may
    /// have pieces where they cannot stand.
    pub(super) fn position(self, text: &str) -> String {
        let (ranks, rest) = unquote(text).split_once(is_space).unwrap_or((text, ""));
        let mirror = |rank: &str| -> String {
            let characters: Vec<char> = rank.chars().collect();
            let runs = characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
            if self == MirroredTopToBottom { rank.into() } else { runs.rev().flatten().collect() }
        };
        // One rank more than any board has is enough for the position to be refused.
        let mut ranks: Vec<String> = ranks.split('/').take(18).map(mirror).collect();
        if self != MirroredLeftToRight {
            ranks.reverse();
        }
        format!("{} {rest}", ranks.join("/"))
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            MirroredLeftToRight => "mirrored left to right",
            MirroredTopToBottom => "mirrored top to bottom",
            Turned => "turned half round",
        })
    }
}
