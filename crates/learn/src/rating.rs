//! Placing a player on the engine's scale of strengths.

use halma_arena::Openings;
use halma_engine::matching::{Trial, next_strength};
use halma_engine::{Engine, Limits, Strength};
use halma_rules::{Game, Move, Player, Rules};

/// Only full strength reaches it.
const NODES: u64 = 200_000;
const OPENING_ROUNDS: u32 = 1;

/// The strength, from 1 to 80, that `choose` plays at, if any game tells. It must give legal moves.
///
/// Each game's opponent is chosen as "Match me" chooses a person's. The first third of the games
/// only find the right opponent, and the rest give the mean.
pub fn rate<E>(
    rules: Rules,
    games: usize,
    seed: u64,
    mut choose: impl FnMut(&Game) -> Result<Move, E>,
) -> Result<Option<f64>, E> {
    let (mut engine, mut trials) = (Engine::new(), Vec::new());
    engine.set_seed(seed);
    let openings = Openings::new(rules.start(), OPENING_ROUNDS, seed);
    for (mut game, own) in openings.zip(rules.sides().cycle()).take(games) {
        let strength = next_strength(&trials);
        engine.set_strength(strength);
        while game.place(own).is_none() {
            let chosen = match rules.side(game.position().turn()) == own {
                true => choose(&game)?,
                false => engine
                    .search(&game, &Limits::new().nodes(NODES))
                    .best()
                    .expect("it is not over"),
            };
            game.play(chosen).expect("both give legal moves");
        }
        let rivals: Vec<Player> = rules.players().filter(|&p| rules.side(p) != own).collect();
        trials.extend(Trial::of(&game, own, &rivals, strength));
    }
    let counted = &trials[trials.len() / 3..];
    let mean = counted.iter().map(|trial| trial.performance).sum::<f64>() / counted.len() as f64;
    Ok((!counted.is_empty()).then(|| mean.clamp(1.0, Strength::FULL.get().into())))
}
