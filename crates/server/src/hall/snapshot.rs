//! A game at one version, which never changes and so can be shared.

use std::sync::{Arc, OnceLock};

use halma_rules::{Action, Player, Record};
use jiff::Timestamp;
use serde_json::value::{RawValue, to_raw_value};

use crate::ids::GameId;
use crate::refusal::{Refusal, Result};
use crate::store::{Roster, Sitter, Store, StoredEvent};
use crate::table::{Digest, Occupant, Status, Table};

pub struct Snapshot {
    pub id: GameId,
    pub table: Arc<Table>,
    pub digest: Arc<Digest>,
    pub roster: Arc<Roster>,
    pub created: i64,
    pub updated: i64,
    move_lists: OnceLock<MoveLists>,
}

/// The long parts of a game's JSON, written once for all who are sent it.
pub struct MoveLists {
    pub played: Box<RawValue>,
    pub legal: Box<RawValue>,
    pub losing: Box<RawValue>,
}

impl Snapshot {
    pub fn new(id: GameId, table: Table, roster: impl Into<Arc<Roster>>, created: i64) -> Snapshot {
        Snapshot {
            id,
            digest: Arc::new(table.digest()),
            table: Arc::new(table),
            roster: roster.into(),
            created,
            updated: created,
            move_lists: OnceLock::new(),
        }
    }

    /// Replays a game from the database.
    pub async fn load(store: &Store, id: &GameId) -> Result<Snapshot> {
        let (setup, created) = store.setup(id).await?;
        let (mut table, mut updated) = (Table::new(setup)?, created);
        for stored in store.events_after(id, 0).await? {
            table.apply(&stored.event, stored.at)?;
            updated = stored.date;
        }
        Ok(Snapshot {
            updated,
            ..Snapshot::new(id.clone(), table, store.roster(id).await?, created)
        })
    }

    pub(super) fn after(&self, stored: &StoredEvent) -> Result<Snapshot> {
        let mut table = Table::clone(&self.table);
        table.apply(&stored.event, stored.at)?;
        let after = Snapshot::new(self.id.clone(), table, self.roster.clone(), self.created);
        Ok(Snapshot { updated: stored.date, ..after })
    }

    pub(super) fn with_roster(&self, roster: Roster) -> Snapshot {
        let same = Snapshot::new(self.id.clone(), Table::clone(&self.table), roster, self.created);
        Snapshot { updated: self.updated, ..same }
    }

    /// The names given to the seats themselves, in turn order.
    pub fn seat_names(&self) -> Vec<Option<String>> {
        self.roster.iter().map(|sitter| sitter.seat_name.clone()).collect()
    }

    pub fn name(&self, player: Player) -> String {
        let setup = self.table.setup();
        display_name(
            setup.seats[player.index()].occupant,
            &self.roster[player.index()],
            setup.rated,
        )
    }

    pub fn move_lists(&self) -> &MoveLists {
        self.move_lists.get_or_init(|| {
            let (game, playing) = (self.table.game(), self.table.status() == Status::Playing);
            let position = game.position();
            let moves = position.legal_moves();
            let legal = || moves.iter().filter(|_| playing);
            let losing = legal().filter(|&legal| position.goes_home_too_late(legal));
            MoveLists {
                played: json_list(game.actions().iter().map(Action::to_string)),
                legal: json_list(legal().map(|legal| position.action(legal).to_string())),
                losing: json_list(losing.map(|legal| position.action(legal).to_string())),
            }
        })
    }

    /// The game as the text of an `.hgn` file.
    pub fn record(&self) -> Result<String> {
        let mut record = Record::new(self.table.game());
        for player in self.table.game().rules().players() {
            let tag = format!("Player{}", player.letter().to_ascii_uppercase());
            record.set_tag(&tag, &self.name(player)).map_err(Refusal::broken)?;
        }
        let date = Timestamp::from_millisecond(self.created).map_err(Refusal::broken)?;
        record.set_tag("Date", &date.strftime("%Y.%m.%d").to_string()).map_err(Refusal::broken)?;
        Ok(record.to_string())
    }
}

/// What a seat is called. In a rated game nobody plays under another name than their account's.
pub fn display_name(occupant: Occupant, sitter: &Sitter, rated: bool) -> String {
    let given = sitter.seat_name.clone().filter(|_| !rated);
    given.unwrap_or_else(|| match occupant {
        Occupant::Computer { level } => format!("Computer, level {level}"),
        _ => sitter.user_name.clone().unwrap_or_else(|| "Open seat".into()),
    })
}

fn json_list(texts: impl Iterator<Item = String>) -> Box<RawValue> {
    to_raw_value(&texts.collect::<Vec<_>>()).expect("strings can be written as JSON")
}
