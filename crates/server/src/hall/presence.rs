//! Who is connected to a table, on this server or another.

use std::sync::Arc;

use halma_rules::Player;

use super::{Hall, News, Room};
use crate::ids::UserId;
use crate::lock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    /// A bit for each player.
    pub(super) seats: u8,
    pub spectators: usize,
}

impl Presence {
    pub fn has(self, player: Player) -> bool {
        self.seats & (1 << player.index()) != 0
    }

    pub(super) fn and(self, other: Presence) -> Presence {
        Presence { seats: self.seats | other.seats, spectators: self.spectators + other.spectators }
    }
}

/// Counts as being at a table until it is dropped.
pub struct Visit {
    hall: Arc<Hall>,
    room: Arc<Room>,
    user: Option<UserId>,
}

impl Visit {
    pub fn begin(hall: &Arc<Hall>, room: &Arc<Room>, user: Option<UserId>) -> Visit {
        *lock(&room.visitors).entry(user).or_default() += 1;
        hall.presence_changed(room);
        Visit { hall: hall.clone(), room: room.clone(), user }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        lock(&self.room.visitors).retain(|&user, sockets| {
            *sockets -= usize::from(user == self.user);
            *sockets > 0
        });
        self.hall.presence_changed(&self.room);
    }
}

impl Room {
    /// Nobody comes or goes while `then` runs, so what it sends cannot be overtaken by older news.
    fn with_presence<T>(&self, then: impl FnOnce(Presence) -> T) -> T {
        let visitors = lock(&self.visitors);
        let table = &self.peek().table;
        let each = visitors.iter().map(|(&user, &sockets)| match user {
            None => Presence { seats: 0, spectators: sockets },
            Some(user) => {
                let seats = table.seats_of(user).fold(0, |bits, player| bits | 1 << player.index());
                Presence { seats, spectators: usize::from(seats == 0) }
            }
        });
        then(each.fold(Presence::default(), Presence::and))
    }
}

impl Hall {
    pub fn presence(&self, room: &Room) -> Presence {
        room.with_presence(|here| here).and(self.relay.elsewhere(&room.peek().id))
    }

    pub(super) fn presence_changed(&self, room: &Room) {
        room.tell(News::Presence);
        self.share_presence(room);
    }

    pub(super) fn share_presence(&self, room: &Room) {
        if self.store.is_shared() {
            room.with_presence(|here| self.relay.share(&room.peek().id, here));
        }
    }
}
