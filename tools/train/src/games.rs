//! Openings, and whole games between contenders.

use fastrand::Rng;
use halma_engine::training::Pupil;
use halma_rules::{Game, Move, Player, Position, Rules};

use crate::contender::Contender;

/// Any move that gains at least `least` ground, or failing that any move.
pub fn random_move(pupil: &Pupil, position: &Position, least: i32, rng: &mut Rng) -> Move {
    let legal: Vec<Move> = position.legal_moves().iter().collect();
    let onward: Vec<Move> =
        legal.iter().copied().filter(|&m| pupil.gain(position.turn(), m) >= least).collect();
    rng.choice(onward).or_else(|| rng.choice(legal)).unwrap_or(Move::PASS)
}

/// A game after some rounds of random moves forward.
pub fn opening(pupil: &Pupil, rules: Rules, rounds: usize, rng: &mut Rng) -> anyhow::Result<Game> {
    let mut game = Game::new(rules.start());
    for _ in 0..rounds * rules.player_count() {
        game.play(random_move(pupil, game.position(), 1, rng))?;
    }
    Ok(game)
}

/// How the first contender did in one opening, played once from every seat.
#[derive(Clone, Default)]
pub struct Outcome {
    /// Its share of the wins.
    pub score: f64,
    /// By how many moves it finished ahead of the nearest rival, on average. It tells engines
    /// apart in fewer games than the score does.
    pub margin: f64,
    /// By the seat that it had.
    pub games: Vec<Game>,
}

/// The second contender takes all the other seats.
pub fn play_every_seat(
    contenders: &mut [Contender; 2],
    rules: Rules,
    rng: &mut Rng,
) -> anyhow::Result<Outcome> {
    let start = opening(&contenders[0].pupil, rules, 3, rng)?;
    let (mut outcome, seats) = (Outcome::default(), rules.player_count() as f64);
    for seat in rules.players() {
        let mut game = start.clone();
        contenders.iter_mut().for_each(|contender| contender.pupil.engine.new_game());
        while let Some(best) =
            contenders[usize::from(game.position().turn() != seat)].choose(&game, rng)
        {
            game.play(best)?;
        }
        let winner = game.outcome().and_then(|end| end.winner());
        outcome.score += winner.map_or(1.0 / seats, |winner| f64::from(winner == seat)) / seats;
        outcome.margin += margin(&contenders[1].pupil, game.position(), seat, winner) / seats;
        outcome.games.push(game);
    }
    Ok(outcome)
}

fn margin(judge: &Pupil, end: &Position, seat: Player, winner: Option<Player>) -> f64 {
    const MOST: f64 = 8.0;
    let behind = |player| (f64::from(-judge.pace(end, player)) / 100.0 - 0.5).clamp(0.5, MOST);
    match winner {
        None => 0.0,
        Some(winner) if winner != seat => -behind(seat),
        Some(_) => end.players_in().filter(|&p| p != seat).map(behind).fold(MOST, f64::min),
    }
}
