//! Who meets whom: every group of as many engines as the game has players.

use anyhow::ensure;

use super::journal::Key;
use super::plan::Plan;

const MOST_GAMES: usize = 50_000;

/// A game of the tournament.
pub struct Pairing {
    pub set: usize,
    /// Which of the plan's entrants each player is.
    pub seats: Vec<usize>,
}

impl Pairing {
    pub fn key(&self, plan: &Plan) -> Key {
        let name = |&seat: &usize| plan.entrants[seat].contestant.name.clone();
        (self.set, self.seats.iter().map(name).collect())
    }
}

/// Every game, in the order of play. Within a set, a group plays once for each rotation of its seats.
pub fn pairings(plan: &Plan) -> anyhow::Result<Vec<Pairing>> {
    let (engines, players) = (plan.entrants.len(), plan.rules().player_count());
    let count = (0..players).fold(1, |ways, n| ways * (engines - n) as u128 / (n + 1) as u128);
    let games = count * (players * plan.sets) as u128;
    ensure!(
        games <= MOST_GAMES as u128,
        "{engines} engines in groups of {players} would play {games} games, and the most is \
         {MOST_GAMES}"
    );
    let mut groups = groups(engines, players);
    // Neighbours meet first, so that all have played about as much whenever a run is stopped.
    groups.sort_by_key(|group| group[players - 1] - group[0]);
    let mut pairings = Vec::new();
    for set in 0..plan.sets {
        for group in &groups {
            // Rotation alone would have the same engine follow another in every game.
            let mut seats = group.clone();
            if set % 2 == 1 {
                seats.reverse();
            }
            for _ in 0..players {
                pairings.push(Pairing { set, seats: seats.clone() });
                seats.rotate_right(1);
            }
        }
    }
    Ok(pairings)
}

/// Every choice of `size` out of `engines`, each in rising order.
fn groups(engines: usize, size: usize) -> Vec<Vec<usize>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_with = |last| {
        groups(last, size - 1).into_iter().map(move |mut group| {
            group.push(last);
            group
        })
    };
    (size - 1..engines).flat_map(ending_with).collect()
}
