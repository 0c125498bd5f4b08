//! Engine work for hints, reviews and analysis. It uses the threads that games leave free.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use halma_engine::Engine;
use tokio::sync::OwnedSemaphorePermit;

use super::Computers;
use crate::ids::UserId;
use crate::lock;
use crate::refusal::{Refusal, Result};

/// How long study stays out of the queue after it has let a game go first.
const PAUSE: Duration = Duration::from_millis(10);

/// Set when the work must end, because a game needs its thread or nobody waits for it.
pub type Stop = Arc<AtomicBool>;

/// Who holds threads that games may take, and how many games want one.
#[derive(Default)]
pub(super) struct Precedence {
    studying: Vec<Stop>,
    games_waiting: usize,
}

struct GameWaiting<'a>(&'a Mutex<Precedence>);

impl Drop for GameWaiting<'_> {
    fn drop(&mut self) {
        lock(self.0).games_waiting -= 1;
    }
}

/// Study that somebody waits for. Dropping it stops the work.
struct Studying<'a> {
    precedence: &'a Mutex<Precedence>,
    stop: Stop,
}

impl Drop for Studying<'_> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        lock(self.precedence).studying.retain(|stop| !Arc::ptr_eq(stop, &self.stop));
    }
}

impl Computers {
    /// A thread for a game's move, taken from study if none is free.
    pub(super) async fn thread_for_game(&self) -> Option<OwnedSemaphorePermit> {
        if let Ok(thread) = self.free_threads.clone().try_acquire_owned() {
            return Some(thread);
        }
        let _waiting = {
            let mut precedence = lock(&self.precedence);
            precedence.games_waiting += 1;
            if let Some(stop) = precedence.studying.pop() {
                stop.store(true, Ordering::Relaxed);
            }
            GameWaiting(&self.precedence)
        };
        self.free_threads.clone().acquire_owned().await.ok()
    }

    async fn thread_for_study(&self) -> Result<(OwnedSemaphorePermit, Studying<'_>)> {
        loop {
            let thread =
                self.free_threads.clone().acquire_owned().await.map_err(Refusal::broken)?;
            {
                let (mut precedence, stop) = (lock(&self.precedence), Stop::default());
                if precedence.games_waiting == 0 {
                    precedence.studying.push(stop.clone());
                    return Ok((thread, Studying { precedence: &self.precedence, stop }));
                }
            }
            drop(thread);
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// Runs `work` on one of the threads, at `user`'s expense. If it is stopped it may give `None`,
    /// and is then run again when a thread is free.
    pub async fn study<T, F>(&self, user: UserId, mut work: F) -> Result<T>
    where
        T: Send + 'static,
        F: FnMut(&mut Engine, Stop) -> Option<T> + Send + 'static,
    {
        let usage = self.usage(user);
        let _in_turn = usage.study_queue.lock().await;
        loop {
            self.admit(user)?;
            let (thread, studying) = self.thread_for_study().await?;
            let (stop, usage) = (studying.stop.clone(), usage.clone());
            let attempt = self.run(thread, move |engine| {
                let (began, found) = (Instant::now(), work(engine, stop));
                // Charged here, since whoever asked may be gone.
                usage.charge(began.elapsed());
                (work, found)
            });
            work = match attempt.await {
                Some((_, Some(found))) => return Ok(found),
                Some((work, None)) if studying.stop.load(Ordering::Relaxed) => work,
                _ => return Err(Refusal::broken("the engine failed in a study")),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use tokio::sync::mpsc;

    use super::super::ALLOWANCE;
    use super::*;
    use crate::refusal::Cause;
    use crate::{Database, Settings};

    fn one_thread() -> Arc<Computers> {
        let mut settings = Settings::new(Database::new("unused").unwrap());
        settings.engine_threads = NonZeroUsize::MIN;
        Arc::new(Computers::start(&settings).unwrap())
    }

    /// Study that only ends by being stopped, and says each time that it starts.
    fn endless(computers: &Arc<Computers>) -> (tokio::task::AbortHandle, mpsc::Receiver<()>) {
        let (computers, (started, starts)) = (computers.clone(), mpsc::channel(8));
        let work = move |_: &mut Engine, stop: Stop| -> Option<()> {
            started.blocking_send(()).unwrap();
            while !stop.load(Ordering::Relaxed) {
                std::thread::sleep(Duration::from_millis(1));
            }
            None
        };
        (tokio::spawn(async move { computers.study(UserId(1), work).await }).abort_handle(), starts)
    }

    #[tokio::test]
    async fn a_game_takes_the_thread_at_once_and_the_study_goes_on_afterwards() {
        let computers = one_thread();
        let (_study, mut starts) = endless(&computers);
        starts.recv().await.unwrap();
        let thread = computers.thread_for_game().await.unwrap();
        assert!(starts.is_empty());
        drop(thread);
        starts.recv().await.unwrap();
    }

    #[tokio::test]
    async fn an_abandoned_study_frees_its_thread_and_is_still_charged() {
        let computers = one_thread();
        computers.usage(UserId(1)).charge(ALLOWANCE / 2);
        let before = *lock(&computers.usage(UserId(1)).clear_at);
        let (study, mut starts) = endless(&computers);
        starts.recv().await.unwrap();
        study.abort();
        assert_eq!(computers.study(UserId(2), |_, _| Some(7)).await, Ok(7));
        assert!(*lock(&computers.usage(UserId(1)).clear_at) > before);
    }

    #[tokio::test]
    async fn study_past_the_allowance_is_refused() {
        let computers = one_thread();
        computers.usage(UserId(1)).charge(2 * ALLOWANCE);
        let refusal = computers.study(UserId(1), |_, _| Some(())).await.unwrap_err();
        assert!(matches!(refusal.cause, Cause::TooMany(_)));
    }
}
