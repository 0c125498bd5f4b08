//! `solve`: the shortest way into the goal.

use halma_engine::{SolveError, SolveOptions};
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;

use crate::arguments::{self, optional_real, optional_whole};
use crate::errors::invalid;
use crate::interrupt::interruptible;
use crate::moves::Move;
use crate::position::Position;

/// A way into the goal.
#[pyclass(module = "halma", frozen, get_all)]
pub struct Solution {
    /// The moves, all by the same player.
    moves: Vec<Move>,
    /// Whether no shorter way can exist.
    proven: bool,
    /// No way has fewer moves than this.
    lower_bound: usize,
}

#[pymethods]
impl Solution {
    fn __repr__(&self) -> String {
        format!("<Solution in {} moves, of at least {}>", self.moves.len(), self.lower_bound)
    }
}

/// The fewest moves that bring the player to move into the goal while all other pieces stand still.
///
/// `alone` takes the others off the board. With no limit it takes at most 10 seconds. It raises
/// ValueError if there is no way, and TimeoutError if it found none within its limits.
#[pyfunction]
#[pyo3(signature = (position, /, *, alone = false, time = None, nodes = None))]
pub fn solve(
    position: &Bound<'_, Position>,
    alone: bool,
    #[pyo3(from_py_with = optional_real)] time: Option<f64>,
    #[pyo3(from_py_with = optional_whole)] nodes: Option<i128>,
) -> PyResult<Solution> {
    let mut options = SolveOptions::new().alone(alone);
    options = arguments::time(time)?.into_iter().fold(options, SolveOptions::time);
    options = arguments::nodes(nodes)?.into_iter().fold(options, SolveOptions::nodes);
    let (py, position) = (position.py(), *position.borrow().0);
    let found = interruptible(py, |stop| halma_engine::solve(&position, &options.stop(stop)))?;
    let solution = found.map_err(|error| match error {
        SolveError::NotFound => PyTimeoutError::new_err(error.to_string()),
        SolveError::GoalBlocked { .. } | SolveError::GoalFull => {
            invalid(format!("{error} (alone=True takes the others off the board)"))
        }
        _ => invalid(error),
    })?;
    let board = position.rules().board();
    Ok(Solution {
        moves: solution.moves().iter().map(|&played| Move::on(board, played)).collect(),
        proven: solution.proven(),
        lower_bound: solution.lower_bound(),
    })
}
