//! `Board`: a position that changes in place and remembers its moves.

use halma_rules::{Game, Key, Repetitions};
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::errors::{illegal, invalid};
use crate::history::History;
use crate::moves::Move;
use crate::position::Position;
use crate::rules::Rules;

/// A game under way: a position that changes with push() and pop(), and notices repetition.
// It holds no `Game`, which would find every chain's path as it is played. One is made when an
// ending needs it.
#[pyclass(module = "halma", extends = Position, subclass)]
#[derive(Clone)]
pub struct Board {
    start: Box<halma_rules::Position>,
    history: History,
    key: Key,
    repetitions: Repetitions,
}

impl Board {
    fn at(start: halma_rules::Position) -> Board {
        let (key, mut repetitions) = (start.key(), Repetitions::default());
        repetitions.push(key, &start);
        Board { start: Box::new(start), history: History::default(), key, repetitions }
    }

    pub fn of<'py>(py: Python<'py>, game: &Game) -> PyResult<Bound<'py, Board>> {
        let mut board = Board::at(*game.start());
        for (action, before) in game.actions().iter().zip(game.positions()) {
            board.history.push(*before, before.key(), action.clone().into());
        }
        (board.key, board.repetitions) = (game.position().key(), game.repetitions().clone());
        let base = PyClassInitializer::from(Position::from(*game.position()));
        Bound::new(py, base.add_subclass(board))
    }

    /// The game that a `Board` has played, or that begins at a `Position`.
    pub fn game_of(position: &Bound<'_, Position>) -> Game {
        match position.cast::<Board>() {
            Ok(board) => board.borrow().game(),
            Err(_) => Game::new(*position.borrow().0),
        }
    }

    fn game(&self) -> Game {
        let mut game = Game::new(*self.start);
        for (.., played) in self.history.iter() {
            game.apply(&played.action()).expect("a board holds legal moves only");
        }
        game
    }

    /// The position after a move that only the whole game can judge.
    #[cold]
    fn judge(&self, played: &Move) -> PyResult<halma_rules::Position> {
        let (mut game, action) = (self.game(), played.action());
        game.apply(&action).map_err(|cause| illegal(&action, cause))?;
        Ok(*game.position())
    }
}

fn nothing_played() -> PyErr {
    PyIndexError::new_err("no move has been played")
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (rules = Rules::default(), position = None))]
    #[pyo3(text_signature = "(rules='halma', position=None)")]
    fn new(rules: Rules, position: Option<&str>) -> PyResult<PyClassInitializer<Board>> {
        let start = rules.position(position)?;
        Ok(PyClassInitializer::from(Position::from(start)).add_subclass(Board::at(start)))
    }

    /// Plays a move. An illegal one raises IllegalMoveError and changes nothing.
    #[pyo3(signature = (played, /))]
    pub fn push(mut slf: PyRefMut<'_, Self>, played: Move) -> PyResult<()> {
        let before = *slf.as_super().0;
        let (board, mut next) = (&mut *slf, before);
        let mut key = board.key;
        if played.is_turn() {
            next.play_with_key(played.resolve(&before)?, &mut key);
        } else {
            next = board.judge(&played)?;
            key = next.key();
        }
        if board.repetitions.is_third(key, &next) {
            next = board.judge(&played)?;
        }
        board.repetitions.push(key, &next);
        board.history.push(before, std::mem::replace(&mut board.key, key), played);
        slf.as_super().replace(next);
        Ok(())
    }

    /// Takes back the last move, and returns it.
    fn pop(mut slf: PyRefMut<'_, Self>) -> PyResult<Move> {
        let (before, key, played) = slf.history.pop().ok_or_else(nothing_played)?;
        let left = *slf.as_super().0;
        slf.as_super().replace(before);
        slf.repetitions.pop(&left);
        slf.key = key;
        Ok(played)
    }

    /// The last move.
    fn peek(&self) -> PyResult<Move> {
        self.history.last().map(|(.., played)| played.clone()).ok_or_else(nothing_played)
    }

    /// Takes back every move.
    fn reset(mut slf: PyRefMut<'_, Self>) {
        let start = *slf.start;
        *slf = Board::at(start);
        slf.as_super().replace(start);
    }

    /// A new list of all that has been played.
    #[getter]
    fn move_stack(&self) -> Vec<Move> {
        self.history.iter().map(|(.., played)| played.clone()).collect()
    }

    /// How many turns have been played. Passes count; resignations and timeouts do not.
    #[getter]
    fn ply(&self) -> usize {
        self.history.iter().filter(|(.., played)| played.is_turn()).count()
    }

    /// The first position.
    #[getter]
    fn start(&self) -> Position {
        (*self.start).into()
    }

    /// The position now, as its string gives it. Later moves do not change it.
    #[getter]
    fn position(slf: PyRef<'_, Self>) -> PyResult<Position> {
        let now = *slf.as_super().0;
        match now.outcome() {
            None => Ok(now.into()),
            Some(_) => Rules(*now.rules()).position(Some(&now.to_string())).map(Position::from),
        }
    }

    /// A board of its own, with the same moves.
    fn copy<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, Board>> {
        let blank = slf.py().get_type::<Board>().call_method1("__new__", (slf.get_type(),))?;
        let (copy, original) = (blank.cast_into::<Board>()?, slf.borrow());
        let mut inside = copy.borrow_mut();
        *inside = original.clone();
        inside.as_super().replace(*original.as_super().0);
        drop(inside);
        if let Some(attributes) = attributes(slf)? {
            copy.getattr("__dict__")?.call_method1("update", (attributes,))?;
        }
        Ok(copy)
    }

    fn __copy__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, Board>> {
        Board::copy(slf)
    }

    fn __eq__(slf: PyRef<'_, Self>, other: PyRef<'_, Position>) -> bool {
        slf.as_super().__eq__(other)
    }

    fn __hash__(&self) -> PyResult<isize> {
        Err(PyTypeError::new_err("a Board changes, so it cannot be hashed: use board.position"))
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let board = slf.borrow();
        let moves: Vec<_> = board.history.iter().map(|(.., m)| m.action().to_string()).collect();
        let start = (slf.get_type(), board.start.rules().to_string(), board.start.to_string());
        let make = slf.py().import("copyreg")?.getattr("__newobj__")?;
        (make, start, (moves.join(" "), attributes(slf)?)).into_pyobject(slf.py())
    }

    fn __setstate__(
        slf: &Bound<'_, Self>,
        state: (String, Option<Bound<'_, PyDict>>),
    ) -> PyResult<()> {
        for word in state.0.split_whitespace() {
            let action: halma_rules::Action = word.parse().map_err(invalid)?;
            Board::push(slf.borrow_mut(), action.into())?;
        }
        if let Some(attributes) = state.1 {
            slf.getattr("__dict__")?.call_method1("update", (attributes,))?;
        }
        Ok(())
    }
}

/// What an instance of a subclass has added.
fn attributes<'py>(board: &Bound<'py, Board>) -> PyResult<Option<Bound<'py, PyAny>>> {
    match board.is_exact_instance_of::<Board>() {
        true => Ok(None),
        false => board.getattr_opt("__dict__"),
    }
}
