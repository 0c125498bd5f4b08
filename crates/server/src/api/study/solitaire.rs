//! The shortest crossings of the empty board: each person's, and the best known.

use std::collections::HashMap;

use axum::Json;
use axum::extract::State;
use halma_rules::Reason;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Moves, sender};
use crate::api::extract::{Caller, Post};
use crate::api::{App, Routes};
use crate::refusal::{Cause, Result};

/// The fewest moves that the solver has found, as `docs/figures.md` records them.
const BEST_KNOWN: [(&str, usize); 5] = [
    ("halma,players=1", 27),
    ("halma,size=8,players=1", 18),
    ("halma,size=16,players=1", 45),
    ("chinese-checkers,players=1", 27),
    ("chinese-checkers,players=1,pieces=15", 31),
];

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_crossings, enter_crossing))
}

#[derive(Serialize, ToSchema)]
struct SolitaireBoard {
    rules: &'static str,
    /// The fewest moves known.
    best_known: usize,
    /// The caller's fewest.
    #[schema(required)]
    best: Option<usize>,
    /// The moves of the caller's best crossing.
    #[schema(required)]
    moves: Option<Vec<String>>,
}

impl SolitaireBoard {
    fn new((rules, best_known): (&'static str, usize), own: &HashMap<String, Vec<String>>) -> Self {
        let moves = own.get(rules).cloned();
        SolitaireBoard { rules, best_known, best: moves.as_ref().map(Vec::len), moves }
    }
}

#[derive(Serialize, ToSchema)]
struct Solitaire {
    boards: Vec<SolitaireBoard>,
}

/// The boards of solitaire, with the caller's best and the best known.
#[utoipa::path(get, path = "/api/solitaire",
    responses((status = 200, description = "The boards", body = Solitaire)))]
async fn list_crossings(State(app): State<App>, caller: Caller) -> Result<Json<Solitaire>> {
    let own = match caller.id() {
        Some(user) => app.hall.store.crossings(user).await?,
        None => HashMap::new(),
    };
    Ok(Json(Solitaire { boards: BEST_KNOWN.map(|board| SolitaireBoard::new(board, &own)).into() }))
}

#[derive(Serialize, ToSchema)]
struct Crossing {
    #[serde(flatten)]
    board: SolitaireBoard,
    /// Whether this crossing is the caller's new best.
    improved: bool,
}

/// Enters a whole crossing, and keeps it if it is the caller's shortest.
#[utoipa::path(post, path = "/api/solitaire", request_body = Moves,
    responses((status = 200, description = "The board", body = Crossing)))]
async fn enter_crossing(State(App { hall, .. }): State<App>, post: Post) -> Result<Json<Crossing>> {
    let user = sender(&hall, &post)?;
    let game = post.body.parse::<Moves>()?.play()?;
    let rules = game.rules().to_string();
    let unlisted =
        Cause::Invalid.because("Scores are kept for the rules that /api/solitaire lists.");
    let board = BEST_KNOWN.into_iter().find(|(listed, _)| *listed == rules).ok_or(unlisted)?;
    let has_arrived = game.outcome().is_some_and(|outcome| outcome.reason() == Reason::Arrived);
    let is_whole = has_arrived && *game.start() == game.rules().start();
    Cause::Invalid.unless(is_whole, "A crossing goes from the usual start to a full goal.")?;
    let moves: Vec<String> = game.actions().iter().map(ToString::to_string).collect();
    let improved = hall.store.keep_crossing(user, &rules, &moves).await?;
    let board = SolitaireBoard::new(board, &hall.store.crossings(user).await?);
    Ok(Json(Crossing { board, improved }))
}
