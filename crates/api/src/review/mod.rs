//! A game's review, as it is streamed, stored and tried again.

mod grading;
mod players;
mod reasons;
mod view;

use halma_rules::{Game, Move};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::grading::Grading;
pub(crate) use self::players::tenths;
pub use self::players::{Phase, PhaseAccuracy, PlayerReview};
pub use self::view::{GradedMove, Review};
use crate::positions::Moment;
use crate::read::read_action;
use crate::{Refusal, Result};

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ReviewEvent {
    /// `total` graded moves will follow.
    Start { id: String, rules: String, positions: Vec<Moment>, total: usize },
    /// One for each move, in order, once all are graded.
    Move(GradedMove),
    /// The whole review, now stored.
    Done(Review),
    Ping {
        /// How many moves have been graded, if that is news. A game is gone through from its end.
        #[serde(skip_serializing_if = "Option::is_none")]
        graded: Option<usize>,
    },
    Error {
        /// As in a problem.
        code: String,
        detail: String,
    },
}

impl ReviewEvent {
    pub fn start(id: &str, game: &Game) -> ReviewEvent {
        ReviewEvent::Start {
            id: id.into(),
            rules: game.rules().to_string(),
            positions: game.positions().iter().map(Moment::of).collect(),
            total: game.ply(),
        }
    }

    /// The events that end the stream of a review, which is worded.
    pub fn results(review: Review) -> impl Iterator<Item = ReviewEvent> {
        review.moves.clone().into_iter().map(ReviewEvent::Move).chain([ReviewEvent::Done(review)])
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Retry {
    /// From 0.
    ply: usize,
    /// To play in place of that ply's move.
    r#move: String,
}

impl Retry {
    /// The reviewed game up to that ply, and the move to try there.
    pub fn read(&self, mut game: Game) -> Result<(Game, Move)> {
        Refusal::NoSuchPly.unless(self.ply < game.ply())?;
        while game.ply() > self.ply {
            game.undo();
        }
        let tried = game.position().resolve(&read_action(&self.r#move)?)?;
        Ok((game, tried))
    }
}
