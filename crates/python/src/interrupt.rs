//! Long calls, which let other Python threads run and end on Ctrl-C.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;

const BETWEEN_CHECKS: Duration = Duration::from_millis(20);

/// Runs `work`, which must end soon after its flag is set. It gets a thread of its own, since only
/// the calling thread may run Python's signal handlers.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(Arc<AtomicBool>) -> T + Send,
) -> PyResult<T> {
    let stop = Arc::new(AtomicBool::new(false));
    thread::scope(|scope| {
        let (working, mut watch) = mpsc::channel::<()>();
        let flag = stop.clone();
        let worker = thread::Builder::new().spawn_scoped(scope, move || {
            let _until_done = working;
            work(flag)
        })?;
        let mut signals = Ok(());
        while signals.is_ok() {
            let watch = &mut watch;
            match py.detach(move || watch.recv_timeout(BETWEEN_CHECKS)) {
                Err(mpsc::RecvTimeoutError::Timeout) => signals = py.check_signals(),
                _ => break,
            }
        }
        stop.store(true, Relaxed);
        let result = py.detach(|| worker.join()).unwrap_or_else(|why| panic::resume_unwind(why));
        signals.map(|()| result)
    })
}
