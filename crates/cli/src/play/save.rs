//! Turning the game at the table into a record, and writing it to a file.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use halma_rules::{EditError, Game, NodeId, Record};
use tempfile::NamedTempFile;

use super::seat::Seat;
use crate::words::{player_tag, today};

/// The record of `game`. It keeps the tags of the record that play began from, and that record's
/// comments and variations too unless its moves have been taken back.
pub fn record(begun: &Record, game: &Game, seats: &[Seat]) -> Result<Record, EditError> {
    let mut record;
    if let Some(played) = game.actions().strip_prefix(begun.game().actions()) {
        record = begun.clone();
        let end = record.main_line().last().unwrap_or(NodeId::START);
        played.iter().try_fold(end, |at, action| record.add(at, action))?;
    } else {
        record = Record::new(game);
        begun.tags().try_for_each(|(name, value)| record.set_tag(name, value))?;
    }
    for (player, &seat) in game.rules().players().zip(seats) {
        let tag = player_tag(player);
        let is_named = seat == Seat::Person && record.tag(&tag).map(Seat::named) == Some(seat);
        if !is_named {
            record.set_tag(&tag, &seat.name())?;
        }
    }
    if record.tag("Date").is_none() {
        record.set_tag("Date", &today())?;
    }
    Ok(record)
}

/// Whether writing to `path` would destroy something.
pub fn is_taken(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Writes a file. One that was there stays whole until the new one is.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    if !is_taken(path) {
        return fs::write(path, text);
    }
    let path = path.canonicalize()?;
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}
