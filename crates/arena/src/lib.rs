//! Plays engines: in [`matches`], in a [`tournament`], in a [`check`], and as a `bot` on a server.
//!
//! This is the library behind the `halma` commands of those names. The commands, their files and
//! their JSON stay compatible between releases. **This Rust interface is outside that promise**:
//! any release may change it, so depend on an exact version.

// The client has parts that only a bot needs.
#![cfg_attr(not(feature = "bot"), allow(dead_code, unused_imports))]

mod arena;
#[cfg(feature = "bot")]
pub mod bot;
pub mod check;
#[doc(hidden)]
pub mod files;
pub mod matches;
pub mod tournament;
pub mod ugi;
#[doc(hidden)]
pub mod words;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use self::arena::{Conditions, Openings, Progress};

/// Locks a mutex even if a holder panicked, so that the other threads can wind up.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
