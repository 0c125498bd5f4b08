//! The compiled part of the Python package `halma`. Its types are in `python/halma/_halma.pyi`.
//!
//! Python aligns objects to 16 bytes and a set of cells needs 32, so classes keep them on the heap.

mod arguments;
mod arrays;
mod batch;
mod board;
mod encoding;
mod engine;
mod errors;
mod history;
mod interrupt;
mod legal_moves;
mod matches;
mod moves;
mod position;
mod reader;
mod record;
mod review;
mod rewards;
mod rules;
mod search;
mod self_play;
mod solve;

use pyo3::prelude::*;

#[pymodule]
mod _halma {
    #[pymodule_export]
    use crate::{
        batch::BatchEnv,
        board::Board,
        encoding::Encoding,
        engine::{Analysis, Engine, Line},
        errors::{IllegalMoveError, RecordError},
        legal_moves::LegalMoves,
        matches::{play_match, rate},
        moves::Move,
        position::{Outcome, Position},
        reader::RecordReader,
        record::{Node, Record},
        review::{Grade, Review, review},
        rewards::{Rewards, near_finish},
        rules::{Rules, coordinates},
        self_play::self_play,
        solve::{Solution, solve},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
