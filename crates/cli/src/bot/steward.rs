//! Watching the bot's list of games: a thread for each that is being played, and the policy's
//! steps for the rest.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, Scope, ScopedJoinHandle};

use anyhow::{Context, bail};
use serde::de::IgnoredAny;
use serde_json::json;

use super::Bot;
use super::player::Player;
use super::policy::{Policy, Step, needs_player};
use super::trouble::{Backoff, Trouble, note};
use super::view::{OwnGames, Summary};

struct Steward<'scope, 'env> {
    bot: &'env Bot,
    policy: &'env Policy,
    scope: &'scope Scope<'scope, 'env>,
    players: HashMap<String, ScopedJoinHandle<'scope, Result<(), Trouble>>>,
    backoff: Backoff,
}

/// Runs until the bot is stopped, or cannot go on.
pub fn run(bot: &Bot, policy: &Policy) -> anyhow::Result<()> {
    thread::scope(|scope| {
        let (players, backoff) = (HashMap::new(), Backoff::default());
        let result = Steward { bot, policy, scope, players, backoff }.watch();
        bot.stop.store(true, Relaxed);
        withdraw_offers(bot);
        result
    })
}

/// Nobody should sit down at a table whose bot has gone.
fn withdraw_offers(bot: &Bot) {
    let games = bot.session.get::<OwnGames>("me/games").map_or(Vec::new(), |own| own.games);
    for game in games.iter().filter(|game| game.is_offer()) {
        let _ = ask(bot, game, "abort");
    }
}

fn ask(bot: &Bot, game: &Summary, route: &str) -> Result<IgnoredAny, Trouble> {
    bot.session.post(&format!("games/{}/{route}", game.id), &json!({}))
}

impl Steward<'_, '_> {
    fn watch(&mut self) -> anyhow::Result<()> {
        while !self.bot.stop.load(Relaxed) {
            let Err(error) = self.listen() else { continue };
            match error.downcast_ref::<Trouble>() {
                Some(trouble @ Trouble::Passing { .. }) => {
                    if self.backoff.is_fresh() {
                        note(format!("waiting for the server: {trouble}"));
                    }
                    self.backoff.pause(trouble, &self.bot.stop);
                }
                _ => return Err(error),
            }
        }
        Ok(())
    }

    /// Tends the games at each signal, pings included, for as long as one socket lasts.
    fn listen(&mut self) -> anyhow::Result<()> {
        // This renews a session that has ended, which a socket would not complain of.
        self.tend()?;
        let mut socket = self.bot.session.socket("live")?;
        while !self.bot.stop.load(Relaxed) {
            if socket.poll::<IgnoredAny>()?.is_some() {
                self.tend()?;
                if !std::mem::take(&mut self.backoff).is_fresh() {
                    note("the server is back");
                }
            }
        }
        Ok(())
    }

    fn tend(&mut self) -> anyhow::Result<()> {
        while !self.bot.stop.load(Relaxed) {
            // Before the list is read, or it might show a game whose player has just seen it end.
            self.collect_players()?;
            let OwnGames { games } = self.bot.session.get("me/games")?;
            games.iter().filter(|game| needs_player(game)).try_for_each(|game| self.seat(game))?;
            let Some(step) = self.policy.next_step(&games) else { break };
            match self.take(&step) {
                Ok(()) => {}
                Err(Trouble::Refused { detail, .. }) if matches!(step, Step::Offer(_)) => {
                    bail!("the server refuses the table: {detail}");
                }
                // Somebody else was quicker, and the signal of that is on its way.
                Err(Trouble::Refused { .. }) => break,
                // Past a limit on new games, those that have begun must still be noticed.
                Err(Trouble::Passing { wait, .. }) if !wait.is_zero() => break,
                Err(trouble) => return Err(trouble.into()),
            }
        }
        Ok(())
    }

    fn collect_players(&mut self) -> anyhow::Result<()> {
        for (id, player) in self.players.extract_if(|_, player| player.is_finished()) {
            match player.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
                Err(trouble @ Trouble::ShutOut(_)) => return Err(trouble.into()),
                Err(trouble) => note(format!("{id}: {trouble}")),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    fn seat(&mut self, game: &Summary) -> anyhow::Result<()> {
        if !self.players.contains_key(&game.id) {
            let (bot, id) = (self.bot, game.id.clone());
            note(format!("playing {} at {}", game.opponents().join(", "), bot.session.link(&id)));
            let play = move || Player::new(bot, &id).play();
            let player = thread::Builder::new().spawn_scoped(self.scope, play);
            self.players.insert(game.id.clone(), player.context("cannot start a thread")?);
        }
        Ok(())
    }

    fn take(&self, step: &Step) -> Result<(), Trouble> {
        let session = &self.bot.session;
        match step {
            Step::Accept(game) => _ = ask(self.bot, game, "join")?,
            Step::Withdraw(game) => _ = ask(self.bot, game, "abort")?,
            Step::Decline(game, objection) => {
                ask(self.bot, game, "decline")?;
                let from = game.opponents().join(", ");
                note(format!("declined {} with {from}: {objection}", game.rules));
            }
            Step::Offer(settings) => {
                let game: Summary = session.post("games", settings)?;
                note(format!("offering {} at {}", game.rules, session.link(&game.id)));
            }
        }
        Ok(())
    }
}
