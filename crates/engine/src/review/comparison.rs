//! The move that was played beside the best one, each with its line.

use halma_rules::Position;

use crate::geometry::Geometry;
use crate::score::MOVE;
use crate::{Line, Score};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Comparison {
    /// The same as `played` if nothing was better.
    pub best: Line,
    pub played: Line,
}

impl Comparison {
    pub fn new(other: Line, played: Line) -> Comparison {
        // When all is lost every move scores alike, which makes none of them the best.
        let is_better = match (other.score, played.score) {
            (Score::Loss(later), Score::Loss(sooner)) => later >= sooner,
            _ => merit(&other) > merit(&played),
        };
        let is_other = is_better && other.moves[0] != played.moves[0];
        Comparison { best: if is_other { other } else { played.clone() }, played }
    }

    pub fn loss(&self) -> f64 {
        (self.best.winning_chance - self.played.winning_chance).max(0.0)
    }

    /// How many moves' worth of lead lie between the two, if their scores can be compared.
    pub fn gap(&self) -> Option<f64> {
        match (self.best.score, self.played.score) {
            (Score::Lead(best), Score::Lead(played)) => {
                Some(f64::from((best - played).max(0)) / f64::from(MOVE))
            }
            (Score::Win(sooner), Score::Win(later)) => {
                Some(f64::from(later.saturating_sub(sooner)))
            }
            _ => None,
        }
    }

    /// How many moves were wasted. Letting a forced win go, losing at once without need, or going
    /// backwards when the game is decided, costs at least one.
    pub fn waste(&self, position: &Position) -> f64 {
        let geometry = &Geometry::all(position.rules())[position.turn().index()];
        let gain = |line: &Line| geometry.gain(line.moves[0]);
        let retreats = self.is_decided() && gain(&self.played) < 0 && gain(&self.best) >= 0;
        let is_careless = matches!(
            (self.best.score, self.played.score),
            (Score::Win(_), Score::Lead(_) | Score::Loss(_)) | (Score::Lead(_), Score::Loss(1))
        );
        self.gap().unwrap_or(0.0).max(f64::from(retreats || is_careless))
    }

    /// Whether both moves leave the game all but won, or all but lost.
    pub fn is_decided(&self) -> bool {
        self.best.winning_chance < 0.02 || self.played.winning_chance > 0.98
    }
}

/// Orders lines from the worst to the best.
pub(super) fn merit(line: &Line) -> (f64, i32, i32) {
    match line.score {
        Score::Loss(moves) => (line.winning_chance, -1, moves as i32),
        Score::Lead(lead) => (line.winning_chance, 0, lead),
        Score::Win(moves) => (line.winning_chance, 1, -(moves as i32)),
    }
}
