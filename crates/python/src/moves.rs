//! `Move`, which knows no board, and checking one against a position.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use halma_rules::{Action, Board, Cell, Coord, Position};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::errors::{illegal, invalid};

/// A move, such as Move("h3-g4") or Move("h3", "g4"), or one of "pass", "resign:X", "timeout:X"
/// and "agreed". Moves with the same ends are equal. They sort by origin and then by destination.
#[pyclass(module = "halma", frozen, eq, ord, hash)]
#[derive(Clone)]
pub struct Move(Form);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    /// The usual case, which allocates nothing.
    Ends(Coord, Coord),
    Other(Action),
}

impl Move {
    pub fn on(board: &Board, played: halma_rules::Move) -> Move {
        Move(match played.is_pass() {
            true => Form::Other(Action::Pass),
            false => Form::Ends(board.coord(played.from()), board.coord(played.to())),
        })
    }

    pub fn action(&self) -> Action {
        match &self.0 {
            Form::Ends(from, to) => Action::Move(vec![*from, *to]),
            Form::Other(action) => action.clone(),
        }
    }

    /// Whether this is a move or a pass.
    pub fn is_turn(&self) -> bool {
        !matches!(&self.0, Form::Other(action) if !action.is_turn())
    }

    /// The move or pass that this is in `position`, if the rules allow it.
    #[inline]
    pub fn resolve(&self, position: &Position) -> PyResult<halma_rules::Move> {
        let board = position.rules().board();
        if let Form::Ends(from, to) = self.0
            && let Some((from, to)) = board.cell(from).zip(board.cell(to))
            && let Some(played) = between(position, from, to)
        {
            return Ok(played);
        }
        let action = self.action();
        position.resolve(&action).map_err(|cause| illegal(action, cause))
    }

    fn ends(&self) -> Option<(Coord, Coord)> {
        match &self.0 {
            Form::Ends(from, to) => Some((*from, *to)),
            Form::Other(Action::Move(path)) => path.first().copied().zip(path.last().copied()),
            Form::Other(_) => None,
        }
    }

    /// Without the landings, which make no difference to which move it is.
    fn plain(&self) -> Form {
        self.ends().map_or_else(|| self.0.clone(), |(from, to)| Form::Ends(from, to))
    }
}

/// The step or chain between two cells, if it is legal.
#[inline]
fn between(position: &Position, from: Cell, to: Cell) -> Option<halma_rules::Move> {
    // A move from a cell to itself may stand for a pass.
    Some(halma_rules::Move::new(from, to)).filter(|&played| from != to && position.is_legal(played))
}

impl From<Action> for Move {
    fn from(action: Action) -> Move {
        Move(match action {
            Action::Move(path) if path.len() == 2 => Form::Ends(path[0], path[1]),
            other => Form::Other(other),
        })
    }
}

/// Wherever a move is wanted, its text will do.
impl FromPyObject<'_, '_> for Move {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Move> {
        if let Ok(played) = given.cast::<Move>() {
            return Ok(played.get().clone());
        }
        let wrong =
            |_| PyTypeError::new_err("a move must be a Move or a string, such as \"h3-g4\"");
        let text = given.cast::<PyString>().map_err(wrong)?;
        text.to_str()?.parse::<Action>().map(Move::from).map_err(invalid)
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Move) -> bool {
        self.plain() == other.plain()
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Move) -> Option<Ordering> {
        // What moves no piece comes last.
        let key = |it: &Move| it.ends().ok_or_else(|| it.to_string());
        key(self).partial_cmp(&key(other))
    }
}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.plain().hash(state);
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Move(self.plain()).action().fmt(f)
    }
}

#[pymethods]
impl Move {
    #[new]
    #[pyo3(signature = (text, destination = None, /))]
    fn new(text: &str, destination: Option<&str>) -> PyResult<Move> {
        let cell = |name: &str| name.parse().map_err(invalid);
        match destination {
            Some(destination) => Ok(Move(Form::Ends(cell(text)?, cell(destination)?))),
            None => text.parse::<Action>().map(Move::from).map_err(invalid),
        }
    }

    /// The cell that the piece leaves, or None if no piece moves.
    #[getter]
    fn origin(&self) -> Option<String> {
        self.ends().map(|(from, _)| from.to_string())
    }

    /// The cell where the piece ends, or None if no piece moves.
    #[getter]
    fn destination(&self) -> Option<String> {
        self.ends().map(|(_, to)| to.to_string())
    }

    /// Whether this is the turn of a player who has no move.
    #[getter]
    fn is_pass(&self) -> bool {
        self.0 == Form::Other(Action::Pass)
    }

    fn __str__(&self) -> String {
        self.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Move('{}')", self.action())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Move>(), (self.action().to_string(),))
    }
}
