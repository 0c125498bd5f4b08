//! The engine's games against itself, as examples to learn from.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use halma_arena::Openings;
use halma_engine::{Engine, Limits, Strength};
use halma_rules::Game;

use crate::threads::share;
use crate::{Encoding, payoff};

/// Clearing it must not take longer than a game.
const TABLE_MEGABYTES: usize = 2;

/// What to play.
pub struct SelfPlay<'a> {
    /// The rules, and how their positions are shown.
    pub encoding: &'a Encoding,
    /// How many games.
    pub games: usize,
    /// Of every player.
    pub strength: Strength,
    /// The most for each move.
    pub nodes: u64,
    /// So many random moves are made for each player first, and are no examples.
    pub opening_rounds: u32,
    /// It gives the same games on any number of threads.
    pub seed: u64,
    /// How many games are played at once.
    pub threads: usize,
}

/// The examples from one game, one for each of the engine's moves, as the mover sees it.
#[derive(Default)]
pub struct Samples {
    /// One after another.
    pub observations: Vec<i8>,
    /// The move that was chosen.
    pub actions: Vec<i64>,
    /// Who chose it.
    pub turns: Vec<i64>,
    /// The search's winning chance.
    pub chances: Vec<f32>,
    /// How the game ended.
    pub payoffs: Vec<f32>,
}

impl SelfPlay<'_> {
    /// Plays the games. Once `stop` is set, what it gives is of no use.
    pub fn play(&self, stop: &Arc<AtomicBool>) -> io::Result<Vec<Samples>> {
        let openings = Openings::new(self.encoding.rules.start(), self.opening_rounds, self.seed);
        let openings: Vec<(u64, Game)> = (0..).zip(openings).take(self.games).collect();
        let shares = share(openings.chunks(self.games.div_ceil(self.threads)), |openings| {
            let mut engine = Engine::new();
            engine.set_strength(self.strength);
            engine.set_table_size(TABLE_MEGABYTES);
            let play = |(number, opening): &(u64, Game)| {
                engine.set_seed(self.seed.wrapping_add(*number));
                engine.new_game();
                self.play_out(&mut engine, opening.clone(), stop)
            };
            openings.iter().take_while(|_| !stop.load(Relaxed)).map(play).collect::<Vec<_>>()
        })?;
        Ok(shares.into_iter().flatten().collect())
    }

    fn play_out(&self, engine: &mut Engine, mut game: Game, stop: &Arc<AtomicBool>) -> Samples {
        let (mut samples, mut movers) = (Samples::default(), Vec::new());
        let limits = Limits::new().nodes(self.nodes).stop(stop.clone());
        let mut observation = vec![0; self.encoding.observation_size()];
        while let Some(line) = engine.search(&game, &limits).lines().first() {
            let (mover, chosen) = (game.position().turn(), line.moves()[0]);
            self.encoding.observe(game.position(), mover, &mut observation);
            samples.observations.extend(&observation);
            samples.actions.push(self.encoding.action(mover, chosen) as i64);
            samples.turns.push(mover.index() as i64);
            samples.chances.push(line.winning_chance() as f32);
            movers.push(mover);
            game.play(chosen).expect("the engine moves legally");
        }
        samples.payoffs = movers.into_iter().map(|mover| payoff::of(&game, mover) as f32).collect();
        samples
    }
}
