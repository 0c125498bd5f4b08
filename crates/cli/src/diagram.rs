//! The board, drawn in text.
//!
//! Letters and marks say everything; colour only repeats it, and `anstream` strips it where it is
//! not wanted.

use std::fmt;

use anstyle::{AnsiColor, Style};
use halma_rules::{Action, Cell, Coord, Game, Player, Position, Shape};

const LABEL: Style = Style::new().dimmed();

/// A player's colour.
pub fn colour(player: Player) -> Style {
    use AnsiColor::*;
    [Red, Cyan, Yellow, Green, Magenta, Blue][player.index()].on_default()
}

/// A position with its last move. Pieces are capitals, so that they differ from the files' letters.
pub struct Diagram<'a> {
    position: &'a Position,
    path: &'a [Coord],
}

impl Diagram<'_> {
    pub fn of(game: &Game) -> Diagram<'_> {
        let path = match game.actions().iter().rfind(|action| action.is_turn()) {
            Some(Action::Move(path)) => &path[..],
            _ => &[],
        };
        Diagram { position: game.position(), path }
    }

    /// A cell in three columns: `[A]` has just moved, by way of each `*`.
    fn cell(&self, cell: Cell) -> String {
        let rules = self.position.rules();
        let coord = rules.board().coord(cell);
        let (style, sign) = match self.position.owner(cell) {
            Some(owner) => (colour(owner).bold(), owner.letter().to_ascii_uppercase()),
            None if self.path.contains(&coord) => (Style::new().bold(), '*'),
            None => {
                let bound_here = rules.players().find(|&player| rules.goal(player).contains(cell));
                (bound_here.map_or(Style::new(), colour), '.')
            }
        };
        let (open, close) = if self.path.last() == Some(&coord) { ('[', ']') } else { (' ', ' ') };
        format!("{open}{style}{sign}{style:#}{close}")
    }

    /// One rank's cells and labels, each with its column. Ranks just off the board hold labels only.
    fn row(&self, rank: i32) -> Vec<(i32, String)> {
        let board = self.position.rules().board();
        let at = |file, rank| Coord::new(file, rank).and_then(|coord| board.cell(coord));
        let is_star = board.shape() == Shape::Star;
        let entry = |file: i32| {
            // The star's files slant, so they are labelled at both ends.
            let ends_file =
                at(file, rank + 1).is_some() || (is_star && at(file, rank - 1).is_some());
            let text = match at(file, rank) {
                Some(cell) => self.cell(cell),
                None if ends_file => format!(" {LABEL}{}{LABEL:#} ", char::from(b'a' + file as u8)),
                None => return None,
            };
            Some((if is_star { 4 * file + 2 * rank - 22 } else { 3 * file }, text))
        };
        (0..board.size() as i32).filter_map(entry).collect()
    }
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.position.rules().board().size() as i32;
        for rank in (-1..=size).rev() {
            let row = self.row(rank);
            if row.is_empty() {
                continue;
            }
            let number = if (0..size).contains(&rank) { (rank + 1).to_string() } else { "".into() };
            let mut line = format!("{LABEL}{number:>3}{LABEL:#} ");
            let mut column = 0;
            for (start, text) in row {
                line.extend((column..start).map(|_| ' '));
                line.push_str(&text);
                column = start + 3;
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
