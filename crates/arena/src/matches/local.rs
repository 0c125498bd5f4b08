//! A match between players within this program, with the same games and figures as any other.

use std::sync::Arc;
use std::time::Instant;

use halma_rules::{Game, Move, Position, Record};

use super::tally::Tally;
use super::{Report, schedule};
use crate::arena::{Arena, Conditions, Openings, Played, TimeUsed};
use crate::ugi::Contestant;

/// A match between two players, or between the first and copies of the second.
pub struct LocalMatch {
    /// For two sides or more.
    pub start: Position,
    /// For the results and the records.
    pub names: [String; 2],
    /// It is rounded up to whole sets.
    pub games: usize,
    /// As in [`Openings`].
    pub opening_rounds: u32,
    /// For the openings and the seating.
    pub seed: u64,
}

impl LocalMatch {
    /// Plays it. `choose` is told whose turn it is, 0 or 1, and must give a legal move.
    pub fn play(
        self,
        mut choose: impl FnMut(usize, &Game) -> anyhow::Result<Move>,
    ) -> anyhow::Result<(Report, Vec<Record>)> {
        let LocalMatch { start, names, games, opening_rounds, seed } = self;
        let rules = *start.rules();
        let arena = Arena {
            conditions: Conditions { rules, margin: None, timeout: Default::default() },
            contestants: names.map(|name| Contestant { name, ..Contestant::default() }).into(),
            stop: Arc::default(),
        };
        let lineup = schedule::lineup(2, rules);
        let (mut tally, games) = (Tally::new(2, &lineup), games.next_multiple_of(lineup.len()));
        let (openings, mut records) = (Openings::new(start, opening_rounds, seed), Vec::new());
        for mut played in schedule::fixtures(openings, lineup, seed).take(games).map(Played::new) {
            while played.game.outcome().is_none() {
                let (player, asked) = (played.game.position().turn(), Instant::now());
                let chosen = choose(played.contestant(player), &played.game)?;
                played.time_used[player.index()] += TimeUsed::of_move(asked.elapsed(), None);
                played.game.play(chosen)?;
            }
            tally.add(&played);
            records.push(played.record(&arena, &format!("Match, seed {seed}"))?);
        }
        Ok((Report::new(&arena, &tally, None, seed), records))
    }
}
