//! Judgements written after a move.

use std::fmt;

/// A judgement on a move. It displays as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Inaccuracy,
}

/// In the order of their declaration, which is that of PGN's `$1` to `$6`.
const MARKS: [(Mark, &str); 6] = [
    (Mark::Good, "!"),
    (Mark::Mistake, "?"),
    (Mark::Brilliant, "!!"),
    (Mark::Blunder, "??"),
    (Mark::Interesting, "!?"),
    (Mark::Inaccuracy, "?!"),
];

impl Mark {
    /// Reads `?!` or `$6`. Of a longer run such as `!!!`, the first two signs count.
    pub(super) fn read(text: &str) -> Option<Mark> {
        let found = match text.strip_prefix('$') {
            Some(number) => MARKS.get(number.parse::<usize>().ok()?.checked_sub(1)?),
            None => MARKS.iter().find(|(_, signs)| *signs == text.get(..2).unwrap_or(text)),
        };
        found.map(|(mark, _)| *mark)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MARKS[*self as usize].1)
    }
}
