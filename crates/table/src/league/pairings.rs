//! Who meets whom: every group of as many entrants as the game has players.

/// One game of a league.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Counted from 0. In each set, every group plays once for each rotation of its seats.
    pub set: usize,
    /// Which entrant each player is.
    pub seats: Vec<usize>,
}

/// How many games [`round_robin`] gives. Ask this first, as they can be far too many.
pub fn round_robin_size(entrants: usize, players: usize, sets: usize) -> u128 {
    let choose =
        |ways: u128, n| ways.saturating_mul(entrants.saturating_sub(n) as u128) / (n + 1) as u128;
    (0..players).fold(1, choose).saturating_mul(players as u128 * sets as u128)
}

/// Every game of a round robin, in the order of play.
pub fn round_robin(entrants: usize, players: usize, sets: usize) -> Vec<Pairing> {
    let mut groups = groups(entrants, players);
    // Neighbours meet first, so that all have played about as much at any time.
    groups.sort_by_key(|group| group.last().map(|last| last - group[0]));
    pairings(&groups, sets)
}

/// Every game of a gauntlet: each candidate against every group of the fixed opponents.
pub fn gauntlet(
    candidates: &[usize],
    fixed: &[usize],
    players: usize,
    sets: usize,
) -> Vec<Pairing> {
    let mut meetings = Vec::new();
    for rivals in groups(fixed.len(), players - 1) {
        for &candidate in candidates {
            let mut group: Vec<usize> = rivals.iter().map(|&rival| fixed[rival]).collect();
            group.insert(group.partition_point(|&rival| rival < candidate), candidate);
            meetings.push(group);
        }
    }
    pairings(&meetings, sets)
}

fn pairings(groups: &[Vec<usize>], sets: usize) -> Vec<Pairing> {
    let mut pairings = Vec::new();
    for set in 0..sets {
        for group in groups {
            // Rotation alone would have the same entrant follow another in every game.
            let mut seats = group.clone();
            if set % 2 == 1 {
                seats.reverse();
            }
            for _ in group {
                pairings.push(Pairing { set, seats: seats.clone() });
                seats.rotate_right(1);
            }
        }
    }
    pairings
}

/// Every choice of `size` out of `entrants`, each in rising order.
fn groups(entrants: usize, size: usize) -> Vec<Vec<usize>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_with = |last| {
        groups(last, size - 1).into_iter().map(move |mut group| {
            group.push(last);
            group
        })
    };
    (size - 1..entrants).flat_map(ending_with).collect()
}
