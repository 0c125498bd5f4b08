//! The arguments of `halma match`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, value_parser};

use super::statistics::Sprt;
use crate::arena::{self, Limits, Setting};
use crate::setup::{self, PositionArgs};

const EXAMPLES: &str = "Examples:
  halma match --engine --engine args=--baseline --movetime 10
  halma match --engine cmd=./mybot --engine option.Level=3 --clock 1+0.01 --games 400
  halma match --engine name=new --engine \"cmd=old/halma engine\" --nodes 20000 --sprt 0,10
  halma match --rules chinese-checkers,players=3 --engine depth=4 --engine depth=1";

const ENGINE_HELP: &str = "An engine, given once for each. With 3 or more players, give one for \
every seat, or two to play the first against copies of the second.

  cmd=COMMAND        a program and its arguments [default: this program's `engine`]
  args=WORDS         more arguments, such as --baseline
  name=NAME          its name in results and records [default: its own]
  option.NAME=VALUE  a UGI option, such as option.Level=3
  movetime=, clock=, nodes=, depth=
                     its own limits, in place of all the common ones";

/// Play UGI engines against each other
///
/// Every engine plays each opening from every seat. One that crashes, hangs, floods, oversteps its
/// time or moves illegally forfeits that game and is restarted. Ctrl-C gives the results so far.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pub engines: Engines,
    #[command(flatten)]
    pub setup: PositionArgs,
    /// How many games, rounded up to a whole number for each seat [default: 100, or 100000 with --sprt]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: Option<u32>,
    /// How many games are played at once, 1 to 256
    #[arg(long, short = 'j', value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    pub concurrency: u16,
    /// Stop once it is clear whether the first engine leads by ELO0 or by ELO1
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// How many moves are made for each player, at random, before the engines take over
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(0..=100))]
    pub opening_rounds: u32,
    /// Take the openings from these records instead, in turn
    #[arg(long, value_name = "FILE", conflicts_with = "opening_rounds")]
    pub openings: Option<PathBuf>,
    /// Read an opening with the board mirrored or turned, if it is legal only so
    #[arg(long, requires = "openings")]
    pub reorient: bool,
    /// Fix the openings and the engines' random choices
    #[arg(long, value_name = "N", value_parser = setup::seed)]
    pub seed: Option<u64>,
    /// The file that each game is added to as it ends, or - for standard output
    #[arg(long, value_name = "FILE", default_value = "match.hgn")]
    pub records: PathBuf,
    /// Print the results as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Show what the engines write to standard error
    #[arg(long)]
    pub show_stderr: bool,
    #[command(flatten, next_help_heading = "For all engines [default: --movetime 20]")]
    pub limits: Limits,
    /// A UGI option, given once for each
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = arena::option)]
    pub options: Vec<(String, String)>,
    /// By how much a move may overstep its time [default: 0 on a clock, 1000 with a movetime]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(0..=86_400_000))]
    pub margin: Option<u64>,
    /// How long starting, or a move with no time limit, may take before it counts as a hang
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = setup::seconds)]
    pub timeout: Duration,
}

/// The settings after each `--engine`. Clap's derive would run them all together.
pub struct Engines(pub Vec<Vec<Setting>>);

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
