//! Engines that speak UGI or lines of JSON: how one is described, and the client that runs it and trusts nothing.

mod client;
mod contestant;
mod error_output;
mod fault;
mod limits;
mod lines;
mod memory;
mod process;
mod quoting;
mod request;
mod sandbox;

pub(crate) use self::client::Client;
pub use self::contestant::{Contestant, Protocol, Setting, command, option, words};
pub(crate) use self::fault::{Fault, FaultKind};
pub use self::limits::{Clock, Limits, depth, movetime, nodes, seconds};
pub use self::memory::megabytes;
pub(crate) use self::process::PASSWORD_VARIABLE;
pub(crate) use self::request::{History, play_answer};
pub(crate) use self::sandbox::Sandbox;
