//! Arguments that many commands share.
//!
//! Rules and positions are read after clap has run, since a fault in one is bad input (status 1)
//! rather than wrong usage (status 2).

use std::time::Duration;

use anyhow::Context;
use halma_rules::{Position, Rules};

/// `--rules`.
#[derive(clap::Args)]
pub struct RulesArgs {
    /// The game and its options, such as chinese-checkers,players=3 or halma,size=16
    #[arg(long, default_value = "halma")]
    rules: String,
}

impl RulesArgs {
    pub fn rules(&self) -> anyhow::Result<Rules> {
        self.rules.parse().context("--rules")
    }
}

/// `--rules` and `--position`.
#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// A position string, in quotes: the ranks, the player to move and the round [default: the start]
    #[arg(long)]
    position: Option<String>,
}

impl PositionArgs {
    pub fn position(&self) -> anyhow::Result<Position> {
        let rules = self.rules.rules()?;
        match &self.position {
            Some(text) => Position::parse(rules, text).context("--position"),
            None => Ok(rules.start()),
        }
    }
}

/// Reads a time in seconds, from 0 to a day.
pub fn seconds(text: &str) -> Result<Duration, String> {
    const DAY: f64 = 86_400.0;
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=DAY).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(format!("give a number of seconds from 0 to {DAY}"))
}

/// Reads a seed for random choices.
pub fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("give a whole number from 0 to {}", u64::MAX))
}
