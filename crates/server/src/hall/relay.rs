//! Keeping up with the other servers of a PostgreSQL database.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::presence::Presence;
use super::{Hall, News};
use crate::ids::GameId;
use crate::lock;
use crate::refusal::Result;
use crate::store::{Listener, Notice};

const ALIVE_INTERVAL: Duration = Duration::from_secs(1);
/// A server that has been silent this long has died, and so has a connection that has.
const SILENCE: Duration = Duration::from_secs(5);
const RETRY_INTERVAL: Duration = Duration::from_millis(250);
const OUTBOX_LENGTH: usize = 1 << 16;

struct Peer {
    heard: Instant,
    tables: HashMap<GameId, Presence>,
}

pub struct Relay {
    outbox: Option<mpsc::Sender<Notice>>,
    peers: Mutex<HashMap<u64, Peer>>,
}

impl Relay {
    pub fn new(shared: bool) -> (Relay, mpsc::Receiver<Notice>) {
        let (sender, outbox) = mpsc::channel(OUTBOX_LENGTH);
        (Relay { outbox: shared.then_some(sender), peers: Mutex::default() }, outbox)
    }

    fn send(&self, notice: Notice) {
        // Only a long outage fills the outbox, and after one everyone says hello again.
        _ = self.outbox.as_ref().map(|outbox| outbox.try_send(notice));
    }

    pub fn share(&self, id: &GameId, Presence { seats, spectators }: Presence) {
        self.send(Notice::Presence { id: id.clone(), seats, spectators });
    }

    /// Who is at a table by way of other servers.
    pub fn elsewhere(&self, id: &GameId) -> Presence {
        let peers = lock(&self.peers);
        let each = peers.values().filter_map(|peer| peer.tables.get(id).copied());
        each.fold(Presence::default(), Presence::and)
    }

    fn note(&self, sender: u64, notice: &Notice) {
        let mut peers = lock(&self.peers);
        let peer = peers.entry(sender).or_insert_with(|| {
            self.send(Notice::Hello);
            Peer { heard: Instant::now(), tables: HashMap::new() }
        });
        peer.heard = Instant::now();
        if let Notice::Presence { ref id, seats, spectators } = *notice {
            match (seats, spectators) {
                (0, 0) => peer.tables.remove(id),
                _ => peer.tables.insert(id.clone(), Presence { seats, spectators }),
            };
        }
    }
}

impl Hall {
    pub(super) async fn start_relay(
        self: &Arc<Self>,
        outbox: mpsc::Receiver<Notice>,
    ) -> Result<()> {
        if self.store.is_shared() {
            let listener = self.store.listen().await?;
            self.in_background(self.clone().receive(listener));
            self.in_background(self.clone().transmit(outbox));
            self.in_background(self.clone().keep_in_touch());
        }
        Ok(())
    }

    async fn transmit(self: Arc<Self>, mut outbox: mpsc::Receiver<Notice>) {
        let mut batch = Vec::new();
        while outbox.recv_many(&mut batch, 256).await > 0 {
            while !matches!(timeout(SILENCE, self.store.announce(&batch)).await, Ok(Ok(()))) {
                sleep(RETRY_INTERVAL).await;
            }
            batch.clear();
        }
    }

    async fn keep_in_touch(self: Arc<Self>) {
        loop {
            self.relay.send(Notice::Alive);
            sleep(ALIVE_INTERVAL).await;
            self.forget_peers(|peer| peer.heard.elapsed() > SILENCE);
        }
    }

    async fn receive(self: Arc<Self>, mut listener: Listener) {
        loop {
            // Our own notices come back too, so a working connection is never silent.
            while let Ok(Ok(received)) = timeout(SILENCE, listener.next()).await {
                if let Some((sender, notice)) = received {
                    self.heed(sender, notice);
                }
            }
            listener = loop {
                sleep(RETRY_INTERVAL).await;
                if let Ok(Ok(listener)) = timeout(SILENCE, self.store.listen()).await {
                    break listener;
                }
            };
            self.forget_peers(|_| true);
            self.doubt();
        }
    }

    fn heed(self: &Arc<Self>, sender: u64, notice: Notice) {
        self.relay.note(sender, &notice);
        let hall = self.clone();
        match notice {
            Notice::Game { id, users, public } => {
                self.lists.changed(&users, public);
                let Some(room) = self.held(&id) else { return };
                self.in_background(async move {
                    if hall.current(&room).await.is_err() {
                        hall.doubt();
                    }
                });
            }
            Notice::Chat { id } => self.tell(&id, News::Chat),
            Notice::Renamed { user } => self.in_background(async move { hall.renamed(user).await }),
            Notice::Presence { id, .. } => self.tell(&id, News::Presence),
            Notice::Hello => {
                for room in self.all_held().iter().filter(|room| !lock(&room.visitors).is_empty()) {
                    self.share_presence(room);
                }
            }
            Notice::Alive => {}
        }
    }

    fn forget_peers(&self, is_gone: impl Fn(&Peer) -> bool) {
        let gone: Vec<_> = lock(&self.relay.peers).extract_if(|_, peer| is_gone(peer)).collect();
        for id in gone.iter().flat_map(|(_, peer)| peer.tables.keys()) {
            self.tell(id, News::Presence);
        }
    }
}
