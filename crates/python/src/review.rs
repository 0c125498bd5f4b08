//! `review`, and the grades that it gives.

use std::collections::BTreeMap;

use halma_engine::Reviewer;
use pyo3::exceptions::{PyKeyboardInterrupt, PyTypeError};
use pyo3::prelude::*;

use crate::arguments::{self, optional_whole};
use crate::board::Board;
use crate::interrupt::interruptible;
use crate::moves::Move;
use crate::record::Record;

/// The grades of a game's moves.
#[pyclass(module = "halma", frozen, get_all)]
pub struct Review {
    /// One for each move, in order.
    grades: Vec<Grade>,
    /// For each player's letter, from 0 to 100, or None if they had no choice to make.
    accuracy: BTreeMap<char, Option<f64>>,
    /// The moves that decided the game.
    turning_points: Vec<Grade>,
}

/// What the review thinks of one move.
#[pyclass(module = "halma", frozen, get_all)]
#[derive(Clone)]
pub struct Grade {
    /// Which turn of the game it was, counted from 0.
    ply: usize,
    /// The mover's letter.
    player: char,
    /// The move that was made.
    played: Move,
    /// The best move.
    best: Move,
    /// The best move and what would follow.
    line: Vec<Move>,
    /// How much of the winning chance it gave away, from 0 to 1.
    loss: f64,
    /// The mover's winning chance after it.
    winning_chance: f64,
    /// "best", "good", "inaccuracy", "mistake" or "blunder".
    verdict: &'static str,
    /// What was wrong with it, in English sentences.
    reasons: Vec<String>,
    /// The kind of each reason, such as "walled-in".
    kinds: Vec<&'static str>,
}

impl Grade {
    fn of(grade: &halma_engine::Grade) -> Grade {
        let written = |played| Move::on(grade.position().rules().board(), played);
        Grade {
            ply: grade.ply(),
            player: grade.position().turn().letter(),
            played: written(grade.played()),
            best: written(grade.best()),
            line: grade.line().iter().copied().map(written).collect(),
            loss: grade.loss(),
            winning_chance: grade.winning_chance(),
            verdict: grade.verdict().as_str(),
            reasons: grade.remarks().iter().map(ToString::to_string).collect(),
            kinds: grade.remarks().iter().map(|remark| remark.kind().as_str()).collect(),
        }
    }
}

#[pymethods]
impl Grade {
    fn __repr__(&self) -> String {
        format!("<Grade: ply {}, {}, {}>", self.ply, self.played, self.verdict)
    }
}

#[pymethods]
impl Review {
    fn __repr__(&self) -> String {
        format!("<Review of {} plies>", self.grades.len())
    }
}

/// Grades every move of a Board, or of a Record's main line, as `halma analyze` does.
#[pyfunction]
#[pyo3(signature = (game, /, *, nodes = None))]
pub fn review(
    game: &Bound<'_, PyAny>,
    #[pyo3(from_py_with = optional_whole)] nodes: Option<i128>,
) -> PyResult<Review> {
    let (py, nodes) = (game.py(), arguments::nodes(nodes)?.unwrap_or(Reviewer::DEFAULT_NODES));
    let game = match (game.cast::<Record>(), game.cast::<Board>()) {
        (Ok(record), _) => record.try_borrow()?.inner.game().clone(),
        (_, Ok(board)) => Board::game_of(board.as_super()),
        _ => return Err(PyTypeError::new_err("a review is of a Board or a Record")),
    };
    let mut reviewer = Box::new(Reviewer::new());
    reviewer.set_nodes(nodes);
    let review = interruptible(py, |stop| reviewer.review_until(&game, &stop))?;
    let review = review.ok_or_else(|| PyKeyboardInterrupt::new_err(()))?;
    Ok(Review {
        grades: review.grades().iter().map(Grade::of).collect(),
        accuracy: game.rules().players().map(|p| (p.letter(), review.accuracy(p))).collect(),
        turning_points: review.turning_points().into_iter().map(Grade::of).collect(),
    })
}
