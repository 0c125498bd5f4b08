//! Mines puzzles from self-play, and checks them again. `CONTRIBUTING.md` says how to run it.

mod best;
mod home;
mod mine;
mod puzzle;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, ensure};
use clap::Parser;
use halma_engine::Engine;
use halma_rules::Rules;

use crate::puzzle::{Kind, Puzzle};

#[derive(Parser)]
enum Command {
    /// Prints a file of puzzles of one kind, the same for the same engine and seed
    Mine {
        rules: Rules,
        kind: Kind,
        #[arg(long, default_value_t = 300)]
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Stop after this long, even if some puzzles are still missing
        #[arg(long, default_value_t = 3600)]
        seconds: u64,
    },
    /// Prints a file without the "find the best move" puzzles that a deep search refutes
    Check {
        rules: Rules,
        file: PathBuf,
        /// The positions that each search looks at
        #[arg(long, default_value_t = 100_000_000)]
        nodes: u64,
    },
    /// Prints the puzzles of several files as one
    Join { rules: Rules, files: Vec<PathBuf> },
}

fn main() -> anyhow::Result<()> {
    let puzzles = match Command::parse() {
        Command::Mine { rules, kind, count, seed, seconds } => {
            ensure!(rules.player_count() == 2, "puzzles come from games for two");
            let began = Instant::now();
            let seeds = (seed..).take_while(|_| began.elapsed().as_secs() < seconds);
            mine::mine(rules, kind, count, seeds)
        }
        Command::Check { rules, file, nodes } => check(read(rules, &file)?, nodes),
        Command::Join { rules, files } => {
            let all = files.iter().map(|file| read(rules, file)).collect::<Result<Vec<_>, _>>()?;
            let mut seen = HashSet::new();
            all.into_iter().flatten().filter(|puzzle| seen.insert(puzzle.id())).collect()
        }
    };
    print!("{}", puzzle::file(puzzles));
    Ok(())
}

fn read(rules: Rules, file: &Path) -> anyhow::Result<Vec<Puzzle>> {
    let name = file.display();
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
    let parse =
        |(number, line)| Puzzle::parse(rules, line).with_context(|| format!("{name}:{number}"));
    (1..).zip(text.lines()).skip(1).map(parse).collect()
}

fn check(mut puzzles: Vec<Puzzle>, nodes: u64) -> Vec<Puzzle> {
    let mut engine = Engine::new();
    puzzles.retain(|puzzle| {
        puzzle.kind == Kind::Home || {
            let holds = best::holds(&mut engine, puzzle, nodes);
            eprintln!("{:08x} {}", puzzle.id(), if holds { "holds" } else { "is dropped" });
            holds
        }
    });
    puzzles
}
