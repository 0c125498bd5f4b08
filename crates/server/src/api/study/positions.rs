//! Positions outside any game: what can be played in one, and what is wrong with one.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{Query, State};
use halma_rules::{Action, Cell, CellSet, Player, Position, PositionError, Rules};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{read_action, read_start, sender};
use crate::api::extract::Post;
use crate::api::new_game::read_rules;
use crate::api::view::jumps;
use crate::api::{App, Routes};
use crate::refusal::{Cause, Refusal, Result, sentence};
use crate::table::progress;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(read_situation)).routes(routes!(check_setup))
}

/// A position with all that a board needs to play in it.
#[derive(Serialize, ToSchema)]
pub struct Situation {
    rules: String,
    position: String,
    turn: char,
    round: u32,
    /// The move that led here, with its path.
    #[schema(required)]
    last_move: Option<String>,
    /// Each with a shortest path.
    legal: Vec<String>,
    /// Those of `legal` that lose by going home after the deadline.
    losing: Vec<String>,
    /// `jumps[origin][cell]` is where the piece from `origin` can jump next.
    jumps: BTreeMap<String, BTreeMap<String, Vec<String>>>,
    /// A letter, `draw` or `*`.
    result: String,
    #[schema(required)]
    reason: Option<&'static str>,
    /// Each player's, from 0 to 1.
    progress: Vec<f64>,
}

impl Situation {
    pub fn new(position: &Position, last_move: Option<Action>) -> Situation {
        let (moves, outcome) = (position.legal_moves(), position.outcome());
        let written = |legal| position.action(legal).to_string();
        let losing = moves.iter().filter(|&legal| position.goes_home_too_late(legal));
        Situation {
            rules: position.rules().to_string(),
            position: position.to_string(),
            turn: position.turn().letter(),
            round: position.round(),
            last_move: last_move.map(|action| action.to_string()),
            legal: moves.iter().map(written).collect(),
            losing: losing.map(written).collect(),
            jumps: if outcome.is_none() { jumps(position) } else { BTreeMap::new() },
            result: outcome.map_or("*".into(), |outcome| outcome.to_string()),
            reason: outcome.map(|outcome| outcome.reason().as_str()),
            progress: position.rules().players().map(|player| progress(position, player)).collect(),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SituationQuery {
    /// A rules string. The default is `halma`.
    rules: Option<String>,
    /// The default is the start.
    position: Option<String>,
    /// A move to play first.
    r#move: Option<String>,
}

/// What can be played in a position, or in the one after a move.
#[utoipa::path(get, path = "/api/position", params(SituationQuery),
    responses((status = 200, description = "The situation", body = Situation)))]
async fn read_situation(Query(query): Query<SituationQuery>) -> Result<Json<Situation>> {
    let start = read_start(query.rules.as_deref(), query.position.as_deref())?;
    let mut game = halma_rules::Game::new(start);
    if let Some(text) = &query.r#move {
        game.apply(&read_action(text)?).map_err(Refusal::invalid)?;
    }
    Ok(Json(Situation::new(game.position(), game.actions().last().cloned())))
}

/// Pieces placed by hand.
#[derive(Deserialize, ToSchema)]
struct Placement {
    /// A rules string. The default is `halma`.
    rules: Option<String>,
    /// The letter of the piece on each cell that has one.
    pieces: BTreeMap<String, String>,
    /// The default is `a`.
    turn: Option<String>,
    /// The default is 1.
    round: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct SetupFault {
    /// A sentence for the player.
    detail: String,
    /// The cells at fault, if it lies with some.
    cells: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct SetupCheck {
    /// Null if there are faults.
    #[schema(required)]
    position: Option<String>,
    faults: Vec<SetupFault>,
}

/// The position with these pieces, or all that keeps it from being played.
#[utoipa::path(post, path = "/api/setup", request_body = Placement,
    responses((status = 200, description = "The verdict", body = SetupCheck)))]
async fn check_setup(State(app): State<App>, post: Post) -> Result<Json<SetupCheck>> {
    sender(&app.hall, &post)?;
    let placement: Placement = post.body.parse()?;
    let rules = read_rules(placement.rules.as_deref())?;
    let player = |letter: &str| letter.parse::<Player>().map_err(Refusal::invalid);
    let piece = |(name, letter): (&String, &String)| {
        let coord = name.parse().map_err(Refusal::invalid)?;
        let off_board = || Cause::Invalid.because(format!("This board has no cell {coord}."));
        Ok((rules.board().cell(coord).ok_or_else(off_board)?, player(letter)?))
    };
    let pieces = placement.pieces.iter().map(piece).collect::<Result<Vec<_>>>()?;
    let turn = player(placement.turn.as_deref().unwrap_or("a"))?;
    let round = placement.round.unwrap_or(1).try_into().unwrap_or(0);

    let mut faults = piece_faults(&rules, &pieces);
    let position = Position::from_pieces(rules, pieces, turn, round);
    let other = match &position {
        Ok(position) => ending(position),
        // The rules name only the first fault, which may be among those listed already.
        Err(error) => Some(SetupFault { detail: sentence(error), cells: Vec::new() })
            .filter(|first| faults.iter().all(|listed| listed.detail != first.detail)),
    };
    faults.extend(other);
    let position = position.ok().filter(|_| faults.is_empty()).map(|position| position.to_string());
    Ok(Json(SetupCheck { position, faults }))
}

fn names(rules: &Rules, cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| rules.board().coord(cell).to_string()).collect()
}

fn piece_faults(rules: &Rules, pieces: &[(Cell, Player)]) -> Vec<SetupFault> {
    let mut faults = Vec::new();
    let mut note = |error: PositionError, cells| {
        faults.push(SetupFault { detail: sentence(error), cells: names(rules, cells) });
    };
    for player in (0..Player::MAX).filter_map(Player::from_index) {
        let own: CellSet = pieces.iter().filter(|piece| piece.1 == player).map(|p| p.0).collect();
        let (found, expected) = (own.len(), rules.piece_count());
        if found > 0 && player.index() >= rules.player_count() {
            note(PositionError::NoSuchPlayer(player), own);
            continue;
        } else if found > 0 && found != expected {
            note(PositionError::PieceCount { player, found, expected }, CellSet::EMPTY);
        }
        for cell in own - rules.may_end(player) {
            note(PositionError::Barred { player, cell: rules.board().coord(cell) }, cell.into());
        }
    }
    faults
}

/// Why a valid position is over before anyone has moved, if it is.
fn ending(position: &Position) -> Option<SetupFault> {
    use halma_rules::Reason::{Arrived, Deadline};
    let (outcome, rules) = (position.outcome()?, position.rules());
    let (why, cells) = match (outcome.reason(), outcome.winner(), rules.deadline()) {
        (Arrived, Some(winner), _) => {
            (format!("player {winner}'s goal is full"), rules.goal(winner))
        }
        (Deadline, _, Some(deadline)) => {
            let late = rules.players().flat_map(|p| position.pieces(p) & rules.home(p));
            (format!("pieces are at home after the deadline, round {deadline}"), late.collect())
        }
        _ => (format!("it ends in a draw after round {}", rules.limit()), CellSet::EMPTY),
    };
    let detail = format!("The game is already over: {why}.");
    Some(SetupFault { detail, cells: names(rules, cells) })
}
