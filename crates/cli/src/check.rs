//! `halma check`.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::ensure;
use halma_arena::Conditions;
use halma_arena::check::{Check, Mark};
use halma_arena::ugi::{Contestant, Setting};

use crate::exit::Reported;
use crate::matches::LimitArgs;
use crate::setup::{self, RulesArgs};
use crate::signals;
use crate::words::printable;

const EXAMPLES: &str = "Examples:
  halma check --engine \"cmd=python3 bot.py\"
  halma check --engine \"cmd=node bot.js\" protocol=lines --rules chinese-checkers
  halma check --engine cmd=./bot dir=ada memory=256 --movetime 50 --sandbox";

/// Try a bot as a tournament would, and say what to mend
///
/// The bot must start, move legally, pass when it has no move, keep to its time, and play two whole
/// games. The exit status is 0 only if it would get through a tournament.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The bot, described as for `halma match`: cmd=, protocol=lines, dir=, memory= and so on
    #[arg(long, value_name = "KEY=VALUE", required = true, num_args = 0..)]
    engine: Vec<Setting>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Run it with no network, and no files but those of its dir. This needs bubblewrap
    #[arg(long)]
    sandbox: bool,
    /// Show what it writes to standard error
    #[arg(long)]
    show_stderr: bool,
    #[command(flatten, next_help_heading = "Its limits [default: --movetime 100]")]
    limits: LimitArgs,
    /// How long starting, or a move with no time limit, may take before it counts as a hang
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = setup::seconds)]
    timeout: Duration,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let conditions = Conditions { rules: args.rules.rules()?, margin: None, timeout: args.timeout };
    let bot = Contestant::new(&args.engine, &[], args.limits.limits(), args.show_stderr)?;
    let check = Check::new(conditions, bot, args.sandbox, signals::stop_flag()?)?;
    let (mut out, mut has_failed) = (io::stdout(), false);
    for (name, finding) in check.findings() {
        let mark = match finding.mark {
            Mark::Passed => "ok",
            Mark::Warning => "warning",
            Mark::Failed => "FAILED",
        };
        has_failed |= finding.mark == Mark::Failed;
        // A closed pipe must not pass for success.
        let _ = writeln!(out, "{mark:8} {name}: {}", printable(&finding.detail));
        let _ = finding.advice.map(|advice| writeln!(out, "{:8} {advice}", ""));
    }
    ensure!(!check.is_stopped(), "the check was stopped before its end");
    if has_failed {
        let _ = writeln!(out, "It is not ready for a tournament. Mend this, and check again.");
        return Err(Reported.into());
    }
    Ok(writeln!(out, "It would get through a tournament of {}.", conditions.rules)?)
}
