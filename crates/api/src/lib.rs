//! The API's answers, apart from HTTP and storage, so that a server and a browser give the same.
//!
//! Whoever calls passes in the date, what is stored, the engine and the [`Words`].
//!
//! This crate is a part of the `halma` binary, and may change in any release. Its stored and sent
//! JSON does not.

#![allow(missing_docs, reason = "it has no users outside this workspace")]

pub mod analysis;
pub mod board;
pub mod check;
pub mod computer;
pub mod explorer;
mod faults;
pub mod game_filter;
pub mod insights;
pub mod local_game;
mod named_games;
pub mod new_game;
pub mod options;
pub mod positions;
pub mod puzzles;
pub mod read;
pub mod record;
mod refusal;
pub mod review;
pub mod solitaire;
pub mod trees;

pub use faults::{Fault, Words};
pub use refusal::{Refusal, Result};
