//! Telling those who look at the lobby or at their own games that the list has changed.

use std::collections::HashMap;
use std::sync::Mutex;

use tokio::sync::watch;

use crate::ids::UserId;
use crate::lock;

#[derive(Default)]
pub struct Lists {
    lobby: watch::Sender<()>,
    own: Mutex<HashMap<UserId, watch::Sender<()>>>,
}

impl Lists {
    pub fn follow_lobby(&self) -> watch::Receiver<()> {
        self.lobby.subscribe()
    }

    pub fn follow_games_of(&self, user: UserId) -> watch::Receiver<()> {
        lock(&self.own).entry(user).or_default().subscribe()
    }

    pub(super) fn changed(&self, users: &[UserId], public: bool) {
        if public {
            self.lobby.send_replace(());
        }
        let own = lock(&self.own);
        users.iter().filter_map(|user| own.get(user)).for_each(|list| list.send_replace(()));
    }

    pub(super) fn all_changed(&self) {
        self.lobby.send_replace(());
        lock(&self.own).values().for_each(|list| list.send_replace(()));
    }

    pub(super) fn tidy(&self) {
        lock(&self.own).retain(|_, list| list.receiver_count() > 0);
    }
}
