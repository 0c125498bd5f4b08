//! The opening explorer.

use std::cmp::Reverse;

use axum::Json;
use axum::extract::{Query, State};
use halma_api::explorer::{Book, BookQuery, Canonical, Explored};
use halma_api::read::{read_player, read_start};
use halma_rules::{Action, Move, Position};
use halma_table::wire::Summary;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use crate::api::extract::Caller;
use crate::api::{App, Routes};
use crate::refusal::{Refusal, Result};
use crate::store::Whose;

const EXAMPLES: usize = 5;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(explore)).routes(routes!(read_book))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
struct ExplorerQuery {
    /// A rules string. The default is `halma`.
    rules: Option<String>,
    /// The default is the start.
    position: Option<String>,
    /// Only this account's public games.
    player: Option<String>,
    /// Only the caller's games, the private ones too.
    mine: Option<bool>,
    /// With `player` or `mine`, only the games played with this letter.
    side: Option<String>,
}

impl ExplorerQuery {
    async fn whose(&self, app: &App, caller: &Caller) -> Result<Whose> {
        let seat = self.side.as_deref().map(read_player).transpose()?;
        Ok(match (&self.player, self.mine == Some(true)) {
            (None, false) if seat.is_none() => Whose::Everyone,
            (None, true) => Whose::Person { user: caller.user()?.id, seat, with_private: true },
            (Some(name), false) => {
                Whose::Person { user: app.player(name).await?.id, seat, with_private: false }
            }
            _ => return Err(Refusal::ExplorerFields),
        })
    }
}

#[derive(Serialize, ToSchema)]
struct Exploration {
    #[serde(flatten)]
    explored: Explored,
    /// The latest game of each of the most played moves, newest first. It may be a mirror image.
    examples: Vec<Summary>,
}

/// A stored move, which need not be legal in `position` itself.
fn read_move(position: &Position, text: &str) -> Option<Move> {
    let cell = |coord| position.rules().board().cell(coord);
    match text.parse().ok()? {
        Action::Move(path) => Some(Move::new(cell(*path.first()?)?, cell(*path.last()?)?)),
        _ => Some(Move::PASS),
    }
}

/// What was played from a position or its mirror image, in the first 30 plies of the finished
/// public games.
#[utoipa::path(get, path = "/api/explorer", params(ExplorerQuery),
    responses((status = 200, description = "The moves", body = Exploration)))]
async fn explore(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<ExplorerQuery>,
) -> Result<Json<Exploration>> {
    let position = read_start(query.rules.as_deref(), query.position.as_deref())?;
    let whose = query.whose(&app, &caller).await?;
    app.require_fair_play(caller.id(), &[position]).await?;
    let mut counted = app.store.moves_from(Canonical::of(&position).key, whose).await?;
    counted.sort_by_key(|it| Reverse((it.tally.games, it.ended)));
    let ids: Vec<_> = counted.iter().take(EXAMPLES).map(|it| &it.game).collect();
    let tallies =
        counted.iter().filter_map(|it| Some((read_move(&position, &it.r#move)?, it.tally)));
    let explored = Explored::new(&position, tallies);
    let examples = app.summaries(&app.store.listed(&ids).await?, &caller);
    Ok(Json(Exploration { explored, examples }))
}

/// The moves that the engine's opening book has for a position.
#[utoipa::path(get, path = "/api/explorer/book", params(BookQuery),
    responses((status = 200, description = "The moves", body = Book)))]
async fn read_book(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<BookQuery>,
) -> Result<Json<Book>> {
    let position = query.position()?;
    app.require_fair_play(caller.id(), &[position]).await?;
    Ok(Json(Book::of(&position)))
}
