//! What can happen at a table.

use halma_rules::Action;
use serde::{Deserialize, Serialize};

use super::Occupant;
use crate::ids::{GameId, UserId};

/// One entry in a table's history. Events are stored as JSON, so their names and fields must stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Opened,
    /// A seat was taken, given to the computer or left.
    Seated {
        seat: usize,
        occupant: Occupant,
    },
    /// A guest logged in, and all that was theirs at this table is the account's.
    Adopted {
        guest: UserId,
        account: UserId,
    },
    Aborted,
    /// An entry of the record: a move, a pass, a resignation, a timeout or an agreed draw.
    Played {
        action: String,
    },
    DrawOffered {
        by: UserId,
    },
    DrawDeclined,
    TakebackAsked {
        by: UserId,
        keep: usize,
    },
    TakebackAgreed {
        by: UserId,
    },
    TakebackDeclined,
    /// Only the first `keep` entries of the record remain.
    TakenBack {
        keep: usize,
    },
    Rematch {
        game: GameId,
    },
}

impl Event {
    /// Whether it changes who sits at the table.
    pub fn changes_seats(&self) -> bool {
        matches!(self, Event::Opened | Event::Seated { .. } | Event::Adopted { .. })
    }

    pub fn played(action: &Action) -> Event {
        Event::Played { action: action.to_string() }
    }
}
