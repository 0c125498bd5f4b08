//! `LegalMoves`: a sequence that makes a `Move` only when one is asked for.

use halma_rules::{Moves, Position};
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PySlice};

use crate::arguments::whole;
use crate::moves::Move;

/// The moves of one position, as a sequence. It does not change when the board does.
#[pyclass(module = "halma", frozen, sequence)]
pub struct LegalMoves(Box<(Position, Counted)>);

/// Moves, counted piece by piece, so that one is found by its number without listing the others.
pub struct Counted {
    moves: Moves,
    /// How many moves each piece has, together with those before it.
    totals: [u16; 32],
    pub count: usize,
}

impl Counted {
    #[inline]
    pub fn of(position: &Position) -> Counted {
        let (moves, mut totals, mut total) = (position.legal_moves(), [u16::MAX; 32], 0);
        for (slot, (_, destinations)) in totals.iter_mut().zip(moves.by_piece()) {
            total += destinations.len();
            *slot = total as u16;
        }
        Counted { moves, totals, count: total.max(position.outcome().is_none().into()) }
    }

    /// The move with this number, which is below the count.
    #[inline]
    pub fn get(&self, number: usize) -> halma_rules::Move {
        let piece = self.totals.iter().filter(|&&total| total <= number as u16).count();
        let before = piece.checked_sub(1).map_or(0, |last| self.totals[last].into());
        let found = self.moves.by_piece().nth(piece).and_then(|(from, destinations)| {
            destinations.iter().nth(number - before).map(|to| halma_rules::Move::new(from, to))
        });
        found.unwrap_or(halma_rules::Move::PASS)
    }
}

impl LegalMoves {
    pub fn of(position: &Position) -> LegalMoves {
        LegalMoves(Box::new((*position, Counted::of(position))))
    }

    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (position, counted) = &*self.0;
        let moves = counted.moves.iter().map(|legal| Move::on(position.rules().board(), legal));
        PyList::new(py, moves.collect::<Vec<_>>())
    }

    fn legal(&self, candidate: &Bound<'_, PyAny>) -> Option<halma_rules::Move> {
        candidate.extract::<Move>().ok()?.resolve(&self.0.0).ok()
    }
}

#[pymethods]
impl LegalMoves {
    fn __len__(&self) -> usize {
        self.0.1.count
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (position, counted) = &*self.0;
        if index.is_instance_of::<PySlice>() {
            return self.list(index.py())?.as_any().get_item(index);
        }
        let number = index.extract::<isize>().map(|n| n as i128).or_else(|_| whole(index))?;
        let count = counted.count as i128;
        if !(-count..count).contains(&number) {
            return Err(PyIndexError::new_err(format!("there are {count} legal moves")));
        }
        let legal = counted.get((if number < 0 { number + count } else { number }) as usize);
        Ok(Bound::new(index.py(), Move::on(position.rules().board(), legal))?.into_any())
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
        let wanted = value.resolve(&self.0.0)?;
        Ok(self.0.1.moves.iter().take_while(|&legal| legal != wanted).count())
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
