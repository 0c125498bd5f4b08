//! Making, keeping and reading reviews.

use std::sync::{Arc, Mutex};

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use halma_engine::{Engine, Grade, Reviewer};
use halma_rules::{Game, Move, Record};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::review_view::{GradedMove, Review};
use super::stream::{Event, Outlet, stream};
use super::{Moves, promptly, read_action, sender};
use crate::api::description::Empty;
use crate::api::extract::{GamePath, Named, Post};
use crate::api::games::Moment;
use crate::api::{App, Routes};
use crate::hall::{Hall, Stop};
use crate::ids::UserId;
use crate::lock;
use crate::refusal::{Cause, Refusal, Result};

const ID_BYTES: usize = 12;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(review_game))
        .routes(routes!(review_moves))
        .routes(routes!(read_review))
        .routes(routes!(try_again))
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
enum ReviewEvent {
    /// `total` graded moves will follow.
    Start {
        id: String,
        rules: String,
        positions: Vec<Moment>,
        total: usize,
    },
    Move(GradedMove),
    Done(Review),
    Ping,
    Error {
        detail: String,
    },
}

impl Event for ReviewEvent {
    fn ping() -> Self {
        ReviewEvent::Ping
    }

    fn error(detail: String) -> Self {
        ReviewEvent::Error { detail }
    }
}

/// Reviews a game, unless it is still being played against another person.
#[utoipa::path(post, path = "/api/games/{id}/review", params(GamePath), request_body = Empty,
    responses((status = 200, description = "An event a line", body = ReviewEvent,
        content_type = "application/x-ndjson")))]
async fn review_game(State(app): State<App>, named: Result<Named>, post: Post) -> Result<Response> {
    let user = sender(&app.hall, &post)?;
    let table = app.hall.current(&named?.0).await?.table.clone();
    table.require_no_contest()?;
    review(app.hall, &post, user, table.game().clone()).await
}

/// Reviews any game, given by its moves.
#[utoipa::path(post, path = "/api/reviews", request_body = Moves, responses((status = 200,
    description = "An event a line", body = ReviewEvent, content_type = "application/x-ndjson")))]
async fn review_moves(State(app): State<App>, post: Post) -> Result<Response> {
    let user = sender(&app.hall, &post)?;
    review(app.hall, &post, user, post.body.parse::<Moves>()?.play()?).await
}

async fn review(hall: Arc<Hall>, post: &Post, user: UserId, game: Game) -> Result<Response> {
    let record = Record::new(&game).to_string();
    let id: String =
        Sha256::digest(&record)[..ID_BYTES].iter().map(|b| format!("{b:02x}")).collect();
    let stored = hall.store.review(&id).await?.map(|(_, json)| parse(&json)).transpose()?;
    if stored.is_none() {
        hall.require_fair_play(user, game.positions()).await?;
        hall.computers.admit(user)?;
        hall.limits.reviews.take(user)?;
    }
    stream(&hall.clone(), post.caller.address, |outlet| async move {
        let (rules, total) = (game.rules().to_string(), game.ply());
        let positions = game.positions().iter().map(Moment::of).collect();
        outlet.send(ReviewEvent::Start { id: id.clone(), rules, positions, total }).await;
        let review = if let Some(stored) = stored {
            for graded in &stored.moves {
                outlet.send(ReviewEvent::Move(graded.clone())).await;
            }
            stored
        } else {
            let review = Grader::new(&hall, user).review(id.clone(), &game, &outlet).await?;
            let json = serde_json::to_string(&review).map_err(Refusal::broken)?;
            hall.store.keep_review(&id, &record, &json).await?;
            review
        };
        outlet.send(ReviewEvent::Done(review)).await;
        Ok(())
    })
}

/// Takes a thread for one move at a time, so that long reviews hold nobody up.
struct Grader<'a> {
    hall: &'a Hall,
    user: UserId,
    /// A thread's own engine remembers other searches, which would change the grades.
    reviewer: Arc<Mutex<Option<Reviewer>>>,
}

impl Grader<'_> {
    fn new(hall: &Hall, user: UserId) -> Grader<'_> {
        Grader { hall, user, reviewer: Arc::default() }
    }

    async fn grade(&self, before: Game, played: Move) -> Result<(Grade, GradedMove)> {
        let (reviewer, index) = (self.reviewer.clone(), before.actions().len());
        let grade = move |_: &mut Engine, stop: Stop| {
            lock(&reviewer).get_or_insert_default().grade_until(&before, played, stop)
        };
        let grade = self.hall.computers.study(self.user, grade).await?;
        let graded = GradedMove::new(&grade, index);
        Ok((grade, graded))
    }

    async fn review(
        &self,
        id: String,
        game: &Game,
        outlet: &Outlet<ReviewEvent>,
    ) -> Result<Review> {
        let (mut grades, mut moves) = (Vec::new(), Vec::new());
        for (before, played) in halma_engine::Review::turns(game) {
            let (grade, graded) = self.grade(before, played).await?;
            outlet.send(ReviewEvent::Move(graded.clone())).await;
            grades.push(grade);
            moves.push(graded);
        }
        Ok(Review::new(id, game, &grades.into_iter().collect(), moves))
    }
}

fn parse(json: &str) -> Result<Review> {
    serde_json::from_str(json).map_err(Refusal::broken)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ReviewPath {
    /// The review's name.
    id: String,
}

impl ReviewPath {
    /// The game's record, and the review's JSON.
    async fn find(&self, hall: &Hall) -> Result<(String, String)> {
        let missing = Cause::NotFound.because("There is no such review. Check the link.");
        // PostgreSQL would take some other text, such as a NUL, for a fault.
        let is_name = self.id.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_name { hall.store.review(&self.id).await?.ok_or(missing) } else { Err(missing) }
    }
}

/// A stored review.
#[utoipa::path(get, path = "/api/reviews/{id}", params(ReviewPath),
    responses((status = 200, description = "The review", body = Review)))]
async fn read_review(State(app): State<App>, Path(path): Path<ReviewPath>) -> Result<Json<Review>> {
    parse(&path.find(&app.hall).await?.1).map(Json)
}

#[derive(Deserialize, ToSchema)]
struct Retry {
    ply: usize,
    /// To play in place of that ply's move.
    r#move: String,
}

/// Grades another move in place of one that was played.
#[utoipa::path(post, path = "/api/reviews/{id}/try", params(ReviewPath), request_body = Retry,
    responses((status = 200, description = "The grade", body = GradedMove)))]
async fn try_again(
    State(App { hall, .. }): State<App>,
    Path(path): Path<ReviewPath>,
    post: Post,
) -> Result<Json<GradedMove>> {
    let user = sender(&hall, &post)?;
    let record: Record = path.find(&hall).await?.0.parse().map_err(Refusal::broken)?;
    let (retry, mut before) = (post.body.parse::<Retry>()?, record.game().clone());
    Cause::Invalid.unless(retry.ply < before.ply(), "The game has no such ply.")?;
    while before.ply() > retry.ply {
        before.undo();
    }
    let tried =
        before.position().resolve(&read_action(&retry.r#move)?).map_err(Refusal::invalid)?;
    hall.require_fair_play(user, &[*before.position()]).await?;
    Ok(Json(promptly(Grader::new(&hall, user).grade(before, tried)).await?.1))
}
