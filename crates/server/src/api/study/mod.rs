//! The routes for learning the game, as `docs/study-api.md` describes them.

mod analysis;
mod hint;
mod positions;
mod puzzles;
mod records;
mod review_view;
mod reviews;
mod solitaire;
mod stream;

use std::time::Duration;

use halma_rules::{Action, Game, Move, Position};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Routes;
use super::extract::Post;
use super::new_game::{read_position, read_rules};
use crate::hall::Hall;
use crate::ids::UserId;
use crate::refusal::{Cause, Refusal, Result};

/// How long a request that is not a stream waits for the engine.
const PATIENCE: Duration = Duration::from_secs(12);

pub fn routes() -> Routes {
    Routes::new()
        .merge(analysis::routes())
        .merge(hint::routes())
        .merge(positions::routes())
        .merge(puzzles::routes())
        .merge(records::routes())
        .merge(reviews::routes())
        .merge(solitaire::routes())
}

/// A game as its moves.
#[derive(Deserialize, ToSchema)]
struct Moves {
    /// A rules string. The default is `halma`.
    rules: Option<String>,
    /// The first position. The default is the start.
    position: Option<String>,
    /// As in a record.
    #[serde(default)]
    moves: Vec<String>,
}

impl Moves {
    fn play(&self) -> Result<Game> {
        let mut game = Game::new(read_start(self.rules.as_deref(), self.position.as_deref())?);
        for (number, text) in (1..).zip(&self.moves) {
            let refused = |why| Cause::Invalid.because(format!("Move {number} is refused: {why}."));
            game.apply(&read_action(text)?).map_err(refused)?;
        }
        Ok(game)
    }
}

fn read_start(rules: Option<&str>, position: Option<&str>) -> Result<Position> {
    let rules = read_rules(rules)?;
    Ok(read_position(rules, position)?.unwrap_or(rules.start()))
}

fn read_action(text: &str) -> Result<Action> {
    text.parse().map_err(Refusal::invalid)
}

/// Who sent a request, which counts towards their limit.
fn sender(hall: &Hall, post: &Post) -> Result<UserId> {
    let user = post.caller.user()?.id;
    hall.limits.actions.take(user).map(|()| user)
}

/// A line's moves with their paths, as far as they are legal one after the other.
fn written(mut position: Position, line: &[Move]) -> Vec<String> {
    let write = |&played: &Move| {
        let action = position.action(played);
        position.play(played).ok().map(|()| action.to_string())
    };
    line.iter().map_while(write).collect()
}

/// Gives up on engine work for which the games leave no thread.
async fn promptly<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let busy =
        Cause::Unavailable.because("The computer is busy with games. Try again in a moment.");
    tokio::time::timeout(PATIENCE, work).await.unwrap_or(Err(busy))
}
