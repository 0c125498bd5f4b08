//! What a person may type.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::bail;
use halma_rules::text::is_space;
use halma_rules::{Action, Coord};

/// In bytes. The longest path that a move may list is about a quarter of this.
pub const LONGEST_LINE: usize = 4096;

pub const HELP: &str = "\
h3-g4        move a piece, by its two ends or with every landing: j5-h3-f5
h3           list the moves of the piece on that cell
moves        list all legal moves
hint         ask the computer for a move
undo         go back to your last turn
board        draw the board again
record       show the moves so far
save [FILE]  save the game; halma play --resume FILE goes on with it
resign       give up
draw         agree a draw, if only people are playing
quit         leave

A cell is its file's letter and its rank's number; on the star, files slant up to the right.
Pieces are capitals. [A] has just moved, by way of each *. Fill the camp across from yours to win.";

pub enum Command {
    Play(Action),
    Moves(Option<Coord>),
    Hint,
    Undo,
    Board,
    Record,
    Save(Option<PathBuf>),
    Resign,
    Help,
    Quit,
}

impl FromStr for Command {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Command> {
        if line.len() > LONGEST_LINE {
            bail!("a line may be at most {LONGEST_LINE} bytes long");
        }
        let line = line.trim_matches(is_space);
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (word.to_lowercase().as_str(), rest.trim()) {
            ("moves" | "list", "") => Command::Moves(None),
            ("moves", cell) => Command::Moves(Some(cell.parse()?)),
            ("hint", "") => Command::Hint,
            ("undo", "") => Command::Undo,
            ("board" | "", "") => Command::Board,
            ("record", "") => Command::Record,
            ("save", "") => Command::Save(None),
            ("save", file) => Command::Save(Some(file.trim_matches(['"', '\'', '“', '”']).into())),
            ("resign", "") => Command::Resign,
            ("draw", "") => Command::Play(Action::Agreed),
            ("help" | "?", _) => Command::Help,
            ("quit" | "exit" | "q", "") => Command::Quit,
            _ => match (line.parse(), line.parse()) {
                (Ok(cell), _) => Command::Moves(Some(cell)),
                (_, Ok(action)) => Command::Play(action),
                (_, Err(error)) => bail!("{error}. Type help for the commands"),
            },
        })
    }
}
