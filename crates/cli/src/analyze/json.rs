//! A review as JSON.

use halma_api::review::PlayerReview;
use halma_engine::{Grade, Review};
use halma_rules::{Game, Player};
use serde::Serialize;

#[derive(Serialize)]
pub struct Summary {
    moves: Vec<GradedMove>,
    /// In turn order.
    accuracy: Vec<Option<f64>>,
    turning_points: Vec<usize>,
    players: Vec<PlayerReview>,
}

#[derive(Serialize)]
struct GradedMove {
    ply: usize,
    r#move: String,
    best: String,
    loss: f64,
    verdict: &'static str,
    chance: f64,
    reasons: Vec<String>,
    kinds: Vec<&'static str>,
}

impl Summary {
    pub fn of(game: &Game, review: &Review, own: Option<Player>) -> Summary {
        let players = game.rules().players().map(|player| PlayerReview::new(game, review, player));
        let players: Vec<_> = players.collect();
        let points = own.map_or_else(|| review.turning_points(), |it| review.turning_points_of(it));
        Summary {
            moves: review.grades().iter().map(GradedMove::of).collect(),
            accuracy: players.iter().map(|player| player.accuracy).collect(),
            turning_points: points.into_iter().map(Grade::ply).collect(),
            players,
        }
    }
}

impl GradedMove {
    fn of(grade: &Grade) -> GradedMove {
        GradedMove {
            ply: grade.ply(),
            r#move: grade.position().action(grade.played()).to_string(),
            best: grade.position().action(grade.best()).to_string(),
            loss: grade.loss(),
            verdict: grade.verdict().as_str(),
            chance: grade.winning_chance(),
            reasons: grade.remarks().iter().map(ToString::to_string).collect(),
            kinds: grade.remarks().iter().map(|remark| remark.kind().as_str()).collect(),
        }
    }
}
