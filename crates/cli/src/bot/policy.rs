//! Which games the bot offers, accepts and declines.

use anyhow::{Context, ensure};
use halma_rules::Rules;
use serde_json::{Value, json};

use super::args::{Challenges, GameArgs};
use super::view::{Status, Summary, TimeControl};

pub struct Policy {
    pub rules: Vec<Rules>,
    /// The clock at its tables, if it offers any.
    table: Option<TimeControl>,
    rated: bool,
    challenges: Challenges,
    /// The most games with a live clock, and the most others.
    live_games: usize,
    slow_games: usize,
}

pub enum Step<'a> {
    Accept(&'a Summary),
    Decline(&'a Summary, &'static str),
    Withdraw(&'a Summary),
    /// Make a table with these settings.
    Offer(Value),
}

impl Policy {
    pub fn new(args: &GameArgs) -> anyhow::Result<Policy> {
        let mut all: Vec<Rules> = Vec::new();
        for text in &args.rules {
            let rules: Rules = text.parse().context("--rules")?;
            ensure!(rules.player_count() > 1, "--rules: {rules} is solitaire");
            if !all.iter().any(|known| is_same_game(&known.to_string(), rules)) {
                all.push(rules);
            }
        }
        let seconds = |time: std::time::Duration| Some(time.as_millis() as f64 / 1000.0);
        let (initial, increment) = (seconds(args.clock.time), seconds(args.clock.increment));
        let clock = match args.days {
            None => TimeControl { initial, increment, days: None },
            days => TimeControl { days, ..TimeControl::default() },
        };
        Ok(Policy {
            rules: all,
            table: (!args.no_table).then_some(clock),
            rated: args.rated,
            challenges: args.challenges,
            live_games: args.live_games.into(),
            slow_games: args.slow_games.into(),
        })
    }

    /// What to do next about the bot's current games, if anything.
    pub fn next_step<'a>(&self, games: &'a [Summary]) -> Option<Step<'a>> {
        let has_room = |is_live: bool| {
            let is_taken = |game: &&Summary| {
                game.is_in() && game.is_live() == is_live && !is_empty_table(game)
            };
            let most = if is_live { self.live_games } else { self.slow_games };
            games.iter().filter(is_taken).count() < most
        };
        // The list has the newest challenge first.
        if let Some(game) = games.iter().rfind(|game| game.invited) {
            return Some(match self.objection(game) {
                Some(objection) => Step::Decline(game, objection),
                None if has_room(game.is_live()) => Step::Accept(game),
                None => Step::Decline(game, "it has as many games as it may"),
            });
        }
        let clock = self.table.filter(|clock| has_room(clock.initial.is_some()));
        let mut wanted: Vec<Rules> =
            self.rules.iter().copied().filter(|_| clock.is_some()).collect();
        for game in games.iter().filter(|game| game.is_offer()) {
            let fits = game.clock == clock && game.rated == self.rated;
            match wanted.iter().position(|&rules| fits && is_same_game(&game.rules, rules)) {
                Some(index) => _ = wanted.remove(index),
                None if is_empty_table(game) => return Some(Step::Withdraw(game)),
                None => {}
            }
        }
        let rules = wanted.first()?;
        let kind = |seat| json!({ "kind": if seat == 0 { "me" } else { "open" } });
        let seats: Vec<Value> = (0..rules.player_count()).map(kind).collect();
        Some(Step::Offer(json!({
            "rules": rules.to_string(),
            "seats": seats,
            "clock": clock,
            "public": true,
            "rated": self.rated,
        })))
    }

    fn objection(&self, game: &Summary) -> Option<&'static str> {
        let is_own = self.rules.iter().any(|&rules| is_same_game(&game.rules, rules));
        match self.challenges {
            Challenges::None => Some("it takes no challenges"),
            Challenges::Same if !is_own => Some("it plays other rules"),
            _ if game.rules.parse::<Rules>().is_err() => Some("it does not know the rules"),
            _ => None,
        }
    }
}

fn is_empty_table(game: &Summary) -> bool {
    game.is_offer() && game.opponents().is_empty()
}

/// Whether the bot has a game here that needs following.
pub fn needs_player(game: &Summary) -> bool {
    game.status == Status::Playing && game.is_in()
}

/// `seating` is left aside, since the server turns it to suit whoever starts.
fn is_same_game(written: &str, rules: Rules) -> bool {
    let options = |text: &str| -> Vec<String> {
        text.split(',').filter(|option| !option.starts_with("seating=")).map(Into::into).collect()
    };
    options(written) == options(&rules.to_string())
}
