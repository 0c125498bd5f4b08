//! Ratings from a tournament's games: the Bradley-Terry model, on the Elo scale.

use std::collections::BTreeMap;

use crate::matches::Estimate;

const ELO: f64 = 400.0 / std::f64::consts::LN_10;
/// Before any game, ratings are taken to be spread so widely. It keeps a clean sweep's finite.
const PRIOR_SPREAD: f64 = 1000.0 / ELO;
const PRIOR_PRECISION: f64 = 1.0 / (PRIOR_SPREAD * PRIOR_SPREAD);
const MOST_SWEEPS: usize = 10_000;
/// Standard deviations, for 95%.
const INTERVAL: f64 = 1.96;

/// For each entrant and each rival: the games between them, and the entrant's points from those.
#[derive(Default)]
pub struct Meetings(BTreeMap<usize, BTreeMap<usize, (f64, f64)>>);

impl Meetings {
    /// Adds a game, given each side's entrant and place. All its pairs weigh one game a side.
    pub fn add(&mut self, sides: &[(usize, usize)]) {
        let weight = 1.0 / (sides.len() as f64 - 1.0);
        for &(own, place) in sides {
            for &(rival, theirs) in sides.iter().filter(|side| side.0 != own) {
                let (games, points) = self.0.entry(own).or_default().entry(rival).or_default();
                *games += weight;
                *points += weight * (1.0 + f64::from(theirs.cmp(&place) as i8)) / 2.0;
            }
        }
    }

    /// The rating of each entrant who has a game, with a mean of 0.
    pub fn ratings(&self) -> BTreeMap<usize, Estimate> {
        let entrants: Vec<usize> = self.0.keys().copied().collect();
        let index = |entrant: usize| entrants.partition_point(|&other| other < entrant);
        let results = self.0.values().map(|rivals| {
            rivals.iter().map(|(&rival, &(games, points))| (index(rival), games, points)).collect()
        });
        let results: Vec<Results> = results.collect();
        let strengths = likeliest(&results);
        let covariance = inverse(information(&results, &strengths));
        // Only differences are known, so each is taken from the mean of all.
        let mean = |row: &[f64]| row.iter().sum::<f64>() / row.len() as f64;
        let with_mean: Vec<f64> = covariance.iter().map(|row| mean(row)).collect();
        let estimate = |own: usize| {
            let variance = covariance[own][own] - 2.0 * with_mean[own] + mean(&with_mean);
            let (value, reach) = (strengths[own], INTERVAL * variance.sqrt());
            Estimate { value, low: value - reach, high: value + reach }.map(|it| it * ELO)
        };
        entrants.iter().enumerate().map(|(own, &entrant)| (entrant, estimate(own))).collect()
    }
}

/// One entrant's: each rival, the games with them, and the points from those.
type Results = Vec<(usize, f64, f64)>;

fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// Newton's method, for one entrant at a time.
fn likeliest(results: &[Results]) -> Vec<f64> {
    let mut strengths = vec![0.0; results.len()];
    for _ in 0..MOST_SWEEPS {
        let mut largest_step: f64 = 0.0;
        for (own, rivals) in results.iter().enumerate() {
            let (mut slope, mut curvature) = (-PRIOR_PRECISION * strengths[own], PRIOR_PRECISION);
            for &(rival, games, points) in rivals {
                let chance = expected(strengths[own] - strengths[rival]);
                slope += points - games * chance;
                curvature += games * chance * (1.0 - chance);
            }
            let step = (slope / curvature).clamp(-1.0, 1.0);
            strengths[own] += step;
            largest_step = largest_step.max(step.abs());
        }
        let mean = strengths.iter().sum::<f64>() / strengths.len() as f64;
        strengths.iter_mut().for_each(|strength| *strength -= mean);
        if largest_step < 1e-6 {
            break;
        }
    }
    strengths
}

/// How sharply the likelihood falls away from these strengths.
fn information(results: &[Results], strengths: &[f64]) -> Vec<Vec<f64>> {
    let row = |(own, rivals): (usize, &Results)| {
        let mut row = vec![0.0; results.len()];
        row[own] = PRIOR_PRECISION;
        for &(rival, games, _) in rivals {
            let chance = expected(strengths[own] - strengths[rival]);
            row[rival] = -games * chance * (1.0 - chance);
            row[own] -= row[rival];
        }
        row
    };
    results.iter().enumerate().map(row).collect()
}

/// Gauss-Jordan in place. A positive definite matrix needs no choice of pivots.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for index in 0..matrix.len() {
        let mut pivots = std::mem::take(&mut matrix[index]);
        let pivot = std::mem::replace(&mut pivots[index], 1.0);
        pivots.iter_mut().for_each(|value| *value /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[index]);
            row.iter_mut().zip(&pivots).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        matrix[index] = pivots;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::{ELO, Meetings, expected};

    #[test]
    fn three_games_in_four_are_191_elo() {
        let mut meetings = Meetings::default();
        (0..400).for_each(|game| meetings.add(&[(7, 1 + 2 * usize::from(game % 4 == 0)), (3, 2)]));
        let ratings = meetings.ratings();
        assert!((ratings[&7].value - ratings[&3].value - 190.8).abs() < 0.2);
        // Each is half of the difference, whose deviation is 1 / sqrt(400 * 3/4 * 1/4).
        assert!((ratings[&7].high - ratings[&7].value - 0.98 * ELO / 75f64.sqrt()).abs() < 0.1);
    }

    #[test]
    fn a_clean_sweep_is_finite_and_no_game_is_no_rating() {
        let mut meetings = Meetings::default();
        assert!(meetings.ratings().is_empty());
        (0..10).for_each(|_| meetings.add(&[(0, 1), (1, 2), (2, 2)]));
        let ratings = meetings.ratings();
        assert!((200.0..1000.0).contains(&ratings[&0].value));
        assert!((ratings[&1].value - ratings[&2].value).abs() < 0.1);
    }

    #[test]
    fn the_interval_holds_the_truth_about_19_times_in_20() {
        let (truth, mut misses) = ([-200.0, -50.0, 0.0, 250.0], 0);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..250 {
            let mut meetings = Meetings::default();
            for (one, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].repeat(20) {
                let wins = random.random_bool(expected((truth[one] - truth[other]) / ELO));
                meetings.add(&[(one, if wins { 1 } else { 3 }), (other, 2)]);
            }
            let ratings = meetings.ratings();
            misses +=
                (0..4).filter(|n| !(ratings[n].low..ratings[n].high).contains(&truth[*n])).count();
        }
        assert!((25..=75).contains(&misses), "{misses} of 1000");
    }
}
