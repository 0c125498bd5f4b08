//! One turn: asking for a move, timing it, and playing it.

use std::ops::AddAssign;
use std::time::{Duration, Instant};

use halma_rules::Game;

use crate::ugi::{Client, Clock, Fault, FaultKind, History, Limits, play_answer};

/// A `movetime` is a request, which a busy machine may keep an engine from meeting. A clock is not.
const MOVETIME_MARGIN: Duration = Duration::from_secs(1);
/// How long a move is awaited once it is late, to tell a slow engine from a hung one.
const GRACE: Duration = Duration::from_secs(1);
/// A move overruns if it takes its `movetime`, a tenth more, and this.
const NOISE: Duration = Duration::from_millis(10);

/// The time that some moves took.
#[derive(Clone, Copy, Default)]
pub struct TimeUsed {
    pub moves: u64,
    pub total: Duration,
    pub longest: Duration,
    /// How many took clearly more than their `movetime`.
    pub overruns: u64,
}

impl TimeUsed {
    pub fn of_move(taken: Duration, movetime: Option<Duration>) -> TimeUsed {
        let is_overrun = movetime.is_some_and(|time| taken > time + time / 10 + NOISE);
        TimeUsed { moves: 1, total: taken, longest: taken, overruns: is_overrun.into() }
    }

    pub fn ms_per_move(&self) -> f64 {
        1000.0 * self.total.as_secs_f64() / self.moves.max(1) as f64
    }

    pub fn longest_ms(&self) -> f64 {
        1000.0 * self.longest.as_secs_f64()
    }
}

impl AddAssign for TimeUsed {
    fn add_assign(&mut self, more: TimeUsed) {
        self.moves += more.moves;
        self.total = self.total.saturating_add(more.total);
        self.longest = self.longest.max(more.longest);
        self.overruns += more.overruns;
    }
}

/// The turns of one game, with each player's clock.
pub struct Turns {
    history: History,
    limits: Vec<Limits>,
    margin: Option<Duration>,
}

impl Turns {
    pub fn new(game: &Game, limits: Vec<Limits>, margin: Option<Duration>) -> Turns {
        Turns { history: History::new(game.start()), limits, margin }
    }

    /// Asks for a move, charges it to the mover's clock and to `used`, and plays it.
    pub fn take(
        &mut self,
        game: &mut Game,
        client: &mut Client,
        used: &mut TimeUsed,
    ) -> Result<(), Fault> {
        let request = client.request(&mut self.history, game, &self.limits);
        let limits = &mut self.limits[game.position().turn().index()];
        let (movetime, start) =
            (limits.movetime.map(Duration::from_millis), client.time_to_start());
        let by_clock = limits.clock.map(|clock| clock.time + self.margin.unwrap_or_default());
        let by_move = movetime.map(|time| time + self.margin.unwrap_or(MOVETIME_MARGIN));
        let allowed = by_clock.into_iter().chain(by_move).min();
        let allowed = allowed.map(|allowed| allowed + start.unwrap_or_default());

        let asked = Instant::now();
        let answer = client.best_move(&request, allowed.map(|allowed| allowed + GRACE))?;
        let taken = asked.elapsed();

        let charged = taken.saturating_sub(start.unwrap_or_default());
        *used += TimeUsed::of_move(charged, movetime);
        if let Some(allowed) = allowed.filter(|&allowed| taken > allowed) {
            let detail = format!("it took {taken:.1?} and had {allowed:.1?}");
            return Err(FaultKind::Time.because(detail));
        } else if let Some(Clock { time, increment }) = &mut limits.clock {
            *time = time.saturating_sub(charged) + *increment;
        }
        play_answer(game, &answer).map(drop)
    }
}
