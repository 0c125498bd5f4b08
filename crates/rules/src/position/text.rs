//! Position strings, read and written.

use std::fmt;

use super::{Position, PositionError};
use crate::text::{excerpt, is_space, number, unquote};
use crate::{Cell, Player, Rules};

impl Position {
    /// Reads a position string, in either letter case.
    ///
    /// # Errors
    /// If the text is malformed, or the position could not occur under `rules`.
    pub fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
        let words = unquote(text).split(is_space).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.take(4).collect();
        let [ranks, turn, round] = words[..] else {
            return Err(PositionError::Syntax(format!(
                "a position has three parts: the ranks, the player to move and the round, as in \"{}\"",
                rules.start()
            )));
        };
        let board = rules.board();
        let found = ranks.split('/').count();
        if found != board.size() {
            return Err(PositionError::Syntax(format!(
                "the position has {found} ranks, but the board of {rules} has {}",
                board.size()
            )));
        }
        let mut pieces = Vec::new();
        for (index, (text, cells)) in ranks.split('/').zip(board.ranks()).enumerate() {
            read_rank(text, cells, &mut pieces).map_err(|fault| {
                PositionError::Syntax(format!("rank {} {fault}", board.size() - index))
            })?;
        }
        let turn = turn.parse::<Player>().map_err(|e| PositionError::Syntax(e.to_string()))?;
        let round = number(round).ok_or(PositionError::Round)?;
        Position::from_pieces(rules, pieces, turn, round.into())
    }
}

fn read_rank(text: &str, cells: &[Cell], pieces: &mut Vec<(Cell, Player)>) -> Result<(), String> {
    let (mut filled, mut run) = (0usize, 0usize);
    for character in text.chars() {
        if let Some(digit) = character.to_digit(10).filter(|&digit| digit > 0 || run > 0) {
            run = run.saturating_mul(10).saturating_add(digit as usize);
        } else if let Some(player) = Player::from_letter(character) {
            filled = filled.saturating_add(std::mem::take(&mut run));
            pieces.extend(cells.get(filled).map(|&cell| (cell, player)));
            filled = filled.saturating_add(1);
        } else {
            return Err(format!(
                "has \"{}\", which is neither a player's letter nor a count of empty cells",
                excerpt(&character.to_string())
            ));
        }
    }
    match filled.saturating_add(run) {
        length if length == cells.len() => Ok(()),
        length => Err(format!("(\"{}\") has {length} cells, not {}", excerpt(text), cells.len())),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, rank) in self.rules.board().ranks().enumerate() {
            if index > 0 {
                f.write_str("/")?;
            }
            let both_empty =
                |a: &Cell, b: &Cell| !self.occupied.contains(*a) && !self.occupied.contains(*b);
            for run in rank.chunk_by(both_empty) {
                match self.owner(run[0]) {
                    Some(player) => write!(f, "{player}")?,
                    None => write!(f, "{}", run.len())?,
                }
            }
        }
        write!(f, " {} {}", self.turn, self.round)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({}, {self})", self.rules)
    }
}
