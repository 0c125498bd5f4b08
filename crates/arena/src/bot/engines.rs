//! The bot's engines: started when they are needed, and again when they fail.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Context;
use halma_rules::{Action, Game, Rules};
use halma_table::wire::Summary;

use super::retry::sleep;
use super::time_budget::TimeBudget;
use super::view;
use crate::lock;
use crate::ugi::{Client, Contestant, Fault, History, Limits, play_answer};

/// How often the engine is asked for one move before the game is given up.
const TRIES: u32 = 4;
const PAUSE: Duration = Duration::from_millis(500);

/// A running engine.
pub struct Running {
    client: Client,
    rules: Rules,
    /// The game that it was last told about.
    game: String,
}

/// Where a game keeps its engine. It is empty before the first need, and after a failure.
pub type Slot = Mutex<Option<Running>>;

pub struct Engines {
    contestant: Contestant,
    timeout: Duration,
    stop: Arc<AtomicBool>,
    /// Engines whose games have ended. One may take long to start, and the clock does not wait.
    idle: Mutex<Vec<Running>>,
    /// The one engine that all games without a live clock take turns at.
    pub shared: Slot,
}

impl Engines {
    /// Starts the engine once to check it and its options, and gives its name too.
    pub fn new(
        contestant: Contestant,
        timeout: Duration,
        rules: Rules,
        stop: Arc<AtomicBool>,
    ) -> anyhow::Result<(Engines, Option<String>)> {
        let mut client = Client::spawn(&contestant, timeout, &stop)?;
        client.greet().context("the engine does not answer \"ugi\"")?;
        client.check_options(&contestant.options)?;
        client.configure(rules, &contestant.options).context("the engine does not get ready")?;
        let name = client.name.take();
        let idle = Mutex::new(vec![Running { client, rules, game: String::new() }]);
        Ok((Engines { contestant, timeout, stop, idle, shared: Slot::default() }, name))
    }

    /// Keeps a finished game's engine for the next.
    pub fn release(&self, slot: &Slot) {
        lock(&self.idle).extend(lock(slot).take());
    }

    /// Has an engine ready in `slot` for this game.
    pub fn prepare<'a>(
        &self,
        slot: &'a mut Option<Running>,
        id: &str,
        rules: Rules,
    ) -> Result<&'a mut Client, Fault> {
        let found = slot.take().or_else(|| lock(&self.idle).pop());
        let mut found = found.filter(|running| running.rules == rules);
        if let Some(running) = found.as_mut().filter(|running| running.game != id) {
            running.game = id.into();
            if running.client.new_game(None).is_err() {
                found = None;
            }
        }
        let running = match found {
            Some(running) => running,
            None => {
                let mut client = Client::start(&self.contestant, rules, self.timeout, &self.stop)?;
                client.new_game(None)?;
                Running { client, rules, game: id.into() }
            }
        };
        Ok(&mut slot.insert(running).client)
    }

    /// A legal move, or the last fault if every try fails. The clocks were read at `seen`.
    pub fn choose(
        &self,
        slot: &Slot,
        summary: &Summary,
        game: &Game,
        seen: Instant,
    ) -> Result<Action, Fault> {
        let mut tries = 0;
        loop {
            let answer = self.ask(&mut lock(slot), summary, game, seen);
            tries += 1;
            match answer {
                Err(fault) if tries < TRIES && !self.stop.load(Relaxed) => {
                    log::info!("{}: restarting the engine after a fault, {fault}", summary.id);
                    if !view::is_live(summary) {
                        sleep(PAUSE * (tries - 1), &self.stop);
                    }
                }
                answer => return answer,
            }
        }
    }

    fn ask(
        &self,
        slot: &mut Option<Running>,
        summary: &Summary,
        game: &Game,
        seen: Instant,
    ) -> Result<Action, Fault> {
        let client = self.prepare(slot, &summary.id, *game.rules())?;
        let (mover, clocks) = (game.position().turn().index(), view::clocks(summary));
        let mut own = clocks[mover];
        own.iter_mut().for_each(|own| own.time = own.time.saturating_sub(seen.elapsed()));
        let budget =
            TimeBudget::new(self.contestant.limits, own, view::is_live(summary), self.timeout);
        let mut limits: Vec<Limits> =
            clocks.into_iter().map(|clock| Limits { clock, ..Limits::default() }).collect();
        limits[mover] = budget.limits;
        let request = client.request(&mut History::new(game.start()), game, &limits);
        let answer = client.best_move_by(&request, budget.stop_after, budget.hang_after);
        let action = answer.and_then(|answer| play_answer(&mut game.clone(), &answer));
        action.inspect_err(|_| *slot = None)
    }
}
