//! As much of the server's JSON as the bot reads.

use std::time::Duration;

use anyhow::Context;
use halma_rules::{Game, Position};
use serde::{Deserialize, Serialize};

use crate::arena::Clock;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Waiting,
    Playing,
    Over,
    #[serde(other)]
    Aborted,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct TimeControl {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub initial: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub increment: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<u8>,
}

#[derive(Deserialize)]
pub struct Seat {
    pub player: char,
    pub kind: String,
    pub name: String,
    pub time_left: Option<f64>,
    pub out: Option<String>,
}

/// A game as lists show it.
#[derive(Deserialize)]
pub struct Summary {
    pub id: String,
    pub rules: String,
    pub status: Status,
    pub version: i64,
    pub clock: Option<TimeControl>,
    pub public: bool,
    pub rated: bool,
    pub updated: i64,
    pub seats: Vec<Seat>,
    pub you: Vec<char>,
    pub host: bool,
    pub invited: bool,
    pub your_turn: bool,
    pub ply: usize,
    pub result: String,
    pub reason: Option<String>,
}

#[derive(Deserialize)]
pub struct OwnGames {
    pub games: Vec<Summary>,
}

/// A whole game.
#[derive(Deserialize)]
pub struct View {
    #[serde(flatten)]
    pub summary: Summary,
    start: String,
    moves: Vec<String>,
    pub draw: Vec<char>,
    pub takeback: Option<Takeback>,
    pub claim_in: Option<f64>,
    pub can: Vec<String>,
}

#[derive(Deserialize)]
pub struct Takeback {
    pub agreed: Vec<char>,
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.min(1e8)).unwrap_or_default()
}

impl Summary {
    pub fn is_live(&self) -> bool {
        self.clock.is_some_and(|clock| clock.initial.is_some())
    }

    /// Whether the bot has a seat that is not out, in a game that has not ended.
    pub fn is_in(&self) -> bool {
        let is_own = |seat: &Seat| self.you.contains(&seat.player) && seat.out.is_none();
        matches!(self.status, Status::Waiting | Status::Playing) && self.seats.iter().any(is_own)
    }

    /// Whether it is a table of the bot's in the lobby.
    pub fn is_offer(&self) -> bool {
        self.status == Status::Waiting && self.host && self.public
    }

    /// The others who sit at the table.
    pub fn opponents(&self) -> Vec<&str> {
        let is_opponent = |seat: &&Seat| seat.kind != "open" && !self.you.contains(&seat.player);
        self.seats.iter().filter(is_opponent).map(|seat| &*seat.name).collect()
    }

    /// Each player's clock, in turn order.
    pub fn clocks(&self) -> Vec<Option<Clock>> {
        let increment = duration(self.clock.and_then(|clock| clock.increment).unwrap_or(0.0));
        let clock = |seat: &Seat| Some(Clock { time: duration(seat.time_left?), increment });
        self.seats.iter().map(clock).collect()
    }
}

impl View {
    pub fn game(&self) -> anyhow::Result<Game> {
        let start = Position::parse(self.summary.rules.parse()?, &self.start)?;
        anyhow::ensure!(start.rules().player_count() == self.summary.seats.len(), "wrong seats");
        let mut game = Game::new(start);
        for written in &self.moves {
            game.apply(&written.parse()?).with_context(|| written.clone())?;
        }
        Ok(game)
    }
}
