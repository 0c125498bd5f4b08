//! The options that `setoption` changes.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use halma_engine::{Engine, Level, Strength};
use halma_rules::Rules;
use halma_rules::text::excerpt;

#[derive(Clone, Copy)]
pub struct Settings {
    pub rules: Rules,
    strength: Strength,
    threads: usize,
    hash: usize,
    lines: usize,
    pub seed: Option<u64>,
}

pub fn number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        format!("{name} must be a whole number from {least} to {most}, not \"{}\"", excerpt(text))
    })
}

impl Settings {
    pub fn new(rules: Rules) -> Settings {
        let hash = Engine::DEFAULT_TABLE_SIZE;
        Settings { rules, strength: Strength::FULL, threads: 1, hash, lines: 1, seed: None }
    }

    /// The `option` lines that answer `ugi`.
    pub fn declarations(&self) -> String {
        let spin = |name, default: &dyn Display, least, most: usize| {
            format!("option name {name} type spin default {default} min {least} max {most}")
        };
        [
            format!("option name Rules type string default {}", self.rules),
            // A program that sends every option in this order, and knows only Level, gets its level.
            spin("Strength", &Strength::FULL, 1, Strength::FULL.get().into()),
            spin("Level", &Level::FULL, 1, Level::FULL.get().into()),
            spin("Threads", &1, 1, Engine::MAX_THREADS),
            spin("Hash", &Engine::DEFAULT_TABLE_SIZE, 1, Engine::MAX_TABLE_SIZE),
            spin("MultiPV", &1, 1, Engine::MAX_LINES),
            spin("Seed", &-1, -1, u32::MAX as usize),
        ]
        .join("\n")
    }

    /// These settings with one changed.
    pub fn with(mut self, name: &str, value: &str) -> Result<Settings, String> {
        let refuse = |error: &dyn Display| format!("{error}, not \"{}\"", excerpt(value));
        match name.to_ascii_lowercase().as_str() {
            "rules" => self.rules = value.parse().map_err(|error| format!("{error}"))?,
            "strength" => self.strength = value.parse().map_err(|error| refuse(&error))?,
            "level" => {
                self.strength = value.parse::<Level>().map_err(|error| refuse(&error))?.into()
            }
            "threads" => self.threads = number("Threads", value, 1..=Engine::MAX_THREADS)?,
            "hash" => self.hash = number("Hash", value, 1..=Engine::MAX_TABLE_SIZE)?,
            "multipv" => self.lines = number("MultiPV", value, 1..=Engine::MAX_LINES)?,
            "seed" => self.seed = number("Seed", value, -1..=i128::from(u64::MAX))?.try_into().ok(),
            _ => {
                return Err(format!(
                    "there is no option \"{}\": the options are Rules, Strength, Level, Threads, Hash, MultiPV and Seed",
                    excerpt(name)
                ));
            }
        }
        Ok(self)
    }

    pub fn apply_to(&self, engine: &mut Engine) {
        engine.set_strength(self.strength);
        engine.set_threads(self.threads);
        engine.set_table_size(self.hash);
        engine.set_lines(self.lines);
        engine.set_seed(self.seed);
    }
}
