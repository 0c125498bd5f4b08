//! A match between engines, with estimates of their strength.

mod local;
mod report;
mod schedule;
mod statistics;
mod tally;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use halma_rules::{Game, Record};

pub use self::local::LocalMatch;
pub use self::report::Report;
pub use self::schedule::games_a_set;
pub(crate) use self::statistics::Estimate;
pub use self::statistics::Sprt;
use self::tally::Tally;
use crate::arena::{Arena, Conditions, Progress};
use crate::ugi::Contestant;

const ADVICE: &str = "and copies count once: for more variety, raise --opening-rounds or give more \
                      --openings";

/// A match, and its results so far.
pub struct Match {
    arena: Arena,
    lineup: Vec<usize>,
    tally: Tally,
    sprt: Option<Sprt>,
    seed: u64,
}

impl Match {
    /// Starts each engine once, to check it. Give one for each player or for each team, or two for
    /// the first to play copies of the second. Setting `stop` ends the match at any time.
    pub fn new(
        conditions: Conditions,
        engines: Vec<Contestant>,
        sprt: Option<Sprt>,
        seed: u64,
        stop: Arc<AtomicBool>,
    ) -> anyhow::Result<Match> {
        let lineup = schedule::lineup(engines.len(), conditions.rules);
        let tally = Tally::new(engines.len(), &lineup);
        let mut arena = Arena::new(conditions, engines, stop);
        arena.check_and_name()?;
        Ok(Match { arena, lineup, tally, sprt, seed })
    }

    /// Plays each opening from every seat, up to `games` games, and has each saved as it ends.
    pub fn play(
        &mut self,
        openings: impl Iterator<Item = Game> + Send,
        games: usize,
        concurrency: usize,
        progress: &impl Progress,
        mut save: impl FnMut(&Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let Match { ref arena, ref lineup, ref mut tally, sprt, seed } = *self;
        let fixtures = schedule::fixtures(openings, lineup.clone(), seed).take(games);
        let event = format!("Match, seed {seed}");
        progress.begin(games);
        arena.run(fixtures, games.min(concurrency), |played| {
            let (number, had_copies) = (played.fixture.number + 1, tally.copies() > 0);
            tally.add(&played);
            if !had_copies && tally.copies() > 0 {
                progress
                    .note(&format!("warning: game {number} is a copy of an earlier one, {ADVICE}"));
            }
            for forfeit in &played.forfeits {
                let name = &arena.contestants[played.contestant(forfeit.player)].name;
                progress.note(&format!("game {number}: {name} forfeits, {}", forfeit.fault));
            }
            save(&played.record(arena, &event)?)?;
            progress.advance(|| Report::new(arena, tally, sprt, seed).headline());
            if sprt.is_some_and(|sprt| sprt.verdict(&tally.pairs).is_some() || tally.is_exhausted())
            {
                arena.stop.store(true, Relaxed);
            }
            Ok(())
        })
    }

    /// The results of the games that have ended.
    pub fn report(&self) -> Report {
        Report::new(&self.arena, &self.tally, self.sprt, self.seed)
    }
}
