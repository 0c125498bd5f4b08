//! `halma bench`: fixed searches, whose node count is a fingerprint of the engine.

use std::io::{self, Write};
use std::time::Duration;

use halma_engine::{Engine, Limits};
use halma_rules::{Game, Position};

const EXAMPLES: &str = "Examples:
  halma bench              the count is the same on every machine
  halma bench --depth 8    a shorter run";

/// Rules and positions: the start, contact, and the late middle game of both games; then the other
/// kinds of search.
const POSITIONS: &str = include_str!("bench.txt");

/// Search fixed positions to a fixed depth, and print the nodes and the speed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How deep to search each position
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..=30))]
    depth: u32,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (mut out, mut engine) = (io::stdout().lock(), Engine::new());
    let (mut nodes, mut time) = (0, Duration::ZERO);
    engine.set_seed(0);
    engine.set_table_size(Engine::DEFAULT_TABLE_SIZE);
    for (rules, position) in POSITIONS.lines().filter_map(|line| line.split_once(' ')) {
        let game = Game::new(Position::parse(rules.parse()?, position)?);
        engine.new_game();
        let analysis = engine.search(&game, &Limits::new().depth(args.depth));
        let best = analysis.best().map(|best| best.written(game.rules().board()).to_string());
        let (round, count) = (game.position().round(), analysis.nodes());
        writeln!(out, "{rules:<28} round {round:>2}  {:<8} {count:>10}", best.unwrap_or_default())?;
        nodes += count;
        time += analysis.time();
    }
    let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    Ok(writeln!(out, "{nodes} nodes {speed} nps")?)
}
