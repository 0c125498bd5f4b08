//! The results so far.

use std::collections::{HashMap, HashSet};

use super::statistics::Scores;
use crate::arena::{Played, TimeUsed, fingerprint};
use crate::ugi::FaultKind;

/// The fewest sets in a row with a copy in them that show a match to have nothing more to give.
const LEAST_STALE_SETS: usize = 20;

pub struct Tally {
    pub games: usize,
    pub draws: usize,
    pub standings: Vec<Standing>,
    /// The first contestant's score in each counted set. With two sides a set is a pair.
    pub pairs: Scores,
    pub games_a_set: usize,
    /// The fingerprints and winners so far of each set that has games still to come.
    open_sets: HashMap<usize, Vec<(u64, Vec<usize>)>>,
    /// The fingerprints of all games, and of those in counted sets.
    seen: HashSet<u64>,
    counted: HashSet<u64>,
    /// How many sets have been left out since one was counted.
    stale_sets: usize,
}

/// One contestant's results.
pub struct Standing {
    /// How often it is in the lineup.
    pub entries: usize,
    pub wins: usize,
    /// The places of all its seats in all games: their sum, and their number.
    pub places: (usize, usize),
    /// The share of the games that it won in each counted set.
    pub shares: Scores,
    pub forfeits: [usize; FaultKind::ALL.len()],
    pub time: TimeUsed,
}

impl Tally {
    pub fn new(contestants: usize, lineup: &[usize]) -> Tally {
        let games_a_set = lineup.len();
        let standing = |contestant: usize| Standing {
            entries: lineup.iter().filter(|&&seated| seated == contestant).count(),
            wins: 0,
            places: (0, 0),
            shares: Scores(vec![0; games_a_set + 1]),
            forfeits: Default::default(),
            time: TimeUsed::default(),
        };
        Tally {
            games: 0,
            draws: 0,
            standings: (0..contestants).map(standing).collect(),
            pairs: Scores(vec![0; 2 * games_a_set + 1]),
            games_a_set,
            open_sets: HashMap::new(),
            seen: HashSet::new(),
            counted: HashSet::new(),
            stale_sets: 0,
        }
    }

    pub fn is_duel(&self) -> bool {
        self.games_a_set == 2
    }

    /// How many games repeat an earlier one.
    pub fn copies(&self) -> usize {
        self.games - self.seen.len()
    }

    /// How many games the estimates rest on.
    pub fn counted(&self) -> usize {
        self.counted.len()
    }

    /// Whether only copies are to be expected. A list of openings gets a whole round to show it.
    pub fn is_exhausted(&self) -> bool {
        self.stale_sets >= LEAST_STALE_SETS.max(self.counted() / self.games_a_set)
    }

    pub fn add(&mut self, played: &Played) {
        let side = played.game.position().winner().into_iter();
        let team = side.flat_map(|side| played.game.rules().team(side));
        let mut winners: Vec<usize> = team.map(|player| played.contestant(player)).collect();
        winners.dedup();
        self.games += 1;
        self.draws += usize::from(winners.is_empty());
        winners.iter().for_each(|&winner| self.standings[winner].wins += 1);
        let places = played.game.places().unwrap_or_default();
        for (&contestant, place) in played.fixture.seats.iter().zip(places) {
            let (sum, number) = &mut self.standings[contestant].places;
            (*sum, *number) = (*sum + place, *number + 1);
        }
        for forfeit in &played.forfeits {
            let standing = &mut self.standings[played.contestant(forfeit.player)];
            standing.forfeits[forfeit.fault.kind as usize] += 1;
        }
        for (&contestant, &time) in played.fixture.seats.iter().zip(&played.time_used) {
            self.standings[contestant].time += time;
        }
        let fixture = &played.fixture;
        let game = fingerprint(&fixture.seats, &played.game, fixture.opening.actions().len());
        self.seen.insert(game);
        let set = fixture.number / self.games_a_set;
        let mut games = self.open_sets.remove(&set).unwrap_or_default();
        games.push((game, winners));
        if games.len() < self.games_a_set {
            self.open_sets.insert(set, games);
        } else {
            self.count_set(&games);
        }
    }

    /// Counts a finished set, unless one of its games has been counted already.
    fn count_set(&mut self, games: &[(u64, Vec<usize>)]) {
        if games.iter().any(|(game, _)| self.counted.contains(game)) {
            self.stale_sets += 1;
            return;
        }
        self.stale_sets = 0;
        self.counted.extend(games.iter().map(|game| game.0));
        let wins = |contestant| games.iter().filter(|game| game.1.contains(&contestant)).count();
        let draws = games.iter().filter(|game| game.1.is_empty()).count();
        self.pairs.0[2 * wins(0) + draws] += 1;
        for (contestant, standing) in self.standings.iter_mut().enumerate() {
            standing.shares.0[wins(contestant)] += 1;
        }
    }
}
