//! The results so far.

use std::collections::HashMap;
use std::time::Duration;

use halma_rules::Outcome;

use super::statistics::Scores;
use crate::arena::{FaultKind, Played};

pub struct Tally {
    pub games: usize,
    pub draws: usize,
    pub standings: Vec<Standing>,
    /// The first contestant's score in each finished set. With two players a set is a pair.
    pub pairs: Scores,
    players: usize,
    /// The winners so far of each set that has games still to come.
    open_sets: HashMap<usize, Vec<Option<usize>>>,
}

/// One contestant's results.
pub struct Standing {
    pub seats: usize,
    pub wins: usize,
    /// The share of the games that it won in each finished set.
    pub shares: Scores,
    pub forfeits: [usize; FaultKind::ALL.len()],
    pub moves: u64,
    pub time: Duration,
}

impl Tally {
    pub fn new(contestants: usize, lineup: &[usize]) -> Tally {
        let players = lineup.len();
        let standing = |contestant: usize| Standing {
            seats: lineup.iter().filter(|&&seated| seated == contestant).count(),
            wins: 0,
            shares: Scores(vec![0; players + 1]),
            forfeits: Default::default(),
            moves: 0,
            time: Duration::ZERO,
        };
        Tally {
            games: 0,
            draws: 0,
            standings: (0..contestants).map(standing).collect(),
            pairs: Scores(vec![0; 2 * players + 1]),
            players,
            open_sets: HashMap::new(),
        }
    }

    pub fn is_duel(&self) -> bool {
        self.players == 2
    }

    pub fn add(&mut self, played: &Played) {
        let winner = played.game.outcome().and_then(Outcome::winner);
        let winner = winner.map(|player| played.contestant(player));
        self.games += 1;
        match winner {
            Some(winner) => self.standings[winner].wins += 1,
            None => self.draws += 1,
        }
        for forfeit in &played.forfeits {
            let standing = &mut self.standings[played.contestant(forfeit.player)];
            standing.forfeits[forfeit.fault.kind as usize] += 1;
        }
        for (&contestant, &(moves, time)) in played.fixture.seats.iter().zip(&played.effort) {
            self.standings[contestant].moves += u64::from(moves);
            self.standings[contestant].time += time;
        }
        self.add_to_set(played.fixture.number / self.players, winner);
    }

    fn add_to_set(&mut self, set: usize, winner: Option<usize>) {
        let mut winners = self.open_sets.remove(&set).unwrap_or_default();
        winners.push(winner);
        if winners.len() < self.players {
            self.open_sets.insert(set, winners);
            return;
        }
        let count = |winner: Option<usize>| winners.iter().filter(|&&won| won == winner).count();
        self.pairs.0[2 * count(Some(0)) + count(None)] += 1;
        for (contestant, standing) in self.standings.iter_mut().enumerate() {
            standing.shares.0[count(Some(contestant))] += 1;
        }
    }
}
