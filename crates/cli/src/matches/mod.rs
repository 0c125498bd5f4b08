//! `halma match`.

mod args;
mod report;
mod schedule;
mod statistics;
mod tally;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, ensure};
use halma_rules::{Game, Position, Rules};

pub use self::args::Args;
use self::report::Report;
use self::tally::Tally;
use crate::arena::{self, Arena, Contestant, Openings};
use crate::input;
use crate::progress::Progress;
use crate::words::count;

pub fn run(args: Args) -> anyhow::Result<()> {
    let start = args.setup.position()?;
    let players = start.rules().player_count();
    let games = args.games.unwrap_or(if args.sprt.is_some() { 100_000 } else { 100 });
    let games = (games as usize).next_multiple_of(players);
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let openings = openings(&args, start, games / players, seed)?;
    let arena = arena(&args, *start.rules())?;
    let cannot_save = || format!("cannot save records to {}", args.records.display());
    let mut records = open_records(&args.records).with_context(cannot_save)?;

    let lineup = schedule::lineup(arena.contestants.len(), players);
    let mut tally = Tally::new(arena.contestants.len(), &lineup);
    let mut progress = Progress::new(games);
    let fixtures = schedule::fixtures(openings, lineup, seed).take(games);
    let event = format!("Match, seed {seed}");
    let result = arena.run(fixtures, games.min(args.concurrency.into()), |played| {
        tally.add(&played);
        for forfeit in &played.forfeits {
            let name = &arena.contestants[played.contestant(forfeit.player)].name;
            let number = played.fixture.number + 1;
            progress.note(&format!("game {number}: {name} forfeits, {}", forfeit.fault));
        }
        let record = format!("\n{}", played.record(&arena, &event)?);
        progress.suspend(|| records.write_all(record.as_bytes())).with_context(cannot_save)?;
        progress.advance(|| Report::new(&arena, &tally, args.sprt, seed).headline());
        if args.sprt.is_some_and(|sprt| sprt.verdict(&tally.pairs).is_some()) {
            arena.stop.store(true, Relaxed);
        }
        Ok(())
    });
    drop(progress);

    // The games that were played count, whatever ended the match.
    let report = Report::new(&arena, &tally, args.sprt, seed);
    if args.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    } else if result.is_ok() && args.records != Path::new("-") {
        writeln!(io::stdout(), "{report}The records are in {}.", args.records.display())?;
    } else {
        write!(io::stdout(), "\n{report}")?;
    }
    result
}

/// The engines, checked and named, in an arena that Ctrl-C stops.
fn arena(args: &Args, rules: Rules) -> anyhow::Result<Arena> {
    let (engines, players) = (args.engines.0.len(), rules.player_count());
    ensure!(players > 1, "{rules} is solitaire, and a match needs two or more players");
    ensure!(
        engines == 2 || engines == players,
        "{rules} has {players} players, but there {}: give --engine {}",
        if engines == 1 { "is 1 engine".into() } else { format!("are {engines} engines") },
        if players == 2 { "twice" } else { "once for each, or twice for one against copies" }
    );
    ensure!(args.sprt.is_none() || players == 2, "--sprt is for two players, not {players}");
    let contestant = |settings: &Vec<_>| {
        let usual = Contestant::new(settings, &args.options, args.limits)?;
        Ok(Contestant { shows_stderr: args.show_stderr, ..usual })
    };
    let mut arena = Arena {
        rules,
        contestants: args.engines.0.iter().map(contestant).collect::<anyhow::Result<_>>()?,
        margin: args.margin.map(Duration::from_millis),
        timeout: args.timeout,
        stop: arena::stop_on_interrupt()?,
    };
    arena.introduce()?;
    Ok(arena)
}

/// At least `needed` openings.
fn openings(
    args: &Args,
    start: Position,
    needed: usize,
    seed: u64,
) -> anyhow::Result<Box<dyn Iterator<Item = Game> + Send>> {
    ensure!(start.outcome().is_none(), "--position: the game is already over");
    let Some(path) = &args.openings else {
        return Ok(Box::new(Openings::new(start, args.opening_rounds, seed)));
    };
    let mut games = Vec::new();
    for entry in input::read(path, start, args.reorient).take(needed) {
        let input::Entry { record, place, .. } =
            entry.inspect(input::Entry::mention_orientation)?;
        let (game, rules) = (record.game(), start.rules());
        ensure!(game.rules() == rules, "{place}: the opening is for {}, not {rules}", game.rules());
        ensure!(game.outcome().is_none(), "{place}: the game is over, so it is no opening");
        games.push(game.clone());
    }
    if games.len() < needed {
        let (found, needed) = (count(games.len(), "opening"), count(needed, "set"));
        let _ = writeln!(io::stderr(), "{found} for {needed} of games: some are played again");
    }
    Ok(Box::new(games.into_iter().cycle()))
}

fn open_records(path: &Path) -> io::Result<Box<dyn Write>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdout()));
    }
    Ok(Box::new(File::options().append(true).create(true).open(path)?))
}
