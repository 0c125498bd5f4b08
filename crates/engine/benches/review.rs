//! Checks the review against one with 20 times the nodes, on games of mixed strength.
//!
//! `cargo bench -p halma-engine --bench review -- [GAMES [RULES...]]`. The deep reviews take long,
//! so each is kept in `target/tmp/reviews`. Delete that folder after changing the review.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use halma_engine::{Engine, Grade, Limits, Review, Reviewer, Strength};
use halma_rules::{Game, Rules};

const DEEPER: u64 = 20;
/// The review was tuned on the games of lower seeds.
const FIRST_SEED: u64 = 100;
/// The first player's, by turns. Each other player is up to 6 stronger.
const STRENGTHS: [u8; 5] = [15, 30, 45, 55, 64];
/// The losses from which the verdicts begin.
const INACCURACY: f64 = 0.05;
const MISTAKE: f64 = 0.1;
const BLUNDER: f64 = 0.2;
/// A change of the chances this large, between one move's grade and the next, belongs to neither.
const SWING: f64 = 0.2;

fn play(rules: Rules, seed: u64) -> Result<Game, Box<dyn Error>> {
    let (mut game, mut rng) = (Game::new(rules.start()), fastrand::Rng::with_seed(seed));
    let least = STRENGTHS[seed as usize % STRENGTHS.len()];
    let strengths: Vec<u8> = rules.players().map(|_| least + rng.u8(..=6)).collect();
    let mut engine = Engine::new();
    engine.set_seed(seed);
    while game.outcome().is_none() {
        engine.set_strength(Strength::new(strengths[game.position().turn().index()])?);
        game.play(engine.search(&game, &Limits::new()).best().ok_or("no move")?)?;
    }
    Ok(game)
}

fn deep_losses(game: &Game, seed: u64) -> Result<Vec<f64>, Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reviews");
    let path = folder.join(format!("{}-{seed}", game.rules()));
    if !path.exists() {
        let mut reviewer = Reviewer::new();
        reviewer.set_nodes(DEEPER * Reviewer::DEFAULT_NODES);
        let review = reviewer.review(game);
        let losses = review.grades().iter().map(|grade| grade.loss().to_string() + "\n");
        fs::create_dir_all(folder)?;
        fs::write(&path, losses.collect::<String>())?;
    }
    Ok(fs::read_to_string(path)?.lines().map(str::parse).collect::<Result<_, _>>()?)
}

fn swings(review: &Review) -> usize {
    let is_swing = |pair: &&[Grade]| {
        (pair[0].winning_chance() + pair[1].winning_chance() + pair[1].loss() - 1.0).abs() >= SWING
    };
    review.grades().windows(2).filter(is_swing).count()
}

fn share(name: &str, all: impl Iterator<Item = bool>) {
    let (hits, count) = all.fold((0, 0), |(hits, count), hit| (hits + u32::from(hit), count + 1));
    println!("  {name}: {hits} of {count} ({:.0}%)", 100.0 * f64::from(hits) / f64::from(count));
}

fn check(rules: Rules, games: u64) -> Result<(), Box<dyn Error>> {
    let (mut losses, mut kinds) = (Vec::new(), BTreeMap::new());
    let (mut times, mut unowned) = (Vec::new(), 0);
    for seed in (FIRST_SEED..).take(games as usize) {
        let (game, began) = (play(rules, seed)?, Instant::now());
        let review = Reviewer::new().review(&game);
        times.push(began.elapsed());
        unowned += swings(&review);
        for remark in review.grades().iter().filter_map(|grade| grade.remarks().first()) {
            *kinds.entry(remark.kind().as_str()).or_insert(0) += 1;
        }
        losses.extend(review.grades().iter().map(Grade::loss).zip(deep_losses(&game, seed)?));
    }
    println!("{rules}, {} moves", losses.len());
    let confirmed = losses.iter().filter(|loss| loss.0 >= MISTAKE).map(|loss| loss.1 >= INACCURACY);
    share("mistakes and blunders that are confirmed", confirmed);
    let blunders = || losses.iter().filter(|loss| loss.1 >= BLUNDER);
    share("deep blunders that are marked", blunders().map(|loss| loss.0 >= INACCURACY));
    share("as mistakes or blunders", blunders().map(|loss| loss.0 >= MISTAKE));
    let each = kinds.iter().flat_map(|(&kind, &count)| vec![kind == "estimate"; count]);
    share("first reasons that are estimates", each);
    println!("  {kinds:?}");
    if rules.player_count() == 2 {
        println!("  large swings that belong to no move: {unowned}");
    }
    let mean = times.iter().sum::<Duration>() / games as u32;
    println!("  a review takes {mean:.1?}, at most {:.1?}", times.iter().max().unwrap_or(&mean));
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let games = args.next().map_or(Ok(15), |arg| arg.parse())?;
    let mut all_rules = args.map(|arg| arg.parse()).collect::<Result<Vec<Rules>, _>>()?;
    if all_rules.is_empty() {
        all_rules = vec![Rules::halma(), Rules::chinese_checkers()];
    }
    all_rules.into_iter().try_for_each(|rules| check(rules, games))
}
