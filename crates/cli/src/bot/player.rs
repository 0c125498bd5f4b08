//! Playing one game on the server, until it ends for the bot.

use std::io::{self, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use halma_rules::Action;
use serde_json::{Value, json};

use super::Bot;
use super::thinker::Slot;
use super::trouble::{Backoff, TICK, Trouble, note};
use super::view::{OwnGames, Status, Summary, View};
use crate::arena::lock;
use crate::words::printable;

/// A game is read this often even while nothing happens in it, to see whether it was abandoned.
const REFRESH: Duration = Duration::from_secs(3600);
/// A game with no clock would otherwise keep one of the bot's places for ever.
const ABANDONED_MS: i64 = 7 * 86_400_000;

pub struct Player<'a> {
    bot: &'a Bot,
    id: &'a str,
    /// The engine of a game with a live clock.
    own: Slot,
    backoff: Backoff,
    /// When it last claimed the game, which is refused while the other player has it open.
    claimed: Option<Instant>,
}

/// Something to ask of the table.
struct Request {
    route: &'static str,
    body: Value,
}

impl<'a> Player<'a> {
    pub fn new(bot: &'a Bot, id: &'a str) -> Player<'a> {
        Player { bot, id, own: Slot::default(), backoff: Backoff::default(), claimed: None }
    }

    /// Returns when the game has ended for the bot, or the bot is stopping.
    pub fn play(mut self) -> Result<(), Trouble> {
        let result = loop {
            match self.follow() {
                Err(trouble @ Trouble::Passing { .. }) if !self.is_stopped() => {
                    if self.backoff.is_fresh() {
                        note(format!("{}: reconnecting, {trouble}", self.id));
                    }
                    self.backoff.pause(&trouble, &self.bot.stop);
                }
                Err(Trouble::Passing { .. }) => break Ok(()),
                result => break result,
            }
        };
        self.bot.thinker.release(&self.own);
        result
    }

    fn is_stopped(&self) -> bool {
        self.bot.stop.load(Relaxed)
    }

    /// Plays for as long as one socket lasts.
    fn follow(&mut self) -> Result<(), Trouble> {
        let mut view = self.read()?;
        let mut seen = Instant::now();
        let mut socket = self.bot.session.socket(&format!("games/{}/live", self.id))?;
        while view.summary.is_in() {
            if let Some(request) = self.decide(&view, seen) {
                view = self.send(&request, &view)?;
            } else if self.warm_up(&view.summary) > TICK {
                // The bot's clock may have begun to run meanwhile.
                view = self.read()?;
            } else {
                view = loop {
                    if self.is_stopped() {
                        return Ok(());
                    }
                    let Some(next) = socket.poll::<View>()? else {
                        if seen.elapsed() > REFRESH {
                            break self.read()?;
                        }
                        continue;
                    };
                    if next.summary.you.is_empty() {
                        return Err(Trouble::passing("the socket has no seat"));
                    }
                    self.backoff = Backoff::default();
                    // The socket repeats what the answers to requests have already told.
                    if next.summary.version > view.summary.version {
                        break next;
                    }
                };
            }
            seen = Instant::now();
        }
        let line = format!("{} {}", self.bot.session.link(self.id), ending(&view.summary));
        let _ = writeln!(io::stdout(), "{}", printable(&line.replace('\n', " ")));
        Ok(())
    }

    /// The game as it is now. Anybody may read one, so an ended session shows only as a lost seat.
    fn read(&self) -> Result<View, Trouble> {
        let read = || self.bot.session.get::<View>(&format!("games/{}", self.id));
        let view = read()?;
        if view.summary.you.is_empty() {
            self.bot.session.get::<OwnGames>("me/games")?;
            return read();
        }
        Ok(view)
    }

    fn decide(&mut self, view: &View, seen: Instant) -> Option<Request> {
        let summary = &view.summary;
        let awaits_answer = |agreed: &[char]| {
            !agreed.is_empty() && !agreed.iter().any(|player| summary.you.contains(player))
        };
        let (route, body) = if self.is_stopped() {
            return None;
        } else if view.takeback.as_ref().is_some_and(|asked| awaits_answer(&asked.agreed)) {
            ("takeback", json!({ "accept": !summary.rated, "version": summary.version }))
        } else if awaits_answer(&view.draw) {
            ("draw", json!({ "accept": false }))
        } else if summary.your_turn {
            return self.take_turn(view, seen);
        } else if is_abandoned(view) && self.claimed.is_none_or(|at| at.elapsed() > REFRESH) {
            self.claimed = Some(Instant::now());
            ("claim", json!({}))
        } else {
            return None;
        };
        Some(Request { route, body })
    }

    /// Starts the engine while the bot's clock stands still, and says how long that took. If it
    /// fails, that is dealt with on the bot's turn.
    fn warm_up(&self, summary: &Summary) -> Duration {
        let rules = summary.rules.parse().ok().filter(|_| summary.is_live());
        let began = Instant::now();
        let prepare =
            |rules| self.bot.thinker.prepare(&mut lock(&self.own), self.id, rules).is_ok();
        if rules.is_some_and(prepare) { began.elapsed() } else { Duration::ZERO }
    }

    fn take_turn(&self, view: &View, seen: Instant) -> Option<Request> {
        let Summary { ply, version, .. } = view.summary;
        match self.think(view, seen) {
            _ if self.is_stopped() => None,
            Ok(action) => {
                let body = json!({ "ply": ply, "move": action.to_string(), "version": version });
                Some(Request { route: "moves", body })
            }
            Err(error) => Some(self.give_up(view, format!("{error:#}"))),
        }
    }

    fn think(&self, view: &View, seen: Instant) -> anyhow::Result<Action> {
        let (game, thinker) = (view.game()?, &self.bot.thinker);
        let slot = if view.summary.is_live() { &self.own } else { &thinker.shared };
        Ok(thinker.choose(slot, &view.summary, &game, seen)?)
    }

    /// Nobody is left to wait for a move that will not come.
    fn give_up(&self, view: &View, cause: String) -> Request {
        note(format!("{}: giving up, {cause}", self.id));
        let route = if view.can.iter().any(|can| can == "abort") { "abort" } else { "resign" };
        Request { route, body: json!({}) }
    }

    /// Gives the game after the request. A move is sent until it is answered: its `ply` and
    /// `version` keep the server from playing it twice.
    fn send(&self, request: &Request, view: &View) -> Result<View, Trouble> {
        let route = format!("games/{}/{}", self.id, request.route);
        let (is_move, mut backoff) = (request.route == "moves", Backoff::default());
        loop {
            match self.bot.session.post(&route, &request.body) {
                Err(trouble @ Trouble::Passing { .. }) if is_move && !self.is_stopped() => {
                    if backoff.is_fresh() {
                        note(format!("{}: sending the move again, {trouble}", self.id));
                    }
                    backoff.pause(&trouble, &self.bot.stop);
                }
                Err(Trouble::Refused { status: 422, detail }) if is_move => {
                    return self.send(&self.give_up(view, detail), view);
                }
                // Usually the game has moved on. If not, asking again at once would be in vain.
                Err(Trouble::Refused { detail, .. }) => {
                    let now = self.read()?;
                    let has_changed = now.summary.version != view.summary.version;
                    return if has_changed { Ok(now) } else { Err(Trouble::passing(detail)) };
                }
                answer => return answer,
            }
        }
    }
}

fn is_abandoned(view: &View) -> bool {
    let idle = jiff::Timestamp::now().as_millisecond().saturating_sub(view.summary.updated);
    view.claim_in == Some(0.0) && idle > ABANDONED_MS
}

/// How the game ended for the bot.
fn ending(summary: &Summary) -> String {
    let own = summary.seats.iter().find(|seat| summary.you.contains(&seat.player));
    let verdict = match (summary.status, own) {
        (Status::Aborted, _) | (_, None) => return "was called off".into(),
        (_, Some(own)) if summary.result == own.player.to_string() => "won",
        (_, Some(own)) if summary.result == "draw" && own.out.is_none() => "drew",
        _ => "lost",
    };
    let reason = own.and_then(|own| own.out.as_deref()).or(summary.reason.as_deref());
    format!("{verdict} against {} ({})", summary.opponents().join(", "), reason.unwrap_or("over"))
}
