//! What a page needs of the rules, since it knows none itself.

use axum::Json;
use axum::extract::Query;
use halma_rules::{Action, CellSet, Coord, IllegalKind, Position, Shape};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::new_game::{read_position, read_rules};
use crate::refusal::{Result, sentence};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(read_board)).routes(routes!(check_move))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct BoardQuery {
    /// A rules string. The default is `halma`.
    rules: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum BoardShape {
    Square,
    Star,
}

#[derive(Serialize, ToSchema)]
struct Camps {
    player: char,
    home: Vec<String>,
    goal: Vec<String>,
    /// The cells where this player's moves may not end.
    barred: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct Board {
    /// In canonical form.
    rules: String,
    /// `halma` or `chinese-checkers`.
    game: &'static str,
    shape: BoardShape,
    /// How many ranks and files there are.
    size: usize,
    start: String,
    /// How many each player has.
    pieces: usize,
    /// The last round in which a piece may be at home.
    #[schema(required)]
    deadline: Option<u32>,
    /// The last round before a draw.
    limit: u32,
    /// The cells' names, in the order of a position string.
    ranks: Vec<Vec<String>>,
    players: Vec<Camps>,
}

/// The board and the camps under some rules.
#[utoipa::path(get, path = "/api/board", params(BoardQuery),
    responses((status = 200, description = "The board", body = Board)))]
async fn read_board(Query(query): Query<BoardQuery>) -> Result<Json<Board>> {
    let rules = read_rules(query.rules.as_deref())?;
    let board = rules.board();
    let name = |cell| board.coord(cell).to_string();
    let names = |set: CellSet| board.cells().filter(|&cell| set.contains(cell)).map(name).collect();
    let camps = rules.players().map(|player| Camps {
        player: player.letter(),
        home: names(rules.home(player)),
        goal: names(rules.goal(player)),
        barred: names(board.all() - rules.may_end(player)),
    });
    Ok(Json(Board {
        rules: rules.to_string(),
        game: rules.name(),
        shape: match board.shape() {
            Shape::Square => BoardShape::Square,
            Shape::Star => BoardShape::Star,
        },
        size: board.size(),
        start: rules.start().to_string(),
        pieces: rules.piece_count(),
        deadline: rules.deadline(),
        limit: rules.limit(),
        ranks: board.ranks().map(|rank| rank.iter().copied().map(name).collect()).collect(),
        players: camps.collect(),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct CheckQuery {
    /// A rules string. The default is `halma`.
    rules: Option<String>,
    /// The default is the start.
    position: Option<String>,
    /// A move, a path, or the cell of a piece to pick up.
    r#move: String,
}

#[derive(Serialize, ToSchema)]
struct Check {
    legal: bool,
    /// Why not, in a sentence.
    #[schema(required)]
    why: Option<String>,
}

/// Whether a move is legal, and if not, why.
#[utoipa::path(get, path = "/api/check", params(CheckQuery),
    responses((status = 200, description = "The verdict", body = Check)))]
async fn check_move(Query(query): Query<CheckQuery>) -> Result<Json<Check>> {
    let rules = read_rules(query.rules.as_deref())?;
    let position = read_position(rules, query.position.as_deref())?.unwrap_or(rules.start());
    let why = match (query.r#move.parse(), query.r#move.parse::<Action>()) {
        (Ok(cell), _) => why_stuck(&position, cell),
        (_, Ok(action)) => position.resolve(&action).err().map(sentence),
        (_, Err(error)) => Some(sentence(error)),
    };
    Ok(Json(Check { legal: why.is_none(), why }))
}

/// Why the piece on a cell cannot be picked up, if it cannot.
fn why_stuck(position: &Position, coord: Coord) -> Option<String> {
    // A move to nowhere is refused for that only if all is well with its origin.
    let refused = position.resolve(&Action::Move(vec![coord, coord])).err()?;
    if refused.kind() != IllegalKind::GoesNowhere {
        return Some(sentence(refused));
    }
    let board = position.rules().board();
    let piece = if board.shape() == Shape::Star { "peg" } else { "stone" };
    let is_stuck = position.legal_moves().destinations(board.cell(coord)?).is_empty();
    is_stuck.then(|| format!("The {piece} on {coord} has nowhere to step or jump."))
}
