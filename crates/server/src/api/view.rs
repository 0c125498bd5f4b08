//! A whole game as one caller sees it.

use std::collections::BTreeMap;

use axum::Json;
use axum::response::{IntoResponse, Response};
use halma_rules::{Cell, CellSet, Position};
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::summary::{Summary, seconds};
use crate::hall::{Hall, Snapshot};
use crate::ids::{GameId, UserId};
use crate::table::{Decision, Table};

/// A take-back that waits for consent.
#[derive(Serialize, ToSchema)]
struct Takeback {
    by: char,
    agreed: Vec<char>,
}

/// Something that can be asked for at a table, by the last part of its route.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Ability {
    Join,
    Decline,
    Leave,
    Computer,
    Abort,
    Resign,
    Draw,
    Takeback,
    Rematch,
    Chat,
    Hint,
}

#[derive(Serialize, ToSchema)]
pub struct Game {
    #[serde(flatten)]
    summary: Summary,
    /// The first position.
    start: String,
    /// As in a record.
    #[schema(value_type = Vec<String>)]
    moves: Box<RawValue>,
    /// Each with a shortest path.
    #[schema(value_type = Vec<String>)]
    legal: Box<RawValue>,
    /// Those of `legal` that lose by going home after the deadline.
    #[schema(value_type = Vec<String>)]
    losing: Box<RawValue>,
    /// On the caller's turn, `jumps[origin][cell]` is where the piece from `origin` can jump next.
    jumps: BTreeMap<String, BTreeMap<String, Vec<String>>>,
    /// The letters that have agreed to the draw on offer.
    draw: Vec<char>,
    #[schema(required)]
    takeback: Option<Takeback>,
    /// The id of the rematch, for the players.
    #[schema(required)]
    rematch: Option<String>,
    /// Seconds until the caller may claim the game, if the player to move stays away.
    #[schema(required)]
    claim_in: Option<f64>,
    /// What the caller may do now.
    can: Vec<Ability>,
}

impl Game {
    pub fn new(hall: &Hall, snapshot: &Snapshot, viewer: Option<UserId>) -> Game {
        let (table, lists, now) = (&snapshot.table, snapshot.move_lists(), hall.pulse.now());
        let summary = Summary::of(snapshot, viewer, now);
        let letters = |users: &[UserId]| -> Vec<char> {
            let agreed =
                table.seats().filter(|(_, o)| o.person().is_some_and(|u| users.contains(&u)));
            agreed.map(|(player, _)| player.letter()).collect()
        };
        let takeback = table.takeback_offer();
        let claimable = viewer.and_then(|user| table.claimable_from(user, hall.claim_after).ok());
        Game {
            start: table.setup().start.clone(),
            moves: lists.played.clone(),
            legal: lists.legal.clone(),
            losing: lists.losing.clone(),
            jumps: if summary.your_turn { jumps(table.game().position()) } else { BTreeMap::new() },
            draw: letters(table.draw_offer()),
            takeback: takeback.map(|t| Takeback { by: t.by.letter(), agreed: letters(&t.agreed) }),
            rematch: table.rematch().filter(|_| !summary.you.is_empty()).map(GameId::to_string),
            claim_in: claimable.map(|from| seconds(from.since(now))),
            can: abilities(table, viewer),
            summary,
        }
    }
}

impl IntoResponse for Game {
    fn into_response(self) -> Response {
        Json(self).into_response()
    }
}

/// Asks the table itself, so that the buttons shown are the ones that work.
fn abilities(table: &Table, viewer: Option<UserId>) -> Vec<Ability> {
    // A visitor would get a session first, as someone new to the table.
    let user = viewer.unwrap_or(UserId(0));
    let acts = |decision: Decision| matches!(decision, Ok(Some(_)));
    let all = [
        (Ability::Join, acts(table.join(user, true))),
        (Ability::Decline, acts(table.decline(user))),
        (Ability::Leave, acts(table.leave(user))),
        (Ability::Computer, table.require_seat_giver(user).is_ok()),
        (Ability::Abort, acts(table.abort(user))),
        (Ability::Resign, acts(table.resign(user, None))),
        (Ability::Draw, acts(table.draw(user, true))),
        (Ability::Takeback, acts(table.takeback(user, true, None))),
        (Ability::Rematch, table.require_rematch(user).is_ok()),
        (Ability::Chat, table.is_seated(user)),
        (Ability::Hint, table.require_hint(user).is_ok()),
    ];
    all.into_iter().filter_map(|(ability, allowed)| allowed.then_some(ability)).collect()
}

pub fn jumps(position: &Position) -> BTreeMap<String, BTreeMap<String, Vec<String>>> {
    let name = |cell: Cell| position.rules().board().coord(cell).to_string();
    let graph = |origin: Cell| {
        let (mut graph, mut seen, mut open) =
            (BTreeMap::new(), CellSet::from(origin), vec![origin]);
        while let Some(at) = open.pop() {
            let next: CellSet = position.jumps(origin, at).collect();
            if !next.is_empty() {
                graph.insert(name(at), next.iter().map(name).collect());
            }
            open.extend(next - seen);
            seen = seen | next;
        }
        (!graph.is_empty()).then(|| (name(origin), graph))
    };
    position.pieces(position.turn()).iter().filter_map(graph).collect()
}
