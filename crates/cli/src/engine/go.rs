//! The limits of a `go`. What cannot be read is skipped, as in UCI, so that a move always comes.

use std::iter::Peekable;
use std::time::Duration;

use halma_engine::Limits;
use halma_rules::text::excerpt;
use halma_rules::{Action, Move, Player, Position};

use super::settings::number;

/// A year, which is more than any clock.
const MOST_MILLISECONDS: i64 = 365 * 86_400_000;
/// For a `go` whose limit may be among what was skipped. Its sender will not think to say `stop`.
const TIME_IN_DOUBT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Go {
    pub infinite: bool,
    /// Why each part that was skipped could not be used.
    pub faults: Vec<String>,
    time: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
    clocks: [Option<Duration>; Player::MAX],
    increments: [Duration; Player::MAX],
    among: Vec<Move>,
}

type Words<'a> = Peekable<std::slice::Iter<'a, &'a str>>;

impl Go {
    pub fn parse(words: &[&str], position: &Position) -> Go {
        let (mut go, mut words) = (Go::default(), words.iter().peekable());
        while let Some(word) = words.next() {
            if let Err(fault) = go.read(word, &mut words, position) {
                go.faults.push(fault);
            }
        }
        go
    }

    fn read(
        &mut self,
        word: &str,
        rest: &mut Words<'_>,
        position: &Position,
    ) -> Result<(), String> {
        let name = word.to_ascii_lowercase();
        // A word of letters may be the next limit, after a value that is missing.
        let text = rest.peek().map_or("", |&&next| next);
        let mut value = || {
            rest.next_if(|next| !next.starts_with(char::is_alphabetic));
            text
        };
        // Runners send a clock that has run over as a negative time.
        let time = |text, least| {
            let milliseconds = number(&name, text, least..=MOST_MILLISECONDS)?;
            Ok::<_, String>(Duration::from_millis(milliseconds.max(0).unsigned_abs()))
        };
        match name.as_bytes() {
            b"infinite" => self.infinite = true,
            b"movetime" => self.time = Some(time(value(), 0)?),
            b"depth" => self.depth = Some(number(&name, value(), 0..=u32::MAX)?),
            b"nodes" => self.nodes = Some(number(&name, value(), 0..=u64::MAX)?),
            b"searchmoves" => self.read_moves(rest, position),
            [b'p', player @ b'1'..=b'6', b't', b'i', b'm', b'e'] => {
                self.clocks[usize::from(player - b'1')] = Some(time(value(), -MOST_MILLISECONDS)?);
            }
            [b'p', player @ b'1'..=b'6', b'i', b'n', b'c'] => {
                self.increments[usize::from(player - b'1')] = time(value(), 0)?;
            }
            _ => {
                rest.next_if(|next| next.parse::<i64>().is_ok());
                return Err(format!(
                    "go has no limit \"{}\": it takes movetime, depth, nodes, infinite, searchmoves, \
                     and p1time and p1inc to p6time and p6inc",
                    excerpt(word)
                ));
            }
        }
        Ok(())
    }

    fn read_moves(&mut self, rest: &mut Words<'_>, position: &Position) {
        while let Some(action) = rest.peek().and_then(|word| word.parse::<Action>().ok()) {
            rest.next();
            match position.resolve(&action) {
                Ok(legal) if self.among.contains(&legal) => {}
                Ok(legal) => self.among.push(legal),
                Err(error) => {
                    self.faults.push(format!("\"{}\": {error}", excerpt(&action.to_string())))
                }
            }
        }
    }

    /// Leaves only the move that `choose` takes from those allowed, and no need to think about it.
    pub fn narrow(&mut self, position: &Position, choose: impl FnOnce(&[Move]) -> Option<Move>) {
        if self.among.is_empty() {
            self.among.extend(position.legal_moves().iter());
        }
        (self.among, self.nodes) = (choose(&self.among).into_iter().collect(), Some(1));
    }

    /// With it comes whether only `stop` is sure to end the search.
    pub fn limits(&self, mover: Player) -> (Limits, bool) {
        let (mut limits, clock) =
            (Limits::new().among(self.among.clone()), self.clocks[mover.index()]);
        let is_bounded =
            self.time.is_some() || self.depth.is_some() || self.nodes.is_some() || clock.is_some();
        if self.infinite || !is_bounded && self.faults.is_empty() {
            return (limits, true);
        }
        let time = if is_bounded { self.time } else { Some(TIME_IN_DOUBT) };
        limits = time.into_iter().fold(limits, Limits::time);
        limits = self.depth.into_iter().fold(limits, Limits::depth);
        limits = self.nodes.into_iter().fold(limits, Limits::nodes);
        if let Some(remaining) = clock {
            limits = limits.clock(remaining, self.increments[mover.index()]);
        }
        (limits, false)
    }
}
