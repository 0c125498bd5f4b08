//! WebSockets. Each has a task of its own, so a slow one holds up nobody else.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::watch;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep_until, timeout};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::chat::Chat;
use super::extract::{Caller, GamePath, Named};
use super::view::Game;
use super::{App, Routes};
use crate::hall::{Hall, News, Room, Snapshot, Visit};
use crate::ids::{Token, UserId};
use crate::refusal::{Cause, Result};

const PING_INTERVAL: Duration = Duration::from_secs(15);
/// A page that has answered no ping for this long is gone.
const SILENCE: Duration = Duration::from_secs(40);
/// A socket that takes nothing for this long is dropped.
const SEND_PATIENCE: Duration = Duration::from_secs(20);
/// Each hint makes a page fetch a list, so they are spaced out.
const HINT_GAP: Duration = Duration::from_millis(500);
/// Nothing that a client sends is read, and thousands of idle buffers add up.
const READ_BUFFER: usize = 512;
const LARGEST_MESSAGE: usize = 4096;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(follow_game)).routes(routes!(follow_lists))
}

/// What a socket sends besides games.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Signal {
    /// Who is at the table.
    Presence {
        connected: Vec<char>,
        spectators: usize,
    },
    Chat(Chat),
    /// `/api/me/games` has changed.
    Mine,
    /// `/api/lobby` has changed.
    Lobby,
    Ping,
}

/// A socket that keeps itself alive. Its methods give `None` once it is over.
struct Line {
    socket: WebSocket,
    hall: Arc<Hall>,
    /// Whether it asked for signals. Other clients need not read while they are busy.
    is_page: bool,
    pings: Interval,
    heard: Instant,
}

impl Line {
    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(SEND_PATIENCE, self.socket.send(message)).await.ok()?.ok()
    }

    /// Waits for `news`, and meanwhile looks after the connection.
    async fn wait<T>(&mut self, news: impl Future<Output = T>) -> Option<T> {
        let mut news = std::pin::pin!(news);
        loop {
            tokio::select! {
                news = &mut news => return Some(news),
                received = self.socket.recv() => {
                    received?.ok()?;
                    self.heard = Instant::now();
                }
                _ = self.pings.tick() => self.ping().await?,
                () = self.hall.closing.cancelled() => {
                    let reason = "The server is stopping.".into();
                    let frame = CloseFrame { code: close_code::AWAY, reason };
                    return self.send(Message::Close(Some(frame))).await.and(None);
                }
            }
        }
    }

    async fn ping(&mut self) -> Option<()> {
        if self.is_page {
            (self.heard.elapsed() < SILENCE).then_some(())?;
            self.send(json(Signal::Ping)?).await?;
        }
        self.send(Message::Ping(Bytes::new())).await
    }
}

fn json(value: impl Serialize) -> Option<Message> {
    serde_json::to_string(&value).ok().map(Message::text)
}

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

fn accept<F: Future<Output = Option<()>> + Send + 'static>(
    hall: Arc<Hall>,
    caller: &Caller,
    upgrade: Upgrade,
    is_page: bool,
    serve: impl FnOnce(Line) -> F + Send + 'static,
) -> Result<Response> {
    let upgrade = upgrade.map_err(|_| Cause::Malformed.because("This route is a WebSocket."))?;
    let (permit, tracked) = (hall.limits.socket(caller.address)?, hall.tasks.token());
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        serve(Line { socket, hall, is_page, pings, heard: Instant::now() }).await;
        drop((permit, tracked));
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct GameOptions {
    /// Also send the signals `presence`, `chat` and `ping`.
    table: Option<bool>,
}

/// A WebSocket that sends the game at once and after every change.
#[utoipa::path(get, path = "/api/games/{id}/live", params(GamePath, GameOptions),
    responses((status = 101, description = "Each message is a `Game`, or a `Signal` if asked for")))]
async fn follow_game(
    State(app): State<App>,
    caller: Caller,
    Named(room): Named,
    Query(options): Query<GameOptions>,
    upgrade: Upgrade,
) -> Result<Response> {
    app.hall.current(&room).await?;
    let (user, token) = (caller.id(), caller.token().cloned());
    let serve = move |line| Follower { line, room, user, token, told: [None, None] }.run();
    accept(app.hall, &caller, upgrade, options.table.unwrap_or(false), serve)
}

struct Follower {
    line: Line,
    room: Arc<Room>,
    user: Option<UserId>,
    token: Option<Token>,
    /// The last presence and the last chat that were sent.
    told: [Option<Message>; 2],
}

