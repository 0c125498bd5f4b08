//! Checks the review against the truth: does it find a planted bad move, and does it leave the
//! engine's own moves alone?
//!
//! `cargo bench -p halma-engine --bench planted -- [GAMES [NODES [RULES...]]]`, where the players
//! search `NODES` positions a move.

use std::time::{Duration, Instant};

use halma_engine::{Engine, Grade, Limits, Review, Reviewer, Verdict};
use halma_rules::{Game, Move, Position, Rules};

/// The bad move goes into one of these rounds, while its player still has something to lose.
const ROUNDS: std::ops::RangeInclusive<u32> = 3..=25;
const LEAST_SHARE_OF_A_FAIR_CHANCE: f64 = 0.5;
const MOST_CHANCE: f64 = 0.75;

#[derive(Default)]
struct Tally {
    own_moves: usize,
    inaccuracies: usize,
    mistakes: usize,
    planted: usize,
    /// The planted move lost the most of all in its game, and was at least an inaccuracy.
    found: usize,
    /// It was called a mistake or a blunder too.
    condemned: usize,
    reviewing: Duration,
}

/// Plays to the end. Gives the number of actions before each turn in which the game was open.
fn finish(engine: &mut Engine, game: &mut Game, nodes: u64) -> Vec<usize> {
    let least = LEAST_SHARE_OF_A_FAIR_CHANCE / game.rules().player_count() as f64;
    let mut open = Vec::new();
    while let Some(line) = engine.search(game, &Limits::new().nodes(nodes)).lines().first() {
        let is_open = (least..=MOST_CHANCE).contains(&line.winning_chance());
        open.extend(
            Some(game.ply()).filter(|_| is_open && ROUNDS.contains(&game.position().round())),
        );
        game.play(line.moves()[0]).expect("the engine's move is legal");
    }
    open
}

/// Any move that leads away from the goal. The engine has no say in it.
fn bad_move(position: &Position, rng: &mut fastrand::Rng) -> Option<Move> {
    let (board, goal) = (position.rules().board(), position.rules().goal(position.turn()));
    let way = |from| goal.iter().map(|to| board.distance(from, to)).sum::<u32>();
    let legal = position.legal_moves();
    rng.choice(legal.iter().filter(|m| way(m.to()) > way(m.from())).collect::<Vec<_>>())
}

fn check_game(rules: Rules, seed: u64, nodes: u64, tally: &mut Tally) {
    let (mut engine, mut reviewer) = (Engine::new(), Reviewer::new());
    let (mut game, mut rng) = (Game::new(rules.start()), fastrand::Rng::with_seed(seed));
    engine.set_seed(seed);
    let open = finish(&mut engine, &mut game, nodes);
    let began = Instant::now();
    let clean = reviewer.review(&game);
    tally.reviewing += began.elapsed();
    let verdicts = || clean.grades().iter().map(Grade::verdict);
    tally.own_moves += game.ply();
    tally.inaccuracies += verdicts().filter(|&verdict| verdict == Verdict::Inaccuracy).count();
    tally.mistakes += verdicts().filter(|&verdict| verdict >= Verdict::Mistake).count();

    let Some(ply) = rng.choice(open) else { return };
    while game.ply() > ply {
        game.undo();
    }
    let Some(bad) = bad_move(game.position(), &mut rng) else { return };
    game.play(bad).expect("it is one of the legal moves");
    finish(&mut engine, &mut game, nodes);
    // A grade depends only on what came before, so the earlier ones stand.
    let later = Review::turns(&game).skip(ply).filter_map(|(at, m)| reviewer.grade(&at, m));
    let review: Review = clean.grades()[..ply].iter().cloned().chain(later).collect();
    let planted = &review.grades()[ply];
    let is_worst = review.grades().iter().all(|g| g.ply() == ply || g.loss() < planted.loss());
    tally.planted += 1;
    tally.found += usize::from(is_worst && planted.verdict() >= Verdict::Inaccuracy);
    tally.condemned += usize::from(is_worst && planted.verdict() >= Verdict::Mistake);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let games: u64 = args.next().map_or(Ok(20), |arg| arg.parse())?;
    let nodes: u64 = args.next().map_or(Ok(1_000_000), |arg| arg.parse())?;
    let mut all_rules = args.map(|arg| arg.parse()).collect::<Result<Vec<Rules>, _>>()?;
    if all_rules.is_empty() {
        all_rules = vec![Rules::halma(), Rules::chinese_checkers()];
    }
    for rules in all_rules {
        let mut tally = Tally::default();
        (1..=games).for_each(|seed| check_game(rules, seed, nodes, &mut tally));
        let Tally { own_moves, inaccuracies, mistakes, planted, found, condemned, reviewing } =
            tally;
        let rounds = own_moves as f64 / rules.player_count() as f64;
        println!("{rules}");
        println!("  planted moves: {planted}, found {found}, as a mistake or blunder {condemned}");
        println!(
            "  own moves: {own_moves}, inaccuracies {inaccuracies}, mistakes or blunders \
             {mistakes} ({:.2}%)",
            100.0 * mistakes as f64 / own_moves as f64
        );
        println!("  45 rounds on one thread: {:.1} s", 45.0 * reviewing.as_secs_f64() / rounds);
    }
    Ok(())
}
