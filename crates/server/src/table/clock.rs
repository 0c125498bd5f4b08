//! Time controls, and the time that each player has left.

use std::time::Duration;

use halma_rules::Player;
use serde::{Deserialize, Serialize};

use super::{Status, Table};

const HOUR: i64 = 3_600_000;
const DAY: i64 = 24 * HOUR;

/// A moment, as the milliseconds for which this database has had a server running.
/// Clocks run on it, so time while the server was down is not charged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Uptime(pub i64);

impl Uptime {
    /// Never negative, though a crash can set uptime back by a moment.
    pub fn since(self, earlier: Uptime) -> i64 {
        (self.0 - earlier.0).max(0)
    }
}

/// A time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    Live { initial_ms: i64, increment_ms: i64 },
    Days(u8),
}

#[derive(Clone, Debug)]
pub struct Clocks {
    control: Option<Clock>,
    /// Milliseconds, as of `as_of`.
    left: [i64; Player::MAX],
    as_of: Uptime,
}

impl Clocks {
    pub fn new(control: Option<Clock>) -> Clocks {
        let full = match control {
            Some(Clock::Live { initial_ms, .. }) => initial_ms,
            Some(Clock::Days(days)) => i64::from(days) * DAY,
            None => 0,
        };
        Clocks { control, left: [full; Player::MAX], as_of: Uptime(0) }
    }

    /// Sets the clocks going, at the start or after a take-back.
    pub fn start(&mut self, at: Uptime) {
        if let Some(Clock::Days(_)) = self.control {
            *self = Clocks::new(self.control);
        }
        self.as_of = at;
    }

    /// Takes the time since the last charge off `mover`'s clock.
    pub fn charge(&mut self, mover: Player, at: Uptime) {
        let left = &mut self.left[mover.index()];
        *left = (*left - at.since(self.as_of)).max(0);
        self.as_of = at;
    }

    /// Gives `mover` what a finished turn earns.
    pub fn reward(&mut self, mover: Player) {
        let left = &mut self.left[mover.index()];
        match self.control {
            Some(Clock::Live { increment_ms, .. }) => *left += increment_ms,
            Some(Clock::Days(days)) => *left = i64::from(days) * DAY,
            None => {}
        }
    }

    pub fn left(&self, player: Player) -> Option<i64> {
        self.control.map(|_| self.left[player.index()])
    }

    pub fn as_of(&self) -> Uptime {
        self.as_of
    }

    fn runs_out(&self, mover: Player) -> Option<Uptime> {
        self.left(mover).map(|left| Uptime(self.as_of.0 + left))
    }
}

impl Table {
    /// When the table will change by itself: a person runs out of time, or nobody has come.
    /// The computer never loses on time, since its waiting for a free core is not its fault.
    pub fn due(&self) -> Option<Uptime> {
        match self.status {
            Status::Playing => self.person(self.turn()).and(self.clocks.runs_out(self.turn())),
            Status::Waiting => {
                // Whoever offered a quick game to strangers is no longer there an hour later.
                let brief =
                    self.setup.public && matches!(self.setup.clock, Some(Clock::Live { .. }));
                Some(Uptime(self.waiting_since.0 + if brief { HOUR } else { 30 * DAY }))
            }
            Status::Over | Status::Aborted => None,
        }
    }

    /// The time left and the increment of the player to move, under a live clock.
    pub fn live_clock(&self, now: Uptime) -> Option<(Duration, Duration)> {
        let Clock::Live { increment_ms, .. } = self.setup.clock? else { return None };
        let left = self.clocks.runs_out(self.turn())?.since(now);
        Some((Duration::from_millis(left as u64), Duration::from_millis(increment_ms as u64)))
    }
}
