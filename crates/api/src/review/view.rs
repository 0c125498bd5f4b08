//! A review as it is stored, and once it is worded, as the API gives it.

use halma_engine::Grade;
use halma_rules::{Game, Rules};
use halma_table::study::open_place;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PlayerReview;
use super::reasons::Reason;
use crate::Words;
use crate::positions::{Moment, written};

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct GradedMove {
    /// From 0.
    ply: usize,
    /// The move is played in `positions[index]`, and leads to the next.
    index: usize,
    player: char,
    round: u32,
    /// With its path.
    r#move: String,
    /// The same as `move` if nothing was better.
    best: String,
    /// How play might go on, starting with `best`.
    line: Vec<String>,
    /// The winning chance given away, from 0 to 1.
    loss: f64,
    /// `best`, `good`, `inaccuracy`, `mistake` or `blunder`.
    verdict: String,
    /// The winning chance of the mover's side after the move. Graph it for two sides, and else
    /// `progress`.
    chance: f64,
    /// The place that `chance` and `loss` are about: 1, until a side has finished.
    #[serde(default = "first_place")]
    #[schema(required)]
    open_place: usize,
    /// The weightiest first.
    reasons: Vec<Reason>,
}

fn first_place() -> usize {
    1
}

impl GradedMove {
    pub fn new(grade: &Grade, index: usize) -> GradedMove {
        let position = grade.position();
        GradedMove {
            ply: grade.ply(),
            index,
            player: position.turn().letter(),
            round: position.round(),
            r#move: position.action(grade.played()).to_string(),
            best: position.action(grade.best()).to_string(),
            line: written(*position, grade.line()),
            loss: grade.loss(),
            verdict: grade.verdict().to_string(),
            chance: grade.winning_chance(),
            open_place: open_place(position),
            reasons: grade.remarks().iter().filter_map(|why| Reason::new(position, why)).collect(),
        }
    }

    pub fn worded(mut self, rules: &Rules, words: &dyn Words) -> GradedMove {
        for reason in &mut self.reasons {
            reason.word(words, rules.board().shape());
        }
        self
    }
}

/// The grades of a whole game. No name is kept with them.
// Stored reviews are read as this, so a new field needs a default.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Review {
    /// It follows from the moves.
    id: String,
    pub rules: String,
    /// The start, then one after each of the game's moves, resignations included.
    positions: Vec<Moment>,
    pub moves: Vec<GradedMove>,
    players: Vec<PlayerReview>,
    /// The plies that there is most to learn from, in order.
    turning_points: Vec<usize>,
}

impl Review {
    pub fn new(id: String, game: &Game, whole: &halma_engine::Review) -> Review {
        let turns = game.actions().iter().enumerate().filter(|(_, action)| action.is_turn());
        let moves = turns.zip(whole.grades()).map(|((at, _), grade)| GradedMove::new(grade, at));
        let players = game.rules().players().map(|it| PlayerReview::new(game, whole, it));
        Review {
            id,
            rules: game.rules().to_string(),
            positions: game.positions().iter().map(Moment::of).collect(),
            moves: moves.collect(),
            players: players.collect(),
            turning_points: whole.turning_points().iter().map(|grade| grade.ply()).collect(),
        }
    }

    pub fn worded(self, rules: &Rules, words: &dyn Words) -> Review {
        Review {
            moves: self.moves.into_iter().map(|graded| graded.worded(rules, words)).collect(),
            ..self
        }
    }
}
