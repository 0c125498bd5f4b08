//! Many games, stepped together.

use std::array::from_fn;
use std::collections::TryReserveError;
use std::io;
use std::sync::Arc;

use fastrand::Rng;
use halma_rules::{Move, Player};

use crate::threads::share;
use crate::{Encoding, Episode, Scoring, Starts};

/// Fewer games than this are not worth a thread.
const LEAST_SHARE: usize = 128;
/// So many games take each part of a step together. They fit the processor's nearest cache.
const GROUP: usize = 32;

/// What all games of a batch have in common.
pub struct Task {
    /// How they are shown.
    pub encoding: Arc<Encoding>,
    /// How they are rewarded.
    pub scoring: Scoring,
    /// Where they begin.
    pub starts: Starts,
    /// The most that step them.
    pub threads: usize,
}

/// Games under the same rules. One that ends begins again at once. An error is a thread's that
/// could not be started.
#[derive(Clone)]
pub struct Batch {
    /// What they have in common.
    pub task: Arc<Task>,
    /// At least one, and none is over.
    pub games: Vec<Episode>,
}

impl Batch {
    /// So many games, each at its start.
    pub fn new(task: Task, games: usize, mut rng: Rng) -> Result<Batch, TryReserveError> {
        let mut batch = Batch { task: Arc::new(task), games: Vec::new() };
        batch.games.try_reserve_exact(games)?;
        for _ in 0..games {
            let mut own = rng.fork();
            let start = batch.task.starts.draw(batch.task.encoding.rules, &mut own);
            batch.games.push(Episode::new(start, own)?);
        }
        Ok(batch)
    }

    /// Gives each game a new source of chance, drawn from `rng`.
    pub fn seed(&mut self, mut rng: Rng) {
        self.games.iter_mut().for_each(|game| game.rng = rng.fork());
    }

    /// Begins every game again.
    pub fn restart(&mut self) {
        self.games.iter_mut().for_each(|game| self.task.restart(game));
    }

    /// How many games each thread gets.
    fn share_size(&self) -> usize {
        self.games.len().div_ceil(self.task.threads).max(LEAST_SHARE)
    }

    /// Has `fill` write each game's row of `rows`.
    pub fn fill<T: Send>(
        &self,
        rows: &mut [T],
        fill: impl Fn(&Episode, &mut [T]) + Sync,
    ) -> io::Result<()> {
        let (size, width) = (self.share_size(), rows.len() / self.games.len());
        let work = |(games, rows): (&[Episode], &mut [T])| {
            games.iter().zip(rows.chunks_exact_mut(width)).for_each(|(game, row)| fill(game, row));
        };
        share(self.games.chunks(size).zip(rows.chunks_mut(size * width)), work).map(drop)
    }

    /// Every game's legal actions, one game after another, and how many each has.
    pub fn legal_actions(&self, counts: &mut [i64]) -> io::Result<Vec<i32>> {
        let work = |(games, counts): (&[Episode], &mut [i64])| {
            let mut actions = Vec::with_capacity(64 * games.len());
            for (game, count) in games.iter().zip(counts) {
                let earlier = actions.len();
                self.task
                    .encoding
                    .each_action(game.position(), |action| actions.push(action as i32));
                *count = (actions.len() - earlier) as i64;
            }
            actions
        };
        let size = self.share_size();
        let shares = share(self.games.chunks(size).zip(counts.chunks_mut(size)), work)?.into_iter();
        let append = |mut all: Vec<i32>, more: Vec<i32>| {
            all.extend(more);
            all
        };
        Ok(shares.reduce(append).unwrap_or_default())
    }

    /// The move for each game's action, as far as the first that is not legal.
    pub fn moves(&self, actions: &[i64]) -> io::Result<Vec<Move>> {
        let work = |(games, actions): (&[Episode], &[i64])| -> Vec<Option<Move>> {
            let legal = |(game, &action): (&Episode, _)| {
                self.task.encoding.legal(game.position(), usize::try_from(action).ok()?)
            };
            games.iter().zip(actions).map(legal).collect()
        };
        let size = self.share_size();
        let shares = share(self.games.chunks(size).zip(actions.chunks(size)), work)?;
        Ok(shares.into_iter().flatten().map_while(|legal| legal).collect())
    }

    /// Plays the legal move that `choose` gives for each game, by its number. It writes a row of
    /// `rewards` for each, notes which have `ended`, and writes `observations` unless that is empty.
    pub fn step(
        &mut self,
        choose: impl Fn(usize, &mut Episode) -> Move + Sync,
        rewards: &mut [f32],
        ended: &mut [bool],
        observations: &mut [i8],
    ) -> io::Result<()> {
        let (task, size) = (&*self.task, self.share_size());
        let (players, planes) =
            (task.encoding.rules.player_count(), task.encoding.observation_size());
        let mut observations = observations.chunks_mut(size * planes);
        let results = rewards.chunks_mut(size * players).zip(ended.chunks_mut(size));
        let parts = (0..).step_by(size).zip(self.games.chunks_mut(size)).zip(results);
        let parts = parts.map(|part| (part, observations.next().unwrap_or_default()));
        let done = share(parts, |(((first, games), (rewards, ended)), observations)| {
            let mut observations = observations.chunks_exact_mut(planes);
            let mut results = rewards.chunks_exact_mut(players).zip(ended);
            let mut before = Vec::with_capacity(GROUP);
            for (first, group) in (first..).step_by(GROUP).zip(games.chunks_mut(GROUP)) {
                before.clear();
                for (number, game) in (first..).zip(&mut *group) {
                    before.push(*game.position());
                    let legal = choose(number, game);
                    game.advance(legal);
                }
                // A loop that only reads has many of its waits for memory at once.
                let repeats: [bool; GROUP] =
                    from_fn(|n| group.get(n).is_some_and(Episode::repeats));
                let moved = group.iter_mut().zip(&before).zip(repeats);
                for (((game, before), repeats), (rewards, ended)) in moved.zip(&mut results) {
                    let mut earned = [0.0; Player::MAX];
                    *ended = game.conclude(before, repeats, &task.scoring, &mut earned);
                    rewards.iter_mut().zip(&earned).for_each(|(slot, &it)| *slot = it as f32);
                    if *ended {
                        task.restart(game);
                    }
                    observations.next().into_iter().for_each(|it| game.observe(&task.encoding, it));
                }
            }
        });
        done.map(drop)
    }
}

impl Task {
    fn restart(&self, game: &mut Episode) {
        let start = self.starts.draw(self.encoding.rules, &mut game.rng);
        game.restart(start);
    }
}
