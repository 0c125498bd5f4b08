//! Sharing work among threads. They are not kept in a pool, which a forked process would lose.

use std::panic::resume_unwind;
use std::{io, thread};

/// Does the first part on this thread and each other on a new one, and gives the results in order.
pub fn share<P: Send, R: Send>(
    mut parts: impl Iterator<Item = P>,
    work: impl Fn(P) -> R + Sync,
) -> io::Result<Vec<R>> {
    thread::scope(|scope| {
        let (first, work) = (parts.next(), &work);
        let start = |part| thread::Builder::new().spawn_scoped(scope, move || work(part));
        let others = parts.map(start).collect::<io::Result<Vec<_>>>()?;
        let joined =
            others.into_iter().map(|it| it.join().unwrap_or_else(|why| resume_unwind(why)));
        Ok(first.map(work).into_iter().chain(joined).collect())
    })
}
