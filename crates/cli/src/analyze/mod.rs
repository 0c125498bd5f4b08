//! `halma analyze`.

mod annotate;
mod json;
mod position;
mod summary;
mod table;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::{Context, ensure};
use halma_api::analysis::USUAL_LINES;
use halma_engine::{Engine, Grade, Limits, Review, Reviewer};
use halma_rules::{Game, Player, Record};
use indicatif::ProgressBar;
use serde::Serialize;

use self::annotate::annotate;
use self::position::{Lines, USUAL_TIME};
use self::summary::Seats;
use crate::input::RecordArgs;
use crate::setup::seconds;
use crate::words::{player_tag, printable};

const EXAMPLES: &str = "Examples:
  halma analyze game.hgn
  halma analyze game.hgn --annotate > annotated.hgn
  halma analyze games.hgn --json
  halma analyze games.hgn --summary --player Ada
  halma analyze --position \"bbbbb5/bbbb6/bbb7/bb8/b9/9a/6a1aa/8aa/6aaaa/5aaaaa b 1\"";

/// Review records: grade each move, and say what was better and why
///
/// A move's loss is the winning chance that it gave away. From 0.05 it is an inaccuracy, from 0.1
/// a mistake, and from 0.2 a blunder. The same game always gets the same review.
///
/// With --position and no file, it shows the best lines of that position.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("files", |files| files.required(false).required_unless_present("position")))]
pub struct Args {
    /// Print a line of JSON for each game, with each move's ply, best move, loss and verdict
    #[arg(long)]
    json: bool,
    /// Print each game as a record, with marks, comments and the better moves as variations
    #[arg(long, conflicts_with_all = ["json", "summary"], requires = "files")]
    annotate: bool,
    /// Print only what the games have in common: accuracy, usual faults and openings
    #[arg(long, requires = "files")]
    summary: bool,
    /// Keep to the games, turning points and lessons of the player with this name or letter
    #[arg(long, value_name = "NAME", requires = "files")]
    player: Option<String>,
    /// How many positions the first search of each move looks at, 1000 to 10000000000 [default: 150000]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1000..=10_000_000_000))]
    nodes: Option<u64>,
    /// How many moves to grade at once, 1 to 256 [default, and at most: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// For a position: how many lines to show, 1 to 256 [default: 3]
    #[arg(long, value_name = "N", conflicts_with = "files")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    lines: Option<u16>,
    /// For a position: how long to think [default: 2, unless --nodes is given]
    #[arg(long, value_name = "SECONDS", conflicts_with = "files", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if args.records.files.is_empty() {
        return show_position(&args);
    }
    // Each thread has a table of its own, so none is made that would only wait.
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = args.threads.map_or(cores, |asked| cores.min(asked.into()));
    let (mut reviewers, mut seats, mut reviewed) = (Vec::new(), Seats::default(), 0);
    let read = args.records.for_each(|entry| {
        entry.mention_orientation();
        let own = match args.player.as_deref().map(|name| seat_of(&entry.record, name)) {
            Some(None) => return Ok(()),
            own => own.flatten(),
        };
        while reviewers.len() < threads.min(entry.record.game().ply()) {
            let mut reviewer = Reviewer::new();
            reviewer.set_nodes(args.nodes.unwrap_or(Reviewer::DEFAULT_NODES));
            reviewers.push(reviewer);
        }
        let review = review(&mut reviewers, entry.record.game())?;
        reviewed += 1;
        if args.summary {
            seats.add(&entry.record, &review, own);
            Ok(())
        } else if args.annotate {
            Ok(writeln!(io::stdout(), "{}", annotate(entry.record, &review)?)?)
        } else {
            let summary = json::Summary::of(entry.record.game(), &review, own);
            args.print(&summary, || table::table(&entry, &review, own))
        }
    });
    if args.summary && reviewed > 0 {
        let summary = seats.summary(args.player.as_deref());
        args.print(&summary, || summary.text())?;
    }
    read?;
    ensure!(reviewed > 0, "no game has a player called {:?}", args.player.unwrap_or_default());
    Ok(())
}

impl Args {
    fn print(&self, value: &impl Serialize, text: impl Fn() -> String) -> anyhow::Result<()> {
        let text = if self.json { serde_json::to_string(value)? } else { printable(&text()) };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn show_position(args: &Args) -> anyhow::Result<()> {
    let (position, mut engine) = (args.records.assumed.position()?, Engine::new());
    engine.set_lines(args.lines.map_or(USUAL_LINES, usize::from));
    engine.set_threads(args.threads.map_or(1, usize::from));
    engine.set_seed(0);
    let time = args.time.unwrap_or(if args.nodes.is_some() { Duration::MAX } else { USUAL_TIME });
    let limits = Limits::new().time(time).nodes(args.nodes.unwrap_or(u64::MAX));
    let lines = Lines::find(&mut engine, position, &limits)?;
    args.print(&lines, || lines.text(&position))
}

/// The first seat with this name, in either letter case, or else with this letter.
fn seat_of(record: &Record, name: &str) -> Option<Player> {
    let is_it = |other: &str| other.trim().to_lowercase() == name.trim().to_lowercase();
    let players = || record.game().rules().players();
    let named = players().find(|&player| record.tag(&player_tag(player)).is_some_and(is_it));
    named.or_else(|| players().find(|player| is_it(&player.to_string())))
}

/// As [`Reviewer::review`], with each move's own grade made on whichever thread is free.
fn review(reviewers: &mut [Reviewer], game: &Game) -> anyhow::Result<Review> {
    let (turns, progress) = (Mutex::new(Review::turns(game)), ProgressBar::new(game.ply() as u64));
    let next = || turns.lock().ok()?.next();
    let work = |reviewer: &mut Reviewer| {
        let grades = std::iter::from_fn(next).flat_map(|(before, m)| reviewer.grade(&before, m));
        grades.inspect(|_| progress.inc(1)).collect::<Vec<_>>()
    };
    let alone = thread::scope(|scope| {
        let start = |reviewer| thread::Builder::new().spawn_scoped(scope, move || work(reviewer));
        let workers = reviewers.iter_mut().map(start).collect::<io::Result<Vec<_>>>()?;
        let grades = workers.into_iter().flat_map(|it| it.join().expect("grading went well"));
        io::Result::Ok(grades.collect::<Review>())
    });
    let alone = alone.context("cannot start a thread (try fewer with --threads)")?;
    let mut revised: Vec<Grade> = Vec::new();
    for ((before, _), grade) in Review::turns_backwards(game).zip(alone.grades().iter().rev()) {
        let grade = reviewers[0].revise(&before, grade.clone(), revised.last(), Arc::default());
        revised.extend(grade);
    }
    progress.finish_and_clear();
    Ok(revised.into_iter().collect())
}
