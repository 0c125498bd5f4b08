//! A game and its seats as lists show them to one caller.

use halma_rules::Player;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::hall::{Snapshot, display_name};
use crate::ids::{GameId, UserId};
use crate::rating;
use crate::store::{Listed, Sitter};
use crate::table::{self, Colour, Digest, Occupant, Order, Out, Status, Uptime};

/// Seconds for the game and for each move made, or days for each move.
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "whole_if_it_is")]
    #[schema(nullable = false, exclusive_minimum = 0, maximum = 86400)]
    pub initial: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "whole_if_it_is")]
    #[schema(nullable = false, minimum = 0, maximum = 3600)]
    pub increment: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, minimum = 1, maximum = 30)]
    pub days: Option<i64>,
}

/// Writes 300 rather than 300.0, which a typed client may refuse to read as the integer it sent.
fn whole_if_it_is<S: serde::Serializer>(seconds: &Option<f64>, to: S) -> Result<S::Ok, S::Error> {
    match seconds.unwrap_or_default() {
        whole if whole.fract() == 0.0 => to.serialize_i64(whole as i64),
        seconds => to.serialize_f64(seconds),
    }
}

pub fn seconds(ms: i64) -> f64 {
    ms as f64 / 1000.0
}

impl From<table::Clock> for Clock {
    fn from(clock: table::Clock) -> Clock {
        match clock {
            table::Clock::Live { initial_ms, increment_ms } => Clock {
                initial: Some(seconds(initial_ms)),
                increment: Some(seconds(increment_ms)),
                days: None,
            },
            table::Clock::Days(days) => Clock { days: Some(days.into()), ..Clock::default() },
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum SeatKind {
    Person,
    Computer,
    Open,
}

#[derive(Serialize, ToSchema)]
struct Seat {
    player: char,
    kind: SeatKind,
    name: String,
    colour: Colour,
    /// A computer's level.
    #[schema(required)]
    level: Option<u8>,
    /// The account that sits here or is invited to.
    #[schema(required)]
    account: Option<String>,
    /// Whether a program plays under that account.
    bot: bool,
    /// In a rated game, the rating before it.
    #[schema(required)]
    rating: Option<i64>,
    #[schema(required)]
    rating_change: Option<i64>,
    /// Seconds, as the answer was written.
    #[schema(required)]
    time_left: Option<f64>,
    /// The way covered, from 0 to 1.
    progress: f64,
    at_home: usize,
    in_goal: usize,
    #[schema(required)]
    out: Option<Out>,
}

impl Seat {
    fn new(digest: &Digest, player: Player, sitter: &Sitter, now: Uptime) -> Seat {
        let table::Seat { colour, occupant } = digest.setup.seats[player.index()];
        let standing = digest.standings[player.index()];
        let running = digest.status == Status::Playing && digest.turn == player.letter();
        let spent = if running { now.since(digest.as_of) } else { 0 };
        let is_rated = digest.setup.rated && sitter.has_account;
        let before = is_rated.then(|| rating::shown(sitter.rating.unwrap_or(rating::NEW.rating)));
        Seat {
            player: player.letter(),
            kind: match occupant {
                Occupant::Person { .. } => SeatKind::Person,
                Occupant::Computer { .. } => SeatKind::Computer,
                Occupant::Open { .. } => SeatKind::Open,
            },
            name: display_name(occupant, sitter, digest.setup.rated),
            colour,
            level: occupant.level(),
            account: sitter.user_name.clone().filter(|_| sitter.has_account),
            bot: sitter.is_bot,
            rating: before,
            rating_change: sitter
                .rating_after
                .zip(before)
                .map(|(new, old)| rating::shown(new) - old),
            time_left: standing.left_ms.map(|left| seconds((left - spent).max(0))),
            progress: standing.progress,
            at_home: standing.at_home,
            in_goal: standing.in_goal,
            out: standing.out,
        }
    }
}

/// A game as lists show it.
#[derive(Serialize, ToSchema)]
pub struct Summary {
    id: String,
    rules: String,
    status: Status,
    /// Grows with every change, take-backs included.
    version: i64,
    order: Order,
    #[schema(required)]
    clock: Option<Clock>,
    public: bool,
    rated: bool,
    created: i64,
    updated: i64,
    /// In turn order.
    seats: Vec<Seat>,
    /// The letters that the caller plays.
    pub you: Vec<char>,
    /// Whether the caller made the game.
    host: bool,
    /// Whether a seat is kept for the caller.
    invited: bool,
    pub your_turn: bool,
    /// How many turns have been played.
    ply: usize,
    /// The last entry of the record that moved a piece.
    #[schema(required)]
    last_move: Option<String>,
    position: String,
    turn: char,
    round: u32,
    /// The winner's letter, `draw` or `*`.
    result: String,
    /// `arrived`, `deadline`, `limit`, `repetition`, `resigned`, `timeout` or `agreed`.
    #[schema(required)]
    reason: Option<String>,
}

impl Summary {
    pub fn of_listed(game: &Listed, viewer: Option<UserId>, now: Uptime) -> Summary {
        let dates = (game.created, game.updated);
        Summary::new(&game.id, &game.digest, &game.roster, dates, viewer, now)
    }

    pub fn of(game: &Snapshot, viewer: Option<UserId>, now: Uptime) -> Summary {
        let dates = (game.created, game.updated);
        Summary::new(&game.id, &game.digest, &game.roster, dates, viewer, now)
    }

    fn new(
        id: &GameId,
        digest: &Digest,
        roster: &[Sitter],
        (created, updated): (i64, i64),
        viewer: Option<UserId>,
        now: Uptime,
    ) -> Summary {
        let setup = &digest.setup;
        let players = || (0..setup.seats.len()).filter_map(Player::from_index);
        let occupant = |player: Player| setup.seats[player.index()].occupant;
        let is_yours = |&player: &Player| viewer.is_some() && occupant(player).person() == viewer;
        let you: Vec<char> = players().filter(is_yours).map(Player::letter).collect();
        let is_kept =
            |player| viewer.is_some() && occupant(player) == Occupant::Open { invited: viewer };
        Summary {
            id: id.to_string(),
            rules: setup.rules.clone(),
            status: digest.status,
            version: digest.version,
            order: setup.order,
            clock: setup.clock.map(Clock::from),
            public: setup.public,
            rated: setup.rated,
            created,
            updated,
            seats: players()
                .zip(roster)
                .map(|(p, sitter)| Seat::new(digest, p, sitter, now))
                .collect(),
            host: viewer == Some(setup.host),
            invited: digest.status == Status::Waiting && players().any(is_kept),
            your_turn: digest.status == Status::Playing && you.contains(&digest.turn),
            you,
            ply: digest.ply,
            last_move: digest.last_move.clone(),
            position: digest.position.clone(),
            turn: digest.turn,
            round: digest.round,
            result: digest.result.clone(),
            reason: digest.reason.clone(),
        }
    }

    /// Sorts the caller's turns first, by time left, then challenges, then the rest by last change.
    pub fn urgency(&self) -> (u8, i64, i64) {
        let mover = self.seats.iter().find(|seat| seat.player == self.turn);
        let left = mover.and_then(|seat| seat.time_left).map_or(i64::MAX, |left| left as i64);
        match self.status {
            _ if self.your_turn => (0, left, self.updated),
            _ if self.invited => (1, 0, -self.updated),
            Status::Playing => (2, 0, -self.updated),
            _ => (3, 0, -self.updated),
        }
    }
}