impl Follower {
    async fn run(mut self) -> Option<()> {
        let _visit = Visit::begin(&self.line.hall, &self.room, self.user);
        loop {
            let (snapshot, mut news) = self.room.follow();
            let mut was_seated = self.send_game(snapshot).await?;
            self.send_presence().await?;
            self.send_chat().await?;
            loop {
                match self.line.wait(news.recv()).await? {
                    Ok(News::Game(snapshot)) => {
                        let is_seated = self.send_game(snapshot).await?;
                        if !std::mem::replace(&mut was_seated, is_seated) {
                            self.send_chat().await?;
                        }
                    }
                    Ok(News::Presence) => self.send_presence().await?,
                    Ok(News::Chat) => self.send_chat().await?,
                    Err(RecvError::Lagged(_)) => break,
                    Err(RecvError::Closed) => return None,
                }
            }
        }
    }

    fn is_seated(&self, snapshot: &Snapshot) -> bool {
        self.user.is_some_and(|user| snapshot.table.is_seated(user))
    }

    /// Says whether the follower has a seat.
    async fn send_game(&mut self, snapshot: Arc<Snapshot>) -> Option<bool> {
        let is_seated = self.is_seated(&snapshot);
        let message = json(Game::new(&self.line.hall, &snapshot, self.user))?;
        self.line.send(message).await.map(|()| is_seated)
    }

    async fn send_presence(&mut self) -> Option<()> {
        if !self.line.is_page {
            return Some(());
        }
        let presence = self.line.hall.presence(&self.room);
        let players = self.room.snapshot().table.game().rules().players();
        let connected =
            players.filter(|&player| presence.has(player)).map(|p| p.letter()).collect();
        self.send_if_new(Signal::Presence { connected, spectators: presence.spectators }).await
    }

    async fn send_chat(&mut self) -> Option<()> {
        let (hall, snapshot) = (&self.line.hall, self.room.snapshot());
        let is_wanted = self.line.is_page && self.is_seated(&snapshot);
        let Some(token) = self.token.as_ref().filter(|_| is_wanted) else { return Some(()) };
        // Boxed, or every socket would carry room for these queries all its life.
        let chat = Box::pin(async {
            // The session may have ended since the socket was opened.
            let user = hall.store.user_of(token).await.ok()??;
            Chat::read(hall, &snapshot, user.id).await.ok()
        });
        let chat = chat.await?;
        self.send_if_new(Signal::Chat(chat)).await
    }

    async fn send_if_new(&mut self, signal: Signal) -> Option<()> {
        let told = &mut self.told[usize::from(matches!(signal, Signal::Chat(_)))];
        let message = json(signal)?;
        if told.replace(message.clone()).as_ref() == Some(&message) {
            return Some(());
        }
        self.line.send(message).await
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ListOptions {
    /// Also send the signal `lobby`.
    lobby: Option<bool>,
}

/// A WebSocket that says when the caller's games, or the lobby, have changed.
#[utoipa::path(get, path = "/api/live", params(ListOptions),
    responses((status = 101, description = "Each message is a `Signal`")))]
async fn follow_lists(
    State(app): State<App>,
    caller: Caller,
    Query(options): Query<ListOptions>,
    upgrade: Upgrade,
) -> Result<Response> {
    let lists = &app.hall.lists;
    let mut mine = caller.id().map(|user| lists.follow_games_of(user));
    let mut lobby = options.lobby.unwrap_or(false).then(|| lists.follow_lobby());
    mine.iter_mut().chain(&mut lobby).for_each(watch::Receiver::mark_changed);
    accept(app.hall, &caller, upgrade, true, |mut line| async move {
        let (mut mine_from, mut lobby_from) = (Instant::now(), Instant::now());
        loop {
            let next = async {
                tokio::select! {
                    () = next_change(&mut mine, &mut mine_from) => Signal::Mine,
                    () = next_change(&mut lobby, &mut lobby_from) => Signal::Lobby,
                }
            };
            let signal = line.wait(next).await?;
            line.send(json(signal)?).await?;
        }
    })
}

/// Waits until `earliest` and then for a change, and moves `earliest` on.
async fn next_change(list: &mut Option<watch::Receiver<()>>, earliest: &mut Instant) {
    sleep_until(*earliest).await;
    let Some(list) = list else { return pending().await };
    if list.changed().await.is_err() {
        return pending().await;
    }
    *earliest = Instant::now() + HINT_GAP;
}
