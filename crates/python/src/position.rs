//! `Position`, and all that can be asked of one or of a `Board`.

use std::hash::BuildHasher;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use halma_learn::payoff;
use halma_rules::Player;
use halma_table::study::Course;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString, PyTuple, PyType};

use crate::arguments::{self, whole, within};
use crate::board::Board;
use crate::errors::{about, invalid};
use crate::interrupt::interruptible;
use crate::legal_moves::LegalMoves;
use crate::moves::Move;
use crate::rules::Rules;

const MOST_IN_A_LIST: usize = 1 << 20;
const DEEPEST_PERFT: u32 = 32;
/// A count this deep ends too soon for anyone to wait on it.
const BRIEF_PERFT: u32 = 3;

/// The pieces, the player to move and the round. It never changes, and can be a dictionary's key.
#[pyclass(module = "halma", subclass)]
pub struct Position(pub Arc<halma_rules::Position>);

impl From<halma_rules::Position> for Position {
    fn from(position: halma_rules::Position) -> Position {
        Position(Arc::new(position))
    }
}

impl Position {
    /// For a `Board`. It allocates only if the old position is still shared.
    #[inline]
    pub fn replace(&mut self, position: halma_rules::Position) {
        *Arc::make_mut(&mut self.0) = position;
    }
}

pub fn expect_rules(position: &halma_rules::Position, rules: halma_rules::Rules) -> PyResult<()> {
    match *position.rules() {
        own if own == rules => Ok(()),
        own => Err(invalid(format!("this encoding is for {rules}, not {own}"))),
    }
}

/// A position string, for which a `Position` will do.
pub fn optional_text(given: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    match given.cast::<Position>() {
        Ok(position) => Ok(Some(position.try_borrow()?.fen())),
        Err(_) => given.extract(),
    }
}

/// Reads each of many positions.
pub fn each<T>(
    positions: &Bound<'_, PyAny>,
    read: impl Fn(&Bound<'_, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if positions.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("give a list of positions, not one string"));
    }
    let mut all = Vec::new();
    for (number, given) in positions.try_iter()?.enumerate() {
        within("the number of positions", number as i128 + 1, 0..=MOST_IN_A_LIST)?;
        all.push(
            read(&given?)
                .map_err(|error| about(positions.py(), format!("position {number}"), error))?,
        );
    }
    Ok(all)
}

