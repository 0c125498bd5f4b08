//! `LegalMoves`: a sequence that makes a `Move` only when one is asked for.

use std::sync::Arc;

use halma_rules::{Position, perft};
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PySlice};

use crate::arguments::whole;
use crate::moves::Move;

/// The moves of one position, as a sequence. It does not change when the board does.
#[pyclass(module = "halma", frozen, sequence)]
pub struct LegalMoves {
    position: Arc<Position>,
    count: usize,
}

impl LegalMoves {
    pub fn of(position: Arc<Position>) -> LegalMoves {
        LegalMoves { count: perft(&position, 1) as usize, position }
    }

    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (moves, board) = (self.position.legal_moves(), self.position.rules().board());
        PyList::new(py, moves.iter().map(|legal| Move::on(board, legal)).collect::<Vec<_>>())
    }

    fn legal(&self, candidate: &Bound<'_, PyAny>) -> Option<halma_rules::Move> {
        candidate.extract::<Move>().ok()?.resolve(&self.position).ok()
    }
}

#[pymethods]
impl LegalMoves {
    fn __len__(&self) -> usize {
        self.count
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        if index.is_instance_of::<PySlice>() {
            return self.list(index.py())?.as_any().get_item(index);
        }
        let number = index.extract::<isize>().map(|n| n as i128).or_else(|_| whole(index))?;
        let number = usize::try_from(if number < 0 { number + self.count as i128 } else { number });
        let legal = number.ok().and_then(|number| self.position.pick_move(|_| number));
        let missing = || PyIndexError::new_err(format!("there are {} legal moves", self.count));
        let legal = Move::on(self.position.rules().board(), legal.ok_or_else(missing)?);
        Ok(Bound::new(index.py(), legal)?.into_any())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    fn __contains__(&self, candidate: &Bound<'_, PyAny>) -> bool {
        self.legal(candidate).is_some()
    }

    /// Where a move is in the sequence.
    #[pyo3(signature = (value, /))]
    fn index(&self, value: Move) -> PyResult<usize> {
        let wanted = value.resolve(&self.position)?;
        Ok(self.position.legal_moves().iter().take_while(|&legal| legal != wanted).count())
    }

    /// How many moves there are, or with a move, 1 if it is among them and 0 if not.
    #[pyo3(signature = (value = None, /))]
    fn count(&self, value: Option<&Bound<'_, PyAny>>) -> usize {
        value.map_or(self.__len__(), |value| self.__contains__(value).into())
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        let list = self.list(other.py())?;
        match other.cast::<LegalMoves>() {
            Ok(other) => list.eq(other.get().list(other.py())?),
            Err(_) => list.eq(other),
        }
    }

    fn __hash__(&self) -> PyResult<isize> {
        Err(PyTypeError::new_err("legal moves equal a list, so they cannot be hashed"))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("LegalMoves({})", self.list(py)?))
    }
}
