//! What a review says of each player's whole game.

use std::collections::BTreeMap;

use halma_engine::{Grade, Review, Verdict};
use halma_rules::{Game, Player};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::explorer::{WIN_POINTS, opening, points};

const OPENING_ROUNDS: u32 = 8;
/// How many of a player's moves name their opening.
const OPENING_MOVES: usize = 2;

/// `opening` is the first 8 rounds, and `race` begins once the player has passed all the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Opening,
    Middle,
    Race,
}

impl Phase {
    fn of(grade: &Grade) -> Phase {
        match grade.position().round() {
            _ if grade.is_in_race() => Phase::Race,
            ..=OPENING_ROUNDS => Phase::Opening,
            _ => Phase::Middle,
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct PhaseAccuracy {
    pub phase: Phase,
    pub moves: u32,
    /// From 0 to 100.
    pub accuracy: f64,
}

impl PhaseAccuracy {
    /// Joins those of the same phase.
    pub(crate) fn join(parts: impl Iterator<Item = PhaseAccuracy>) -> Vec<PhaseAccuracy> {
        let mut sums: BTreeMap<Phase, (u32, f64)> = BTreeMap::new();
        for PhaseAccuracy { phase, moves, accuracy } in parts.filter(|part| part.moves > 0) {
            let (count, sum) = sums.entry(phase).or_default();
            (*count, *sum) = (count.saturating_add(moves), *sum + accuracy * f64::from(moves));
        }
        let mean = |(phase, (moves, sum)): (_, (u32, f64))| PhaseAccuracy {
            phase,
            moves,
            accuracy: tenths(sum / f64::from(moves)),
        };
        sums.into_iter().map(mean).collect()
    }
}

/// A kind of fault that a player made.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Lesson {
    /// As in a reason.
    pub kind: String,
    /// How many of the player's moves have it as their first reason.
    pub count: usize,
    /// That of the worst of them.
    pub ply: usize,
}

/// Reviews that release 0.1.0 made have nothing in the fields from `turning_points` on.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct PlayerReview {
    #[schema(required)]
    pub player: char,
    /// From 0 to 100, or null for a player who never moved.
    #[schema(required)]
    pub accuracy: Option<f64>,
    #[schema(required)]
    pub inaccuracies: usize,
    #[schema(required)]
    pub mistakes: usize,
    #[schema(required)]
    pub blunders: usize,
    /// The plies of the player's own that there is most to learn from, in order.
    #[schema(required)]
    pub turning_points: Vec<usize>,
    /// The three kinds of fault that cost most, the dearest first.
    #[schema(required)]
    pub lessons: Vec<Lesson>,
    /// How many of the player's moves have each kind of first reason.
    #[schema(required)]
    pub faults: BTreeMap<String, u32>,
    #[schema(required)]
    pub phases: Vec<PhaseAccuracy>,
    /// The player's first two moves from the usual start. Mirror images are written alike.
    #[schema(required)]
    pub opening: Option<String>,
    /// 1 for a win, 0 for a loss, and an even share for a draw.
    #[schema(required)]
    pub score: Option<f64>,
}

impl PlayerReview {
    pub fn new(game: &Game, review: &Review, player: Player) -> PlayerReview {
        let own = || review.grades().iter().filter(|grade| grade.position().turn() == player);
        let mut faults = BTreeMap::new();
        for remark in own().filter_map(|grade| grade.remarks().first()) {
            *faults.entry(remark.kind().as_str().into()).or_default() += 1;
        }
        let phase =
            |grade| PhaseAccuracy { phase: Phase::of(grade), moves: 1, accuracy: grade.accuracy() };
        let lessons = review.lessons(player).into_iter().map(|lesson| Lesson {
            kind: lesson.kind.as_str().into(),
            count: lesson.count,
            ply: lesson.example.ply(),
        });
        PlayerReview {
            player: player.letter(),
            accuracy: review.accuracy(player).map(tenths),
            inaccuracies: review.count(player, Verdict::Inaccuracy),
            mistakes: review.count(player, Verdict::Mistake),
            blunders: review.count(player, Verdict::Blunder),
            turning_points: review.turning_points_of(player).into_iter().map(Grade::ply).collect(),
            lessons: lessons.collect(),
            faults,
            phases: PhaseAccuracy::join(own().map(phase)),
            opening: opening(game, player, OPENING_MOVES),
            score: points(game, player).map(|points| points as f64 / WIN_POINTS as f64),
        }
    }
}

pub(crate) fn tenths(exact: f64) -> f64 {
    (exact * 10.0).round() / 10.0
}
