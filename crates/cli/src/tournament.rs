//! `halma tournament`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use halma_arena::tournament::{Plan, Results, Tournament};

use crate::progress::Bar;
use crate::signals;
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
  gauntlet = [\"Level 3\"]  # if the rest are to play only these

  [[engine]]
  name = \"Ada\"
  dir = \"ada\"          # where it runs, from this file's folder
  cmd = \"python3 bot.py\"
  protocol = \"lines\"   # if it does not speak UGI

  [[engine]]
  name = \"Level 3\"     # with no cmd, this program's own engine
  options = { Level = 3 }";

/// Play a round robin or a gauntlet of the engines in a TOML file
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
    /// Run each bot with no network, and no files but those of its dir. This needs bubblewrap
    #[arg(long)]
    sandbox: bool,
    /// Show what the engines write to standard error
    #[arg(long)]
    show_stderr: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let plan = Plan::read(&args.file)?;
    let folder = args.output.unwrap_or_else(|| usual_folder(&args.file));
    if args.report {
        return report(&Results::read(&plan, &folder)?, &folder);
    }
    let mut tournament = Tournament::open(&plan, &folder, args.restart, &args.redo)?;
    let stop = signals::stop_flag()?;
    let Args { concurrency, show_stderr, sandbox, .. } = args;
    let played = tournament.play(concurrency.into(), show_stderr, sandbox, stop, &Bar::new());
    // The games that were played count, whatever ended the run.
    played.and(report(&tournament.results()?, &folder))
}

fn usual_folder(file: &Path) -> PathBuf {
    let stem = file.file_stem().filter(|&stem| stem != "-");
    let mut name = stem.unwrap_or("tournament".as_ref()).to_owned();
    name.push("-results");
    file.with_file_name(name)
}

fn report(results: &Results, folder: &Path) -> anyhow::Result<()> {
    let saved = results.save(folder);
    let printed = write!(io::stdout(), "{}", results.table());
    let mut notes = format!("\nThe page is {}.", saved?.display());
    printed?;
    if results.unplayed() > 0 {
        notes += &format!(" Still to be played: {}.", count(results.unplayed(), "game"));
    }
    let _ = writeln!(io::stderr(), "{}", printable(&notes));
    Ok(())
}
