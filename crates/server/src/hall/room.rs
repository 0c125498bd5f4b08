//! A table in memory, and those who follow it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::broadcast;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::Snapshot;
use crate::ids::UserId;
use crate::lock;
use crate::table::TurnKey;

/// How much news a socket may fall behind by before it skips to the newest.
const BACKLOG: usize = 16;

#[derive(Clone)]
pub enum News {
    Game(Arc<Snapshot>),
    Presence,
    Chat,
}

pub struct Room {
    /// Held from deciding a change until it is shown.
    pub(super) changing: tokio::sync::Mutex<()>,
    /// How many sockets each person has here. Those with no session count under `None`.
    pub(super) visitors: Mutex<HashMap<Option<UserId>, usize>>,
    news: broadcast::Sender<News>,
    state: Mutex<State>,
}

struct State {
    snapshot: Arc<Snapshot>,
    last_used: Instant,
    /// The turn that this server is thinking about. Dropping the guard ends that.
    thought: Option<(TurnKey, DropGuard)>,
}

impl Room {
    pub(super) fn new(snapshot: Snapshot) -> Room {
        let state =
            State { snapshot: Arc::new(snapshot), last_used: Instant::now(), thought: None };
        Room {
            changing: tokio::sync::Mutex::new(()),
            visitors: Mutex::default(),
            news: broadcast::Sender::new(BACKLOG),
            state: Mutex::new(state),
        }
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        let mut state = lock(&self.state);
        state.last_used = Instant::now();
        state.snapshot.clone()
    }

    /// The snapshot, without counting as a use of the room.
    pub(super) fn peek(&self) -> Arc<Snapshot> {
        lock(&self.state).snapshot.clone()
    }

    /// The game now, and all the news from then on.
    pub fn follow(&self) -> (Arc<Snapshot>, broadcast::Receiver<News>) {
        let state = lock(&self.state);
        (state.snapshot.clone(), self.news.subscribe())
    }

    pub(super) fn show(&self, snapshot: Snapshot) {
        let mut state = lock(&self.state);
        let awaited = snapshot.table.computer_to_move().map(|_| snapshot.table.turn_key());
        state.thought.take_if(|(turn, _)| Some(*turn) != awaited);
        state.snapshot = Arc::new(snapshot);
        self.tell(News::Game(state.snapshot.clone()));
    }

    pub(super) fn tell(&self, news: News) {
        // It fails only if nobody listens.
        _ = self.news.send(news);
    }

    pub(super) fn idle_for(&self) -> Duration {
        lock(&self.state).last_used.elapsed()
    }

    /// Claims the computer's turn, unless there is none or it is claimed. The token is cancelled
    /// once that turn needs no move.
    pub(super) fn begin_thought(&self) -> Option<(Arc<Snapshot>, CancellationToken)> {
        let mut state = lock(&self.state);
        if state.thought.is_some() || state.snapshot.table.computer_to_move().is_none() {
            return None;
        }
        let token = CancellationToken::new();
        state.thought = Some((state.snapshot.table.turn_key(), token.clone().drop_guard()));
        Some((state.snapshot.clone(), token))
    }

    pub(super) fn end_thought(&self, turn: TurnKey) {
        lock(&self.state).thought.take_if(|(claimed, _)| *claimed == turn);
    }

    pub(super) fn is_thinking(&self) -> bool {
        lock(&self.state).thought.is_some()
    }
}
