//! `halma tournament`.

mod changes;
mod journal;
mod page;
mod plan;
mod schedule;
mod standings;
mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use halma_rules::Game;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::journal::{Entry, Finished, Journal, Ledger, Seat};
use self::plan::Plan;
use self::schedule::Pairing;
use self::standings::Standings;
use crate::arena::{self, Arena, Fixture, Openings, Played};
use crate::files;
use crate::progress::Progress;
use crate::words::{count, printable};

const EXAMPLES: &str = "Examples:
  halma tournament class.toml -j 4        play, or go on after an interruption
  halma tournament class.toml --report    the standings so far
  halma tournament class.toml --redo Ada  play one engine's games again

A file:
  name = \"Spring class\"
  rules = \"halma\"
  games = 4            # for each pair
  movetime = 100       # or clock = \"10+0.1\", nodes or depth

  [[engine]]
  name = \"Ada\"
  dir = \"ada\"          # where it runs, from this file's folder
  cmd = \"python3 bot.py\"

  [[engine]]
  name = \"Level 3\"     # with no cmd, this program's own engine
  options = { Level = 3 }";

/// Play a round robin of the UGI engines in a TOML file
///
/// Each game is kept as it ends, so the same command goes on after any interruption. An engine that
/// is missing or at fault forfeits, and the rest play on. The standings are printed, and written
/// as standings.csv and as index.html, where every game can be replayed.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The tournament's TOML file
    file: PathBuf,
    /// The folder for games and standings [default: class-results beside class.toml]
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// How many games are played at once, 1 to 256
    #[arg(long, short = 'j', value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// Play nothing, and give the standings so far, even while another run plays
    #[arg(long, conflicts_with_all = ["redo", "restart"])]
    report: bool,
    /// Play this engine's games again, given once for each
    #[arg(long, value_name = "NAME")]
    redo: Vec<String>,
    /// Play all games again
    #[arg(long)]
    restart: bool,
    /// Show what the engines write to standard error
    #[arg(long)]
    show_stderr: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut plan = Plan::read(&args.file)?;
    plan.entrants.iter_mut().for_each(|entrant| entrant.contestant.shows_stderr = args.show_stderr);
    let pairings = schedule::pairings(&plan)?;
    let folder = args.output.clone().unwrap_or_else(|| usual_folder(&args.file));
    if args.report {
        let mut ledger = Ledger::read(&folder)?;
        ensure!(!ledger.games.is_empty(), "no game has ended yet in {}", folder.display());
        let entries = changes::entries(&plan, &ledger, false, &[])?;
        entries.into_iter().for_each(|entry| ledger.apply(entry));
        return report(&Standings::new(&plan, &pairings, &ledger)?, &folder);
    }
    let mut journal = Journal::open(&folder)?;
    journal.add(changes::entries(&plan, &journal.ledger, args.restart, &args.redo)?)?;
    let played = play(&plan, &pairings, &mut journal, args.concurrency.into());
    // The games that were played count, whatever ended the run.
    let reported = report(&Standings::new(&plan, &pairings, &journal.ledger)?, &folder);
    played.and(reported)
}

fn usual_folder(file: &Path) -> PathBuf {
    let stem = file.file_stem().filter(|&stem| stem != "-");
    let mut name = stem.unwrap_or("tournament".as_ref()).to_owned();
    name.push("-results");
    file.with_file_name(name)
}

/// Plays the games that the journal lacks.
fn play(
    plan: &Plan,
    pairings: &[Pairing],
    journal: &mut Journal,
    concurrency: usize,
) -> anyhow::Result<()> {
    let is_missing =
        |&number: &usize| !journal.ledger.games.contains_key(&pairings[number].key(plan));
    let missing: Vec<usize> = (0..pairings.len()).filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let mut arena = Arena {
        rules: plan.rules(),
        contestants: plan.entrants.iter().map(|entrant| entrant.contestant.clone()).collect(),
        margin: plan.margin,
        timeout: plan.timeout,
        stop: arena::stop_on_interrupt()?,
    };
    let mut progress = Progress::new(missing.len());
    let (kept, all) = (pairings.len() - missing.len(), count(pairings.len(), "game"));
    progress.note(&if kept == 0 { all } else { format!("going on after {kept} of {all}") });
    for entrant in 0..arena.contestants.len() {
        if missing.iter().any(|&number| pairings[number].seats.contains(&entrant))
            && let Err(warning) = arena.roll_call(entrant)
            && !arena.is_stopped()
        {
            progress.note(&format!("warning: {}: {warning:#}", arena.contestants[entrant].name));
        }
    }

    // All groups play the same openings, so that none has the better luck.
    let seed = journal.ledger.begun.as_ref().map_or(0, |begun| begun.0);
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
            if let (Some(fault), None) = (&seat.fault, &arena.contestants[entrant].absence) {
                let (number, name) = (played.fixture.number + 1, &seat.name);
                progress.note(&format!("game {number}: {name} forfeits, {fault}"));
            }
        }
        let names: Vec<&str> = game.seats.iter().map(|seat| &*seat.name).collect();
        let headline = printable(&names.join(" - "));
        journal.add(vec![Entry::Game(game)])?;
        progress.advance(|| headline.clone());
        Ok(())
    })
}

fn finished(played: &Played, set: usize, arena: &Arena, event: &str) -> anyhow::Result<Finished> {
    let seat = |player: halma_rules::Player| {
        let forfeit = played.forfeits.iter().find(|forfeit| forfeit.player == player);
        let (moves, time): (u32, Duration) = played.effort[player.index()];
        Seat {
            name: arena.contestants[played.contestant(player)].name.clone(),
            fault: forfeit.map(|forfeit| forfeit.fault.to_string()),
            moves,
            seconds: time.as_secs_f64(),
        }
    };
    let record = played.record(arena, event)?.to_string();
    Ok(Finished { set, seats: arena.rules.players().map(seat).collect(), record })
}

fn report(standings: &Standings, folder: &Path) -> anyhow::Result<()> {
    let save = |name: &str, text: String| {
        let path = folder.join(name);
        files::write(&path, &text).with_context(|| format!("cannot write {}", path.display()))
    };
    let saved = (save("standings.csv", text::csv(standings)))
        .and(save("games.hgn", text::records(standings)?))
        .and(save("index.html", page::page(standings)?));
    let printed = write!(io::stdout(), "{}", text::table(standings));
    saved?;
    printed?;
    let left = standings.scheduled - standings.games.len();
    let mut notes = format!("\nThe page is {}.", folder.join("index.html").display());
    if left > 0 {
        notes += &format!(" Still to be played: {}.", count(left, "game"));
    }
    let _ = writeln!(io::stderr(), "{}", printable(&notes));
    Ok(())
}
