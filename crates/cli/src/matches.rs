//! `halma match`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, value_parser};
use halma_arena::matches::{Match, Sprt, games_a_set};
use halma_arena::ugi::{self, Clock, Contestant, Limits, Setting};
use halma_arena::{Conditions, Openings};
use halma_rules::{Game, Position, Rules};

use crate::progress::Bar;
use crate::setup::{self, PositionArgs};
use crate::words::count;
use crate::{input, signals};

const EXAMPLES: &str = "Examples:
  halma match --engine --engine args=--baseline --movetime 10
  halma match --engine cmd=./mybot --engine option.Level=3 --clock 1+0.01 --games 400
  halma match --engine name=new --engine \"cmd=old/halma engine\" --nodes 20000 --sprt 0,10
  halma match --rules chinese-checkers,players=3 --engine depth=4 --engine depth=1";

const ENGINE_HELP: &str = "An engine, given once for each. With 3 or more players, give one for \
every seat or for every team, or two to play the first against copies of the second.

  cmd=COMMAND        a program and its arguments [default: this program's `engine`]
  args=WORDS         more arguments, such as --baseline or --random
  dir=FOLDER         where it runs
  protocol=lines     it is sent a line of JSON on each turn, and answers with a move [default: ugi]
  memory=MB          it forfeits if it holds more
  name=NAME          its name in results and records [default: its own]
  option.NAME=VALUE  a UGI option, such as option.Level=3
  movetime=, clock=, nodes=, depth=
                     its own limits, in place of all the common ones";

/// Play engines against each other
///
/// Every engine plays each opening from every seat. One that crashes, hangs, floods, oversteps its
/// time or moves illegally forfeits that game and is restarted. Ctrl-C gives the results so far.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    engines: Engines,
    #[command(flatten)]
    setup: PositionArgs,
    /// How many games, rounded up to a whole number for each seat [default: 100, or 100000 with --sprt]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// How many games are played at once, 1 to 256
    #[arg(long, short = 'j', value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// Stop once it is clear whether the first engine leads by ELO0 or by ELO1
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// How many moves are made for each player, at random, before the engines take over
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(0..=100))]
    opening_rounds: u32,
    /// Take the openings from these records instead, in turn
    #[arg(long, value_name = "FILE", conflicts_with = "opening_rounds")]
    openings: Option<PathBuf>,
    /// Read an opening with the board mirrored or turned, if it is legal only so
    #[arg(long, requires = "openings")]
    reorient: bool,
    /// Fix the openings and the engines' random choices
    #[arg(long, value_name = "N", value_parser = setup::seed)]
    seed: Option<u64>,
    /// The file that each game is added to as it ends, or - for standard output
    #[arg(long, value_name = "FILE", default_value = "match.hgn")]
    records: PathBuf,
    /// Print the results as one line of JSON
    #[arg(long)]
    json: bool,
    /// Show what the engines write to standard error
    #[arg(long)]
    show_stderr: bool,
    #[command(flatten, next_help_heading = "For all engines [default: --movetime 20]")]
    limits: LimitArgs,
    /// A UGI option, given once for each
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = ugi::option)]
    options: Vec<(String, String)>,
    /// By how much a move may overstep its time [default: 0 on a clock, 1000 with a movetime]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(0..=86_400_000))]
    margin: Option<u64>,
    /// How long starting, or a move with no time limit, may take before it counts as a hang
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = setup::seconds)]
    timeout: Duration,
}

#[derive(clap::Args)]
pub struct LimitArgs {
    /// Milliseconds for each move
    #[arg(long, value_name = "MS", value_parser = ugi::movetime)]
    movetime: Option<u64>,
    /// Seconds for the game, plus seconds added after each move, such as 1+0.01
    #[arg(long, value_name = "SECONDS+SECONDS")]
    clock: Option<Clock>,
    /// Positions searched for each move
    #[arg(long, value_name = "N", value_parser = ugi::nodes)]
    nodes: Option<u64>,
    /// The depth of each search
    #[arg(long, value_name = "N", value_parser = ugi::depth)]
    depth: Option<u64>,
}

impl LimitArgs {
    pub fn limits(&self) -> Limits {
        let LimitArgs { movetime, clock, nodes, depth } = *self;
        Limits { movetime, clock, nodes, depth }
    }
}

/// The settings after each `--engine`. Clap's derive would run them all together.
struct Engines(Vec<Vec<Setting>>);

impl clap::Args for Engines {
    fn augment_args(command: Command) -> Command {
        let engine = Arg::new("engine").long("engine").value_name("KEY=VALUE").required(true);
        let engine = engine.action(ArgAction::Append).num_args(0..);
        command.arg(engine.value_parser(value_parser!(Setting)).help(ENGINE_HELP))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Engines {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Engines, clap::Error> {
        let occurrences = matches.get_occurrences::<Setting>("engine").into_iter().flatten();
        Ok(Engines(occurrences.map(|settings| settings.cloned().collect()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|engines| *self = engines)
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let start = args.setup.position()?;
    let set = games_a_set(args.engines.0.len(), *start.rules());
    let games = args.games.unwrap_or(if args.sprt.is_some() { 100_000 } else { 100 });
    let games = (games as usize).next_multiple_of(set);
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let openings = openings(&args, start, games / set, seed)?;
    let mut contest = prepare(&args, *start.rules(), seed)?;
    let cannot_save = || format!("cannot save records to {}", args.records.display());
    let mut records = open_records(&args.records).with_context(cannot_save)?;

    let progress = Bar::new();
    let result = contest.play(openings, games, args.concurrency.into(), &progress, |record| {
        let text = format!("\n{record}");
        progress.bar.suspend(|| records.write_all(text.as_bytes())).with_context(cannot_save)
    });
    drop(progress);

    // The games that were played count, whatever ended the match.
    let report = contest.report();
    if args.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    } else if result.is_ok() && args.records != Path::new("-") {
        writeln!(io::stdout(), "{report}The records are in {}.", args.records.display())?;
    } else {
        write!(io::stdout(), "\n{report}")?;
    }
    result
}

fn prepare(args: &Args, rules: Rules, seed: u64) -> anyhow::Result<Match> {
    let (engines, players, sides) =
        (args.engines.0.len(), rules.player_count(), rules.side_count());
    ensure!(players > 1, "{rules} is solitaire, and a match needs two or more players");
    ensure!(
        [2, sides, players].contains(&engines),
        "{rules} has {players} players, but there {}: give --engine {}",
        if engines == 1 { "is 1 engine".into() } else { format!("are {engines} engines") },
        match sides {
            _ if players == 2 => "twice",
            _ if sides == players => "once for each, or twice for one against copies",
            2 => "once for each, or once for each team",
            _ => "once for each, once for each team, or twice for one against copies",
        }
    );
    let rivals = games_a_set(engines, rules);
    ensure!(
        args.sprt.is_none() || rivals == 2,
        "--sprt is for two players, or two teams of one engine each"
    );
    let limits = args.limits.limits();
    let contestant = |own: &Vec<_>| Contestant::new(own, &args.options, limits, args.show_stderr);
    let engines = args.engines.0.iter().map(contestant).collect::<anyhow::Result<_>>()?;
    let margin = args.margin.map(Duration::from_millis);
    let conditions = Conditions { rules, margin, timeout: args.timeout };
    Match::new(conditions, engines, args.sprt, seed, signals::stop_flag()?)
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
