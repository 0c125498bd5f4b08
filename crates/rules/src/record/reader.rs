//! Reading records: many from a stream, or one from a string.

use std::io::Read;
use std::str::FromStr;

use super::draft::Draft;
use super::scan::Scanner;
use super::{Orientation, Record, RecordError};
use crate::{Position, Rules};

/// What a game that names no rules is most likely played under.
const COMMON_RULES: [&str; 8] = [
    "halma",
    "chinese-checkers",
    "chinese-checkers,players=3",
    "chinese-checkers,players=4",
    "chinese-checkers,players=6",
    "halma,size=8",
    "halma,size=16",
    "halma,size=16,players=4",
];

/// The games in a stream of bytes, read one at a time. A bad game is an error in its place, and
/// the games after it are still read.
///
/// The bytes may be UTF-8, UTF-16 or Windows-1252, and need no buffering.
///
/// ```
/// use halma_rules::RecordReader;
///
/// let file = "[Event \"1\"]\nh3-f5\n[Event \"2\"]\nh3-g4\n";
/// let games: Vec<_> = RecordReader::new(file.as_bytes()).collect();
/// assert_eq!(games[0].as_ref().unwrap_err().line(), 2);
/// assert_eq!(games[1].as_ref().unwrap().tag("Event"), Some("2"));
/// ```
pub struct RecordReader<R> {
    scanner: Scanner<R>,
    assumed: Position,
    reorient: bool,
    line: usize,
    reoriented: Option<Orientation>,
}

impl<R: Read> RecordReader<R> {
    /// A reader that takes the board as written.
    pub fn new(source: R) -> RecordReader<R> {
        RecordReader {
            scanner: Scanner::new(source),
            assumed: Rules::default().start(),
            reorient: false,
            line: 0,
            reoriented: None,
        }
    }

    /// The rules and start of games that have no `Rules` tag, in place of `halma`'s.
    pub fn assume(self, start: Position) -> RecordReader<R> {
        RecordReader { assumed: start, ..self }
    }

    /// Whether a game that is illegal as written is read in the first [`Orientation`] that makes
    /// it legal. Otherwise its error names that orientation.
    pub fn reorient(self, reorient: bool) -> RecordReader<R> {
        RecordReader { reorient, ..self }
    }

    /// The line on which the game last read begins, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// How the game last read was reoriented, if it was.
    pub fn reoriented(&self) -> Option<Orientation> {
        self.reoriented
    }
}

impl<R: Read> Iterator for RecordReader<R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let draft = self.scanner.next()?;
        (self.line, self.reoriented) = (draft.first_line, None);
        Some(draft.build(&self.assumed, None).or_else(|error| self.read_otherwise(&draft, error)))
    }
}

impl<R> RecordReader<R> {
    /// Looks for what the writer of an illegal game may have meant.
    fn read_otherwise(
        &mut self,
        draft: &Draft,
        mut error: RecordError,
    ) -> Result<Record, RecordError> {
        // Any board lets a move or two pass by chance.
        let (mut most_moves, mut advice) = (error.legal_moves + 1, None);
        for seen in Orientation::ALL {
            match draft.build(&self.assumed, Some(seen)) {
                Ok(record) if self.reorient => {
                    self.reoriented = Some(seen);
                    return Ok(record);
                }
                Ok(_) => {
                    error.legal_if = Some(seen);
                    return Err(error);
                }
                Err(later) if later.legal_moves > most_moves => {
                    most_moves = later.legal_moves;
                    advice = Some(format!("with the board {seen}, the first fault is on {later}"));
                }
                Err(_) => {}
            }
        }
        let fits = |rules: &&str| {
            rules.parse::<Rules>().is_ok_and(|rules| draft.build(&rules.start(), None).is_ok())
        };
        if draft.tag("Rules").is_none()
            && let Some(rules) = COMMON_RULES.into_iter().find(fits)
        {
            advice = Some(format!("the game is legal with the tag [Rules \"{rules}\"] above it"));
        }
        Err(advice.into_iter().fold(error, RecordError::with_advice))
    }
}

/// Reads text that holds exactly one game.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        let mut reader = RecordReader::new(text.as_bytes());
        let nothing = || RecordError::new(1, "there is no game: no tag or move was found");
        let record = reader.next().ok_or_else(nothing)??;
        match reader.next().transpose()? {
            Some(_) => Err(RecordError::new(reader.line, "a second game begins; one was expected")),
            None => Ok(record),
        }
    }
}
