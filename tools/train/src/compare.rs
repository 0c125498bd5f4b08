//! A quick match inside one process, for networks and numbers that are not built in yet.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use fastrand::Rng;
use halma_rules::{Game, Record, Rules};

use crate::contender::{Contender, HELP};
use crate::games::play_every_seat;

/// Play one contender against another, which takes all the other seats.
#[derive(clap::Args)]
pub struct Args {
    rules: Rules,
    #[arg(help = HELP)]
    first: String,
    second: String,
    #[arg(long, default_value_t = 400)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write the games to this file. The first contender's seat goes round from `a`.
    #[arg(long)]
    records: Option<PathBuf>,
}

/// The mean, and the half-width of its 95% interval.
fn summary(values: impl ExactSizeIterator<Item = f64> + Clone) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    (mean, 1.96 * (variance / count).sqrt())
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut contenders =
        [Contender::new(args.rules, &args.first)?, Contender::new(args.rules, &args.second)?];
    let mut rng = Rng::with_seed(args.seed);
    let outcomes = (0..args.games.div_ceil(args.rules.player_count()))
        .map(|_| play_every_seat(&mut contenders, args.rules, &mut rng.fork()))
        .collect::<anyhow::Result<Vec<_>>>()?;
    let (score, score_error) = summary(outcomes.iter().map(|outcome| outcome.score * 100.0));
    let (margin, margin_error) = summary(outcomes.iter().map(|outcome| outcome.margin));
    let games = || outcomes.iter().flat_map(|outcome| &outcome.games);
    let is_late = |game: &&Game| args.rules.players().any(|player| !game.position().is_in(player));
    println!(
        "score {score:.1}% ± {score_error:.1}, margin {margin:+.2} ± {margin_error:.2} moves, \
         {} games with a player late",
        games().filter(is_late).count()
    );
    if let Some(path) = &args.records {
        let records: String = games().map(|game| format!("{}\n", Record::new(game))).collect();
        fs::write(path, records).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
