//! `self_play`: the engine's games as arrays.

use halma_learn::{Samples, SelfPlay};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{self, optional_whole, whole, within};
use crate::arrays::collect;
use crate::encoding::Encoding;
use crate::interrupt::interruptible;
use crate::rules::Rules;

const MOST_GAMES: usize = 10_000;

/// The engine's games against itself. Each array has a row for every move, as its mover saw it:
/// "observations", "actions", "chances", "payoffs", "turns" and "games".
#[pyfunction]
#[pyo3(signature = (
    rules, games, *, strength = 80, nodes = 10_000, opening_rounds = 3, version = 1, seed = None, threads = 1,
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn self_play<'py>(
    py: Python<'py>,
    rules: Rules,
    #[pyo3(from_py_with = whole)] games: i128,
    #[pyo3(from_py_with = whole)] strength: i128,
    #[pyo3(from_py_with = whole)] nodes: i128,
    #[pyo3(from_py_with = whole)] opening_rounds: i128,
    #[pyo3(from_py_with = whole)] version: i128,
    #[pyo3(from_py_with = optional_whole)] seed: Option<i128>,
    #[pyo3(from_py_with = whole)] threads: i128,
) -> PyResult<Bound<'py, PyDict>> {
    let plan = SelfPlay {
        encoding: &Encoding::new(rules, version)?.inner,
        games: within("games", games, 1..=MOST_GAMES)?,
        strength: arguments::strength(strength)?,
        nodes: arguments::node_count(nodes)?,
        opening_rounds: arguments::opening_rounds(opening_rounds)?,
        seed: arguments::rng(seed)?.u64(..),
        threads: arguments::threads(threads)?,
    };
    let played: Vec<Samples> = interruptible(py, |stop| plan.play(&stop))??;
    let (all, arrays) = (|| played.iter(), PyDict::new(py));
    let rows = [all().map(|game| game.actions.len()).sum()];
    let shape = [&rows[..], &plan.encoding.shape()].concat();
    let numbers =
        all().zip(0i64..).flat_map(|(game, number)| game.actions.iter().map(move |_| number));
    arrays.set_item(
        "observations",
        collect(py, &shape, all().flat_map(|it| &it.observations).copied())?,
    )?;
    arrays.set_item("actions", collect(py, &rows, all().flat_map(|it| &it.actions).copied())?)?;
    arrays.set_item("chances", collect(py, &rows, all().flat_map(|it| &it.chances).copied())?)?;
    arrays.set_item("payoffs", collect(py, &rows, all().flat_map(|it| &it.payoffs).copied())?)?;
    arrays.set_item("turns", collect(py, &rows, all().flat_map(|it| &it.turns).copied())?)?;
    arrays.set_item("games", collect(py, &rows, numbers)?)?;
    Ok(arrays)
}
