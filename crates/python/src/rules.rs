//! `Rules`, and the geometry of their board.

use halma_rules::{CellSet, Coord, Player, Shape};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::arguments;
use crate::errors::invalid;

/// A game and its options, from a rules string such as "chinese-checkers,players=3".
#[pyclass(module = "halma", frozen, eq, hash)]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rules(pub halma_rules::Rules);

/// Wherever rules are wanted, their string will do.
impl FromPyObject<'_, '_> for Rules {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Rules> {
        if let Ok(text) = given.cast::<PyString>() {
            return text.to_str()?.parse().map(Rules).map_err(invalid);
        }
        let wrong =
            |_| PyTypeError::new_err("rules must be a Rules or a string, such as \"halma\"");
        given.cast::<Rules>().map(|rules| *rules.get()).map_err(wrong)
    }
}

impl Rules {
    /// The cells' names, in the order of a position string.
    pub fn names(&self, cells: CellSet) -> Vec<String> {
        let board = self.0.board();
        let chosen = board.cells().filter(|&cell| cells.contains(cell));
        chosen.map(|cell| board.coord(cell).to_string()).collect()
    }

    /// The position that a string gives, or else the start.
    pub fn position(&self, text: Option<&str>) -> PyResult<halma_rules::Position> {
        match text {
            Some(text) => halma_rules::Position::parse(self.0, text).map_err(invalid),
            None => Ok(self.0.start()),
        }
    }

    /// The same, for a game that is about to be played.
    pub fn unfinished(&self, text: Option<&str>) -> PyResult<halma_rules::Position> {
        self.position(text).and_then(unfinished)
    }
}

pub fn unfinished(position: halma_rules::Position) -> PyResult<halma_rules::Position> {
    position.outcome().map_or(Ok(position), |_| Err(invalid("the game is over in that position")))
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (rules = Rules::default()), text_signature = "(rules='halma')")]
    fn new(rules: Rules) -> Rules {
        rules
    }

    /// "halma" or "chinese-checkers", without the options.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// "square" or "star".
    #[getter]
    fn shape(&self) -> &'static str {
        match self.0.board().shape() {
            Shape::Square => "square",
            Shape::Star => "star",
        }
    }

    /// How many ranks, and how many files, there are: 17 on the star.
    #[getter]
    fn size(&self) -> usize {
        self.0.board().size()
    }

    /// The players' letters, in turn order.
    #[getter]
    fn players(&self) -> Vec<char> {
        self.0.players().map(Player::letter).collect()
    }

    /// The letters of each team, or without teams each player's alone.
    #[getter]
    fn sides(&self) -> Vec<Vec<char>> {
        self.0.sides().map(|side| self.0.team(side).map(Player::letter).collect()).collect()
    }

    /// Whether play goes on after the first arrival.
    #[getter]
    fn plays_for_places(&self) -> bool {
        self.0.plays_for_places()
    }

    /// The last round in which a piece may be at home, or None.
    #[getter]
    fn deadline(&self) -> Option<u32> {
        self.0.deadline()
    }

    /// The last round before the game is a draw.
    #[getter]
    fn limit(&self) -> u32 {
        self.0.limit()
    }

    /// Every cell, from the top rank down and from left to right.
    #[getter]
    fn cells(&self) -> Vec<String> {
        self.names(self.0.board().all())
    }

    /// The cells where a player starts.
    fn home(&self, player: &str) -> PyResult<Vec<String>> {
        Ok(self.names(self.0.home(arguments::player(&self.0, player)?)))
    }

    /// The cells that a player must fill.
    fn goal(&self, player: &str) -> PyResult<Vec<String>> {
        Ok(self.names(self.0.goal(arguments::player(&self.0, player)?)))
    }

    /// The cells one step away.
    fn neighbours(&self, cell: &str) -> PyResult<Vec<String>> {
        Ok(self.names(self.0.board().neighbours(arguments::cell(&self.0, cell)?).collect()))
    }

    /// How many steps apart two cells are.
    fn distance(&self, one: &str, other: &str) -> PyResult<u32> {
        let (one, other) = (arguments::cell(&self.0, one)?, arguments::cell(&self.0, other)?);
        Ok(self.0.board().distance(one, other))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Rules('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Rules>(), (self.__str__(),))
    }
}

/// A cell's file and rank, both counted from 0: (7, 2) for "h3".
#[pyfunction]
pub fn coordinates(cell: &str) -> PyResult<(i32, i32)> {
    cell.parse().map(|coord: Coord| (coord.file(), coord.rank())).map_err(invalid)
}
