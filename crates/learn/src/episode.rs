//! One game of a batch.

use std::collections::TryReserveError;
use std::hint::select_unpredictable;
use std::ops::Range;

use fastrand::Rng;
use halma_rules::{Cell, Key, Move, Player, Position, Repetitions};

use crate::{Encoding, Scoring};

/// A game under way. Unlike a `Game`, it keeps no earlier positions.
#[derive(Clone)]
pub struct Episode {
    position: Position,
    key: Key,
    /// Where each player's pieces are. A list is quicker to walk than a set.
    pieces: Vec<Cell>,
    repetitions: Repetitions,
    start: Position,
    played: Vec<Move>,
    /// Its own, so that games do not depend on how they are shared among threads.
    pub rng: Rng,
}

impl Episode {
    /// With room for the longest game.
    pub fn new(start: Position, rng: Rng) -> Result<Episode, TryReserveError> {
        let plies = start.rules().limit() as usize * start.rules().player_count();
        let (repetitions, mut played) = (Repetitions::with_room(plies)?, Vec::new());
        played.try_reserve_exact(plies)?;
        let (position, key, mut pieces) = (start, start.key(), Vec::new());
        pieces.try_reserve_exact(start.rules().player_count() * start.rules().piece_count())?;
        let mut episode = Episode { position, key, pieces, repetitions, start, played, rng };
        episode.restart(start);
        Ok(episode)
    }

    /// The position now.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where it began, and the moves since.
    pub fn history(&self) -> (&Position, &[Move]) {
        (&self.start, &self.played)
    }

    /// Begins another game.
    pub fn restart(&mut self, start: Position) {
        let rules = start.rules();
        self.pieces.resize(rules.player_count() * rules.piece_count(), Move::PASS.from());
        for player in start.players_in() {
            let army = self.army(player);
            self.pieces[army]
                .iter_mut()
                .zip(start.pieces(player))
                .for_each(|(slot, cell)| *slot = cell);
        }
        (self.position, self.start, self.key) = (start, start, start.key());
        self.played.clear();
        self.repetitions.clear();
        self.repetitions.push(self.key, &start);
    }

    #[inline]
    fn army(&self, player: Player) -> Range<usize> {
        let count = self.position.rules().piece_count();
        player.index() * count..(player.index() + 1) * count
    }

    /// Plays a legal move, adds what it earns to `rewards`, and says whether the game has ended.
    pub fn play(&mut self, legal: Move, scoring: &Scoring, rewards: &mut [f64]) -> bool {
        let before = self.position;
        self.advance(legal);
        self.conclude(&before, self.repeats(), scoring, rewards)
    }

    /// The first of the three parts of [`play`](Self::play).
    #[inline]
    pub(crate) fn advance(&mut self, legal: Move) {
        let army = self.army(self.position.turn());
        for cell in &mut self.pieces[army] {
            *cell = select_unpredictable(*cell == legal.from(), legal.to(), *cell);
        }
        self.position.play_with_key(legal, &mut self.key);
        self.played.push(legal);
    }

    #[inline]
    pub(crate) fn repeats(&self) -> bool {
        self.repetitions.is_third(self.key, &self.position)
    }

    #[inline]
    pub(crate) fn conclude(
        &mut self,
        before: &Position,
        repeats: bool,
        scoring: &Scoring,
        rewards: &mut [f64],
    ) -> bool {
        self.repetitions.push(self.key, &self.position);
        let played = self.played[self.played.len() - 1];
        scoring.pay([before, &self.position], played, repeats, rewards);
        repeats || self.position.outcome().is_some()
    }

    /// A legal move, all being equally likely.
    #[inline]
    pub fn random_move(&mut self) -> Move {
        let chosen = self.position.random_move(|count| self.rng.u32(..count as u32) as usize);
        chosen.expect("a game that ends begins again")
    }

    /// Overwrites one observation with what the player to move sees.
    #[inline]
    pub fn observe(&self, encoding: &Encoding, observation: &mut [i8]) {
        let pieces = |owner| self.pieces[self.army(owner)].iter().copied();
        encoding.view(self.position.turn()).observe(&self.position, pieces, observation);
    }
}
