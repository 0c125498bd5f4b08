//! The bot's engines: started when they are needed, and again when they fail.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Context;
use halma_rules::{Action, Game, Rules};

use super::args::EngineArgs;
use super::pace::Pace;
use super::trouble::{note, rest};
use super::view::Summary;
use crate::arena::{self, Client, Contestant, Fault, History, Limits, Setting, lock};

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

pub struct Thinker {
    contestant: Contestant,
    timeout: Duration,
    stop: Arc<AtomicBool>,
    /// Engines whose games have ended. One may take long to start, and the clock does not wait.
    idle: Mutex<Vec<Running>>,
    /// The one engine that all games without a live clock take turns at.
    pub shared: Slot,
}

impl Thinker {
    /// Starts the engine once to check it and its options, and gives its name too.
    pub fn new(
        args: &EngineArgs,
        rules: Rules,
        stop: Arc<AtomicBool>,
    ) -> anyhow::Result<(Thinker, Option<String>)> {
        let words = args.command.as_ref().map(|line| arena::command(line, Path::new("")));
        let words = words.transpose().map_err(anyhow::Error::msg).context("--engine")?;
        let command = words.map(Setting::Command);
        let EngineArgs { movetime, nodes, depth, timeout, show_stderr, .. } = *args;
        let limits = Limits { movetime, nodes, depth, clock: None };
        let usual = Contestant::new(command.as_slice(), &args.options, limits)?;
        let contestant = Contestant { limits, shows_stderr: show_stderr, ..usual };
        let mut client = Client::spawn(&contestant, timeout, &stop)?;
        client.greet().context("the engine does not answer \"ugi\"")?;
        client.check_options(&contestant.options)?;
        client.configure(rules, &contestant.options).context("the engine does not get ready")?;
        let name = client.name.take();
        let idle = Mutex::new(vec![Running { client, rules, game: String::new() }]);
        Ok((Thinker { contestant, timeout, stop, idle, shared: Slot::default() }, name))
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
                    note(format!("{}: restarting the engine after a fault, {fault}", summary.id));
                    if !summary.is_live() {
                        rest(PAUSE * (tries - 1), &self.stop);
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
        let (mover, clocks) = (game.position().turn().index(), summary.clocks());
        let mut own = clocks[mover];
        own.iter_mut().for_each(|own| own.time = own.time.saturating_sub(seen.elapsed()));
        let pace = Pace::new(self.contestant.limits, own, summary.is_live(), self.timeout);
        let mut limits: Vec<Limits> =
            clocks.into_iter().map(|clock| Limits { clock, ..Limits::default() }).collect();
        limits[mover] = pace.limits;
        let request = History::new(game.start()).request(game, &limits);
        let answer = client.best_move_by(&request, pace.hurry, pace.give_up);
        let action = answer.and_then(|answer| arena::play_answer(&mut game.clone(), &answer));
        action.inspect_err(|_| *slot = None)
    }
}
