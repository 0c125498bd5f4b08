//! What a person may type.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, bail};
use halma_rules::{Action, Coord};

/// In bytes. The longest path that a move may list is about a quarter of this.
const LONGEST_LINE: usize = 4096;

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
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (word.to_lowercase().as_str(), rest.trim()) {
            ("moves" | "list", "") => Command::Moves(None),
            ("moves", cell) => Command::Moves(Some(cell.parse()?)),
            ("hint", "") => Command::Hint,
            ("undo", "") => Command::Undo,
            ("board" | "", "") => Command::Board,
            ("record", "") => Command::Record,
            ("save", "") => Command::Save(None),
            ("save", file) => Command::Save(Some(file.trim_matches(['"', '\'']).into())),
            ("resign", "") => Command::Resign,
            ("draw", "") => Command::Play(Action::Agreed),
            ("help" | "?", _) => Command::Help,
            ("quit" | "exit" | "q", "") => Command::Quit,
            _ => {
                // A move copied from a record may bring its round's number and a comma.
                let is_number = |c: char| c.is_ascii_digit() || ".)".contains(c);
                let written = line.trim_start_matches(is_number).trim_end_matches([',', '.']);
                match (line.parse(), written.parse(), line.parse::<Action>()) {
                    (Ok(cell), ..) => Command::Moves(Some(cell)),
                    (_, Ok(action), _) | (.., Ok(action)) => Command::Play(action),
                    (.., Err(error)) => bail!("{error}. Type help for the commands"),
                }
            }
        })
    }
}

/// The next line typed, or `None` at the end of input. Of one that is too long, just enough is
/// kept for it to be refused.
pub fn read_line() -> anyhow::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let mut read = || {
        input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        io::Result::Ok(())
    };
    read().context("cannot read standard input")?;
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
