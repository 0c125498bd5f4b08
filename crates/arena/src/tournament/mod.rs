//! A round robin or a gauntlet of the engines in a TOML file, which goes on after any interruption.

mod changes;
mod checksums;
mod confinement;
mod elo;
mod journal;
mod page;
mod plan;
mod results;
mod row;
mod text;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, ensure};
use halma_rules::{Game, Player};
use halma_table::league::Pairing;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::journal::{Entry, Finished, Journal, Seat, State};
pub use self::plan::Plan;
pub use self::results::Results;
use crate::arena::{Arena, Fixture, Openings, Played, Progress};
use crate::files;
use crate::ugi::Contestant;
use crate::words::count;

/// A tournament whose journal this run holds, so that no other can play in it.
pub struct Tournament<'a> {
    plan: &'a Plan,
    folder: PathBuf,
    journal: Journal,
}

impl<'a> Tournament<'a> {
    /// Begins in `folder`, or goes on there. Games that were played stop counting only if that is
    /// asked for: all of them by `restart`, or those of the engines named in `redo`.
    pub fn open(
        plan: &'a Plan,
        folder: &Path,
        restart: bool,
        redo: &[String],
    ) -> anyhow::Result<Self> {
        let mut journal = Journal::open(folder)?;
        journal.add(changes::entries(plan, &journal.state, restart, redo)?)?;
        Ok(Tournament { plan, folder: folder.into(), journal })
    }

    /// Plays the games that the journal lacks, until `stop` is set. Bots run in the sandbox if
    /// `sandbox` or the file asks for it.
    pub fn play(
        &mut self,
        concurrency: usize,
        shows_stderr: bool,
        sandbox: bool,
        stop: Arc<AtomicBool>,
        progress: &impl Progress,
    ) -> anyhow::Result<()> {
        let (plan, pairings, journal) = (self.plan, &self.plan.pairings, &mut self.journal);
        let is_missing =
            |&number: &usize| !journal.state.games.contains_key(&plan.key(&pairings[number]));
        let missing: Vec<usize> = (0..pairings.len()).filter(is_missing).collect();
        if missing.is_empty() {
            return Ok(());
        }
        let engines = match sandbox || plan.sandbox {
            true => confinement::confined(plan, &self.folder)?,
            false => plan.entrants.iter().map(|entrant| entrant.contestant.clone()).collect(),
        };
        let engines = engines.into_iter().map(|engine| Contestant { shows_stderr, ..engine });
        let mut arena = Arena::new(plan.conditions, engines.collect(), stop);
        progress.begin(missing.len());
        let (kept, all) = (pairings.len() - missing.len(), count(pairings.len(), "game"));
        progress.note(&if kept == 0 { all } else { format!("going on after {kept} of {all}") });
        let changed = changes::changed_files(plan, &journal.state);
        for warning in changes::warnings(plan, &changed) {
            progress.note(&format!("warning: {warning}"));
        }
        for entrant in 0..arena.contestants.len() {
            if missing.iter().any(|&number| pairings[number].seats.contains(&entrant))
                && let Err(warning) = arena.check_start(entrant)
                && !arena.is_stopped()
            {
                progress
                    .note(&format!("warning: {}: {warning:#}", arena.contestants[entrant].name));
            }
        }

        // All groups play the same openings, so that none has the better luck.
        let seed = journal.state.seed();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let openings = Openings::new(plan.start, plan.opening_rounds, seed).take(plan.sets);
        let sets: Vec<(Game, u32)> =
            openings.map(|game| (game, random.random_range(1..1 << 31))).collect();
        let fixtures = missing.iter().map(|&number| {
            let (Pairing { seats, .. }, (opening, seed)) =
                (&pairings[number], &sets[pairings[number].set]);
            Fixture { number, opening: opening.clone(), seats: seats.clone(), seed: *seed }
        });
        arena.run(fixtures, concurrency.min(missing.len()), |played| {
            let game = finished(&played, pairings[played.fixture.number].set, &arena, &plan.name)?;
            for (seat, &entrant) in game.seats.iter().zip(&played.fixture.seats) {
                if let (Some(fault), None) =
                    (&seat.fault, &arena.contestants[entrant].start_failure)
                {
                    let (number, name) = (played.fixture.number + 1, &seat.name);
                    progress.note(&format!("game {number}: {name} forfeits, {fault}"));
                }
            }
            let names: Vec<String> = game.seats.iter().map(|seat| seat.name.clone()).collect();
            journal.add(vec![Entry::Game(game)])?;
            progress.advance(|| names.join(" - "));
            Ok(())
        })?;
        journal.add(changes::written_in_play(plan, &journal.state, &changed))
    }

    /// The results of the games that have ended.
    pub fn results(self) -> anyhow::Result<Results<'a>> {
        Results::new(self.plan, self.journal.state)
    }
}

impl<'a> Results<'a> {
    /// The results so far in `folder`, where another run may be playing.
    pub fn read(plan: &'a Plan, folder: &Path) -> anyhow::Result<Self> {
        let mut state = State::read(folder)?;
        ensure!(!state.games.is_empty(), "no game has ended yet in {}", folder.display());
        let entries = changes::entries(plan, &state, false, &[])?;
        entries.into_iter().for_each(|entry| state.apply(entry));
        Results::new(plan, state)
    }

    /// The standings as a table for the terminal.
    pub fn table(&self) -> String {
        text::table(self)
    }

    /// Writes `standings.csv`, `games.hgn` and `index.html`, and gives the last one's path.
    pub fn save(&self, folder: &Path) -> anyhow::Result<PathBuf> {
        let save = |name: &str, text: String| {
            let path = folder.join(name);
            files::write(&path, &text)
                .with_context(|| format!("cannot write {}", path.display()))?;
            Ok(path)
        };
        (save("standings.csv", text::csv(self)))
            .and(save("games.hgn", text::records(self)?))
            .and(save("index.html", page::page(self)?))
    }
}

fn finished(played: &Played, set: usize, arena: &Arena, event: &str) -> anyhow::Result<Finished> {
    let seat = |player: Player| {
        let forfeit = played.forfeits.iter().find(|forfeit| forfeit.player == player);
        let time = played.time_used[player.index()];
        Seat {
            name: arena.contestants[played.contestant(player)].name.clone(),
            fault: forfeit.map(|forfeit| forfeit.fault.to_string()),
            moves: time.moves as u32,
            seconds: time.total.as_secs_f64(),
            longest: time.longest.as_secs_f64(),
            overruns: time.overruns as u32,
        }
    };
    let record = played.record(arena, event)?.to_string();
    Ok(Finished { set, seats: arena.conditions.rules.players().map(seat).collect(), record })
}