/// Many positions under these rules, each a `Position`, a `Board` or a string.
pub fn list(
    positions: &Bound<'_, PyAny>,
    rules: halma_rules::Rules,
) -> PyResult<Vec<halma_rules::Position>> {
    each(positions, |given| match given.cast::<PyString>() {
        Ok(text) => Rules(rules).position(Some(text.to_str()?)),
        Err(_) => {
            let position = *given.cast::<Position>()?.try_borrow()?.0;
            expect_rules(&position, rules).map(|()| position)
        }
    })
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (rules = Rules::default(), position = None))]
    #[pyo3(text_signature = "(rules='halma', position=None)")]
    fn new(rules: Rules, position: Option<&str>) -> PyResult<Position> {
        rules.position(position).map(Position::from)
    }

    /// The rules being played.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.0.rules())
    }

    /// The letter of the player to move.
    #[getter]
    fn turn(&self) -> char {
        self.0.turn().letter()
    }

    /// The round, counted from 1.
    #[getter]
    fn round(&self) -> u32 {
        self.0.round()
    }

    /// The letters of the players who are still in.
    #[getter]
    fn players(&self) -> Vec<char> {
        self.0.players_in().map(Player::letter).collect()
    }

    /// The letters of those who have finished, with teams or places, the earliest first.
    #[getter]
    fn finished(&self) -> Vec<char> {
        self.0.finished().map(Player::letter).collect()
    }

    /// The legal moves: a pass if there is no other, and none once the game is over.
    #[getter]
    fn legal_moves(&self) -> LegalMoves {
        LegalMoves::of(self.0.clone())
    }

    /// The position string.
    fn fen(&self) -> String {
        self.0.to_string()
    }

    /// The cells with a player's pieces.
    fn pieces(&self, player: &str) -> PyResult<Vec<String>> {
        Ok(self.rules().names(self.0.pieces(arguments::player(self.0.rules(), player)?)))
    }

    /// The letter of the player whose piece is on a cell, or None.
    fn piece_at(&self, cell: &str) -> PyResult<Option<char>> {
        Ok(self.0.owner(arguments::cell(self.0.rules(), cell)?).map(Player::letter))
    }

    /// How much of the way from home to goal a player's pieces have covered, from 0 to 1.
    fn progress(&self, player: &str) -> PyResult<f64> {
        let player = arguments::player(self.0.rules(), player)?;
        Ok(Course::new(self.0.rules(), player).covered(self.0.pieces(player)))
    }

    /// A legal move's cells, from origin to destination, by as few jumps as possible.
    #[pyo3(signature = (played, /))]
    fn path(&self, played: Move) -> PyResult<Vec<String>> {
        let (cells, board) = (self.0.path(played.resolve(&self.0)?), self.0.rules().board());
        Ok(cells.into_iter().map(|cell| board.coord(cell).to_string()).collect())
    }

    /// The position that a move leads to.
    #[pyo3(signature = (played, /))]
    fn after(&self, played: Move) -> PyResult<Position> {
        Ok(self.0.after_unchecked(played.resolve(&self.0)?).into())
    }

    /// Whether the game has ended.
    fn is_game_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    /// How the game ended, or None.
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome().map(|outcome| Outcome {
            winner: outcome.winner().map(Player::letter),
            reason: outcome.reason().to_string(),
        })
    }

    /// The winner's letter, "draw", or "*" while the game goes on.
    fn result(&self) -> String {
        self.0.outcome().map_or("*".into(), |outcome| outcome.to_string())
    }

    /// For each player's letter: 1 for a win, -1 for having lost or being out, and otherwise 0.
    /// With places=on, it runs in equal steps from 1 for the first place to -1 for the last.
    fn payoffs<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        let position = *slf.borrow().0;
        let players = position.rules().players();
        if position.rules().plays_for_places() {
            let game = Board::game_of(slf);
            players.map(|p| (p.letter(), payoff::by_place(&game, p))).into_py_dict(slf.py())
        } else {
            players.map(|p| (p.letter(), payoff::by_result(&position, p))).into_py_dict(slf.py())
        }
    }

    /// For each player's letter: their place once it is settled, and until then None.
    fn places<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        let game = Board::game_of(slf);
        game.rules().players().map(|p| (p.letter(), game.place(p))).into_py_dict(slf.py())
    }

    /// How many sequences of `depth` moves there are. Repetition is ignored.
    fn perft(slf: &Bound<'_, Self>, #[pyo3(from_py_with = whole)] depth: i128) -> PyResult<u64> {
        let (position, depth) = (*slf.borrow().0, within("depth", depth, 0..=DEEPEST_PERFT)?);
        interruptible(slf.py(), |stop| perft(&position, depth, &stop))
    }

    /// Equal positions are equal whatever led to them.
    pub fn __eq__(&self, other: PyRef<'_, Position>) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        foldhash::quality::FixedState::default().hash_one(&self.0)
    }

    fn __str__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        slf.py().import("halma._pictures")?.call_method1("text", (slf,))
    }

    fn _repr_svg_<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        slf.py().import("halma._pictures")?.call_method1("svg", (slf,))
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        let position = *slf.borrow().0;
        Ok(format!("{}('{}', '{position}')", slf.get_type().name()?, position.rules()))
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let position = slf.borrow();
        (slf.get_type(), (position.rules(), position.fen())).into_pyobject(slf.py())
    }
}

fn perft(position: &halma_rules::Position, depth: u32, stop: &AtomicBool) -> u64 {
    if depth <= BRIEF_PERFT {
        return halma_rules::perft(position, depth);
    }
    let count_after = |legal| perft(&position.after_unchecked(legal), depth - 1, stop);
    position.legal_moves().iter().take_while(|_| !stop.load(Relaxed)).map(count_after).sum()
}

/// How a game ended.
#[pyclass(module = "halma", frozen, eq, hash, get_all)]
#[derive(PartialEq, Eq, Hash)]
pub struct Outcome {
    /// The winner's letter, a team's first, or None for a draw.
    winner: Option<char>,
    /// "arrived", "deadline", "limit", "repetition", "resigned", "timeout" or "agreed".
    reason: String,
}

#[pymethods]
impl Outcome {
    #[new]
    fn new(winner: Option<char>, reason: String) -> Outcome {
        Outcome { winner, reason }
    }

    fn __repr__(&self) -> String {
        let winner = self.winner.map_or("None".into(), |letter| format!("'{letter}'"));
        format!("Outcome(winner={winner}, reason='{}')", self.reason)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Option<char>, String)) {
        (py.get_type::<Outcome>(), (self.winner, self.reason.clone()))
    }
}
