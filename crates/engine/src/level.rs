//! How well the engine plays.

use std::fmt;
use std::str::FromStr;

/// A playing strength, from 1 (a beginner) to 8 (full strength, the default).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// There is no such level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level must be a whole number from 1 to 8")]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// Level 8: the engine holds nothing back, and thinks for as long as it is allowed.
    pub const FULL: Level = Level(8);

    /// The level with this number.
    ///
    /// # Errors
    /// Unless it is 1 to 8.
    pub fn new(number: u8) -> Result<Level, LevelError> {
        (1..=Level::FULL.0).contains(&number).then_some(Level(number)).ok_or(LevelError)
    }

    /// The level's number.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl Default for Level {
    fn default() -> Level {
        Level::FULL
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        text.trim().parse().map_err(|_| LevelError).and_then(Level::new)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
