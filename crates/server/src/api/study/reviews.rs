//! Making, keeping and reading reviews.

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use halma_api::insights::{Insights, Performances};
use halma_api::read::Moves;
use halma_api::review::{GradedMove, Grading, Retry, Review, ReviewEvent};
use halma_engine::{Engine, Reviewer};
use halma_rules::{Game, Record};
use halma_table::UserId;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::stream::{Event, EventSender, stream};
use super::{sender, unless_busy};
use crate::api::description::Empty;
use crate::api::extract::{GamePath, Named, Post};
use crate::api::language::Words;
use crate::api::{App, Routes};
use crate::refusal::{Refusal, Result};
use crate::services::Turn;
use crate::store::StoredReview;

const ID_BYTES: usize = 12;
/// Part of every id. Change it with the way of grading, so that games get new reviews, while the
/// old ones stay under their ids.
const EDITION: &str = "2";

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(review_game))
        .routes(routes!(review_moves))
        .routes(routes!(read_review))
        .routes(routes!(try_again))
        .routes(routes!(sum_up))
}

impl Event for ReviewEvent {
    fn ping() -> Self {
        ReviewEvent::Ping { graded: None }
    }

    fn error(code: String, detail: String) -> Self {
        ReviewEvent::Error { code, detail }
    }
}

/// Reviews a game, unless it is still being played against another person.
#[utoipa::path(post, path = "/api/games/{id}/review", params(GamePath), request_body = Empty,
    responses((status = 200, description = "An event a line", body = ReviewEvent,
        content_type = "application/x-ndjson")))]
async fn review_game(State(app): State<App>, named: Result<Named>, post: Post) -> Result<Response> {
    let user = sender(&app, &post)?;
    let table = app.games.current(&named?.0).await?.table.clone();
    table.require_no_contest()?;
    review(app, &post, user, table.game().clone()).await
}

/// Reviews any game, given by its moves.
#[utoipa::path(post, path = "/api/reviews", request_body = Moves, responses((status = 200,
    description = "An event a line", body = ReviewEvent, content_type = "application/x-ndjson")))]
async fn review_moves(State(app): State<App>, post: Post) -> Result<Response> {
    let user = sender(&app, &post)?;
    review(app, &post, user, post.body.parse::<Moves>()?.play()?).await
}

async fn review(app: App, post: &Post, user: UserId, game: Game) -> Result<Response> {
    let record = Record::new(&game).to_string();
    let hash = Sha256::new_with_prefix(EDITION).chain_update(&record).finalize();
    let id: String = hash[..ID_BYTES].iter().map(|b| format!("{b:02x}")).collect();
    let stored = app.store.review(&id).await?.map_or(Ok(None), |stored| parse(&stored.json))?;
    if stored.is_none() {
        app.require_fair_play(user, game.positions()).await?;
        app.engines.admit(user)?;
        app.limits.reviews.take(user)?;
        app.store.begin_review(&id, &record).await?;
    }
    let words = post.caller.words();
    stream(&app.clone(), &post.caller, |events| async move {
        events.send(ReviewEvent::start(&id, &game)).await;
        let review = match stored {
            Some(stored) => stored,
            None => make(&app, user, id, &game, &events).await?,
        };
        for event in ReviewEvent::results(review.worded(game.rules(), words)) {
            events.send(event).await;
        }
        Ok(())
    })
}

/// Takes a thread for one move at a time, so that long reviews hold nobody up. A thread's own
/// engine remembers other searches, which would change the grades.
async fn make(
    app: &App,
    user: UserId,
    id: String,
    game: &Game,
    events: &EventSender<ReviewEvent>,
) -> Result<Review> {
    let mut grading = Grading::new(Reviewer::new(), game);
    for _ in 0..game.ply() {
        let step = move |_: &mut Engine, turn: Turn| grading.step(turn.stop);
        grading = app.engines.study(user, step).await?;
        events.offer(grading.progress());
    }
    let review = grading.finish(id.clone(), game);
    let json = serde_json::to_string(&review).map_err(Refusal::broken)?;
    app.store.finish_review(&id, &json).await?;
    Ok(review)
}

/// Nothing, if the review is unfinished.
fn parse(json: &str) -> Result<Option<Review>> {
    serde_json::from_str(json).map_err(Refusal::broken)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ReviewPath {
    /// The review's name.
    id: String,
}

impl ReviewPath {
    async fn find(&self, app: &App) -> Result<StoredReview> {
        // PostgreSQL would take some other text, such as a NUL, for a fault.
        let is_name = self.id.bytes().all(|byte| byte.is_ascii_hexdigit());
        let found = if is_name { app.store.review(&self.id).await? } else { None };
        found.ok_or(Refusal::NoSuchReview)
    }
}

/// A finished review.
#[utoipa::path(get, path = "/api/reviews/{id}", params(ReviewPath),
    responses((status = 200, description = "The review", body = Review)))]
async fn read_review(
    State(app): State<App>,
    Path(path): Path<ReviewPath>,
    Words(words): Words,
) -> Result<Json<Review>> {
    let review = parse(&path.find(&app).await?.json)?.ok_or(Refusal::NoSuchReview)?;
    let rules = review.rules.parse().map_err(Refusal::broken)?;
    Ok(Json(review.worded(&rules, words)))
}

/// Grades another move in place of one that was played, from the review's `start` event on.
#[utoipa::path(post, path = "/api/reviews/{id}/try", params(ReviewPath), request_body = Retry,
    responses((status = 200, description = "The grade", body = GradedMove)))]
async fn try_again(
    State(app): State<App>,
    Path(path): Path<ReviewPath>,
    post: Post,
) -> Result<Json<GradedMove>> {
    let user = sender(&app, &post)?;
    let record: Record = path.find(&app).await?.game.parse().map_err(Refusal::broken)?;
    let (before, tried) = post.body.parse::<Retry>()?.read(record.game().clone())?;
    app.require_fair_play(user, &[*before.position()]).await?;
    let grade = move |_: &mut Engine, turn: Turn| {
        let grade = Reviewer::new().grade_until(&before, tried, turn.stop)?;
        Some(GradedMove::new(&grade, before.actions().len()))
    };
    let graded = unless_busy(app.engines.study(user, grade)).await?;
    Ok(Json(graded.worded(record.game().rules(), post.caller.words())))
}

/// What one player's games have in common, from their reviews.
#[utoipa::path(post, path = "/api/insights", request_body = Performances,
    responses((status = 200, description = "The sums", body = Insights)))]
async fn sum_up(State(app): State<App>, post: Post) -> Result<Json<Insights>> {
    sender(&app, &post)?;
    Ok(Json(Insights::of(&post.body.parse()?)))
}
