//! The computer's turns, thought about on a few threads of their own that give way to serving.

mod study;

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use halma_engine::{Engine, Level, Limits};
use halma_rules::Move;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use self::study::Precedence;
pub use self::study::Stop;
use super::{Hall, Room};
use crate::ids::UserId;
use crate::refusal::{Cause, Refusal, Result};
use crate::table::Table;
use crate::{Settings, lock};

/// What a move gets however busy the server is, and once its host's allowance is used up.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(50);
/// The thinking that one host's games may use at a stretch. It comes back at half speed.
const ALLOWANCE: Duration = Duration::from_secs(30 * 60);

type Task = Box<dyn FnOnce(&mut Engine) + Send>;

/// One host's use of the computer.
struct Usage {
    /// One search at a time, so that a host with many games does not crowd out the others.
    queue: tokio::sync::Mutex<()>,
    /// The same for hints, reviews and analysis, which the host's games never wait for.
    study_queue: tokio::sync::Mutex<()>,
    /// When all the thinking so far will have been earned back.
    clear_at: Mutex<Instant>,
}

impl Usage {
    fn new() -> Usage {
        let (queue, study_queue) = Default::default();
        Usage { queue, study_queue, clear_at: Mutex::new(Instant::now()) }
    }

    fn charge(&self, thought: Duration) {
        let mut clear_at = lock(&self.clear_at);
        *clear_at = Instant::now().max(*clear_at) + 2 * thought;
    }

    fn owed(&self) -> Duration {
        lock(&self.clear_at).saturating_duration_since(Instant::now()) / 2
    }
}

pub struct Computers {
    tasks: mpsc::Sender<Task>,
    precedence: Mutex<Precedence>,
    free_threads: Arc<Semaphore>,
    threads: u32,
    think_time: Duration,
    /// Absent when limits are off.
    usage: Option<Mutex<HashMap<UserId, Arc<Usage>>>>,
}

impl Computers {
    pub(super) fn start(settings: &Settings) -> Result<Computers> {
        let (tasks, queue) = mpsc::channel();
        let (queue, threads) = (Arc::new(Mutex::new(queue)), settings.engine_threads.get());
        for _ in 0..threads {
            let queue = queue.clone();
            let thread = std::thread::Builder::new().name("engine".into()).stack_size(16 << 20);
            thread.spawn(move || work(&queue)).map_err(Refusal::broken)?;
        }
        Ok(Computers {
            tasks,
            precedence: Mutex::default(),
            free_threads: Arc::new(Semaphore::new(threads)),
            threads: threads as u32,
            think_time: settings.think_time,
            usage: settings.rate_limit.then(Mutex::default),
        })
    }

    /// Gives `None` if `task` panics. The thread is taken until the task is over, whether or not
    /// anyone still waits for it.
    async fn run<T: Send + 'static>(
        &self,
        thread: OwnedSemaphorePermit,
        task: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        let task = move |engine: &mut Engine| {
            _ = reply.send(task(engine));
            drop(thread);
        };
        self.tasks.send(Box::new(task)).ok()?;
        answer.await.ok()
    }

    fn usage(&self, host: UserId) -> Arc<Usage> {
        let new = || Arc::new(Usage::new());
        self.usage
            .as_ref()
            .map_or_else(new, |all| lock(all).entry(host).or_insert_with(new).clone())
    }

    /// Refuses another computer player to a host who has used up their allowance.
    pub fn admit(&self, host: UserId) -> Result<()> {
        let over = self.usage(host).owed().saturating_sub(ALLOWANCE);
        Cause::TooMany(2 * over + Duration::from_secs(1)).unless(
            over.is_zero(),
            "You have used up your share of the computer's time. Finish some games, or wait.",
        )
    }

    pub(super) fn tidy(&self) {
        if let Some(all) = &self.usage {
            lock(all).retain(|_, usage| Arc::strong_count(usage) > 1 || !usage.owed().is_zero());
        }
    }
}

fn work(queue: &Mutex<mpsc::Receiver<Task>>) {
    // On Linux this lowers the calling thread alone. Elsewhere it would lower the whole server.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
    let mut engine = Engine::new();
    let next = || lock(queue).recv().ok();
    while let Some(task) = next() {
        engine.set_level(Level::FULL);
        engine.set_lines(1);
        if catch_unwind(AssertUnwindSafe(|| task(&mut engine))).is_err() {
            engine = Engine::new();
        }
    }
}

/// A search that somebody waits for. Dropping it stops the search.
struct Awaited<'a> {
    stop: Arc<AtomicBool>,
    count: &'a Gauge,
}

impl Drop for Awaited<'_> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.count.dec();
    }
}

impl Hall {
    /// Sets the computer thinking, if it is to move and is not at it already.
    pub(super) fn prompt_computer(self: &Arc<Self>, room: &Arc<Room>) {
        let Some((snapshot, unwanted)) = room.begin_thought() else { return };
        let (hall, room) = (self.clone(), room.clone());
        self.in_background(async move {
            let (table, turn) = (&snapshot.table, snapshot.table.turn_key());
            if let Some(best) = unwanted.run_until_cancelled(hall.think(table)).await.flatten() {
                let action = table.game().position().action(best);
                let played =
                    hall.change(&room, move |table| table.play_for_computer(turn, &action));
                if let Err(refusal) = played.await {
                    refusal.log();
                }
            }
            // If the move could not be stored, upkeep will now ask for it again.
            room.end_thought(turn);
        });
    }

    async fn think(&self, table: &Table) -> Option<Move> {
        let (computers, level) = (&self.computers, Level::new(table.computer_to_move()?).ok()?);
        self.metrics.thinking.inc();
        let awaited = Awaited { stop: Arc::default(), count: &self.metrics.thinking };
        let usage = computers.usage(table.setup().host);
        let _in_turn = usage.queue.lock().await;
        let thread = computers.thread_for_game().await?;

        // With a queue, everyone gets a quicker move rather than a long wait.
        let crowding = (awaited.count.get() as u32).div_ceil(computers.threads).max(1);
        let share = match usage.owed() > ALLOWANCE {
            true => Duration::ZERO,
            false => computers.think_time / crowding,
        };
        let time = share.max(SHORTEST_THOUGHT).min(computers.think_time);
        let mut limits = Limits::new().time(time).stop(awaited.stop.clone());
        if let Some((left, increment)) = table.live_clock(self.pulse.now()) {
            limits = limits.clock(left, increment);
        }

        let (began, game) = (Instant::now(), table.game().clone());
        let search = move |engine: &mut Engine| {
            engine.set_level(level);
            engine.search(&game, &limits).best()
        };
        let best = computers.run(thread, search).await.unwrap_or_else(|| {
            tracing::error!(position = %table.game().position(), "the engine failed");
            table.game().position().legal_moves().iter().next()
        });
        usage.charge(began.elapsed());
        self.metrics.think_seconds.observe(began.elapsed().as_secs_f64());
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Database;

    #[test]
    fn a_host_past_the_allowance_is_refused_and_others_are_not() {
        let computers = Computers::start(&Settings::new(Database::new("unused").unwrap())).unwrap();
        computers.usage(UserId(1)).charge(ALLOWANCE - Duration::from_secs(60));
        assert_eq!(computers.admit(UserId(1)), Ok(()));

        computers.usage(UserId(1)).charge(Duration::from_secs(600));
        computers.tidy();
        assert!(matches!(computers.admit(UserId(1)).unwrap_err().cause, Cause::TooMany(_)));
        assert_eq!(computers.admit(UserId(2)), Ok(()));
    }
}
