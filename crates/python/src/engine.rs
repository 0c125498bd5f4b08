//! `Engine`, and what it finds.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use halma_engine::{Level, Limits, Score, Strength};
use halma_rules::Game;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::arguments::{self, optional_real, optional_whole, whole, within};
use crate::arrays::{Array, collect};
use crate::board::Board;
use crate::errors::invalid;
use crate::interrupt::interruptible;
use crate::moves::Move;
use crate::position::{self, Position};
use crate::rules::unfinished;

const USUAL_TIME: Duration = Duration::from_secs(1);
const MOST_DEPTH: u32 = 1000;
/// Up to this strength a search is over in about a millisecond, and is not worth a thread.
const LAST_BRIEF_STRENGTH: u8 = 60;

/// The computer player, for any rules. Give it a `level` from 1 to 8, or a `strength` from 1 to
/// 80, which holds if there are both. `table_size` is in megabytes.
#[pyclass(module = "halma", frozen)]
pub struct Engine {
    inner: Mutex<Box<halma_engine::Engine>>,
    strength: Strength,
    seed: Option<u64>,
    threads: usize,
    table_size: usize,
}

impl Engine {
    fn idle(&self) -> PyResult<MutexGuard<'_, Box<halma_engine::Engine>>> {
        match self.inner.try_lock() {
            Ok(engine) => Ok(engine),
            Err(TryLockError::Poisoned(engine)) => Ok(engine.into_inner()),
            Err(TryLockError::WouldBlock) => Err(PyRuntimeError::new_err(
                "this engine is already searching: give each thread an Engine of its own",
            )),
        }
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (level = 8, *, strength = None, seed = None, threads = 1, table_size = 16))]
    fn new(
        py: Python<'_>,
        #[pyo3(from_py_with = whole)] level: i128,
        #[pyo3(from_py_with = optional_whole)] strength: Option<i128>,
        #[pyo3(from_py_with = optional_whole)] seed: Option<i128>,
        #[pyo3(from_py_with = whole)] threads: i128,
        #[pyo3(from_py_with = whole)] table_size: i128,
    ) -> PyResult<Engine> {
        let level = within("level", level, 1..=Level::FULL.get())?;
        let strength = match strength {
            Some(number) => arguments::strength(number)?,
            None => Level::new(level).map_err(invalid)?.into(),
        };
        let seed = arguments::seed(seed)?;
        let threads = arguments::threads(threads)?;
        let table_size =
            within("table_size", table_size, 1..=halma_engine::Engine::MAX_TABLE_SIZE)?;
        let mut engine = Box::new(halma_engine::Engine::new());
        engine.set_strength(strength);
        engine.set_seed(seed);
        engine.set_threads(threads);
        py.detach(|| engine.set_table_size(table_size));
        Ok(Engine { inner: Mutex::new(engine), strength, seed, threads, table_size })
    }

    /// How well it plays, from 1 to 80.
    #[getter]
    fn strength(&self) -> u8 {
        self.strength.get()
    }

    /// The highest level, from 1 to 8, that is no stronger; 1 if all are.
    #[getter]
    fn level(&self) -> u8 {
        self.strength.level().get()
    }

    /// The move that it chooses. With no limit, level 8 thinks for a second.
    #[pyo3(signature = (position, /, *, time = None, nodes = None, depth = None))]
    fn play(
        &self,
        position: &Bound<'_, Position>,
        #[pyo3(from_py_with = optional_real)] time: Option<f64>,
        #[pyo3(from_py_with = optional_whole)] nodes: Option<i128>,
        #[pyo3(from_py_with = optional_whole)] depth: Option<i128>,
    ) -> PyResult<Move> {
        Ok(self.analyze(position, time, nodes, depth, 1)?.best)
    }

    /// The best `lines` ways to play on, each with its score. The limits are those of play().
    #[pyo3(signature = (position, /, *, time = None, nodes = None, depth = None, lines = 1))]
    fn analyze(
        &self,
        position: &Bound<'_, Position>,
        #[pyo3(from_py_with = optional_real)] time: Option<f64>,
        #[pyo3(from_py_with = optional_whole)] nodes: Option<i128>,
        #[pyo3(from_py_with = optional_whole)] depth: Option<i128>,
        #[pyo3(from_py_with = whole)] lines: i128,
    ) -> PyResult<Analysis> {
        let (time, nodes) = (arguments::time(time)?, arguments::nodes(nodes)?);
        let depth = depth.map(|depth| within("depth", depth, 1..=MOST_DEPTH)).transpose()?;
        let lines = within("lines", lines, 1..=halma_engine::Engine::MAX_LINES)?;
        let endless = self.strength == Strength::FULL && nodes.is_none() && depth.is_none();
        let mut limits = Limits::new();
        limits = time.or(endless.then_some(USUAL_TIME)).into_iter().fold(limits, Limits::time);
        limits = nodes.into_iter().fold(limits, Limits::nodes);
        limits = depth.into_iter().fold(limits, Limits::depth);

        let (py, game) = (position.py(), Board::game_of(position));
        let engine = &mut **self.idle()?;
        engine.set_lines(lines);
        let found = match self.strength.get() <= LAST_BRIEF_STRENGTH {
            true => py.detach(|| engine.search(&game, &limits)),
            false => interruptible(py, |stop| engine.search(&game, &limits.stop(stop)))?,
        };
        let board = game.rules().board();
        Ok(Analysis {
            best: Move::on(board, found.best().ok_or_else(|| invalid("the game is over"))?),
            lines: found.lines().iter().map(|line| Line::of(board, line)).collect(),
            depth: found.depth(),
            nodes: found.nodes(),
            time: found.time().as_secs_f64(),
        })
    }

    /// Searches each of many positions briefly. Returns two arrays: the mover's winning chances, and
    /// their leads in moves, which are infinite where the end is in sight.
    #[pyo3(signature = (positions, /, *, nodes = 1000))]
    fn evaluate<'py>(
        &self,
        positions: &Bound<'py, PyAny>,
        #[pyo3(from_py_with = whole)] nodes: i128,
    ) -> PyResult<(Array<'py, f32>, Array<'py, f32>)> {
        let (py, limits) = (positions.py(), Limits::new().nodes(arguments::node_count(nodes)?));
        let positions =
            position::each(positions, |it| unfinished(*it.cast::<Position>()?.try_borrow()?.0))?;
        let engine = &mut **self.idle()?;
        engine.set_lines(1);
        let lines: Vec<Line> = interruptible(py, |stop| {
            let limits = limits.stop(stop.clone());
            let evaluate = |&position: &halma_rules::Position| {
                let found = engine.search(&Game::new(position), &limits);
                Some(Line::of(position.rules().board(), found.lines().first()?))
            };
            positions.iter().take_while(|_| !stop.load(Relaxed)).filter_map(evaluate).collect()
        })?;
        let lead = |line: &Line| match line.mate {
            Some(moves) => f32::INFINITY.copysign(moves as f32),
            None => line.lead.unwrap_or_default() as f32,
        };
        let chances =
            collect(py, &[lines.len()], lines.iter().map(|line| line.winning_chance as f32))?;
        Ok((chances, collect(py, &[lines.len()], lines.iter().map(lead))?))
    }

    /// Forgets earlier searches. It is needed only to make a seeded game repeat exactly.
    fn new_game(&self, py: Python<'_>) -> PyResult<()> {
        let engine = &mut **self.idle()?;
        py.detach(|| engine.new_game());
        Ok(())
    }

    fn __repr__(&self) -> String {
        match self.strength == self.strength.level().into() {
            true => format!("Engine(level={})", self.level()),
            false => format!("Engine(strength={})", self.strength),
        }
    }

    /// A copy has the same settings, and remembers no search.
    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let settings = PyDict::new(py);
        settings.set_item("strength", self.strength.get())?;
        settings.set_item("seed", self.seed)?;
        settings.set_item("threads", self.threads)?;
        settings.set_item("table_size", self.table_size)?;
        ((self.level(),), settings).into_pyobject(py)
    }
}

/// What a search has found.
#[pyclass(module = "halma", frozen, get_all)]
pub struct Analysis {
    /// The move to play.
    best: Move,
    /// The best lines, each with a different first move, the chosen one first.
    lines: Vec<Line>,
    /// How many times the search has deepened.
    depth: u32,
    /// How many positions it has looked at.
    nodes: u64,
    /// How many seconds it has taken.
    time: f64,
}

#[pymethods]
impl Analysis {
    fn __repr__(&self) -> String {
        format!("<Analysis: best {}, depth {}, {} nodes>", self.best, self.depth, self.nodes)
    }
}

/// A way to play on, and how it stands for the player to move.
#[pyclass(module = "halma", frozen, get_all)]
#[derive(Clone)]
pub struct Line {
    /// The moves expected, of every player in turn.
    moves: Vec<Move>,
    /// How many moves the mover is ahead, or None if the end is in sight.
    lead: Option<f64>,
    /// In how many of their own moves the mover wins, or if negative loses; otherwise None.
    mate: Option<i64>,
    /// The mover's chance of winning between strong players, from 0 to 1.
    winning_chance: f64,
}

impl Line {
    fn of(board: &halma_rules::Board, line: &halma_engine::Line) -> Line {
        let (lead, mate) = match line.score() {
            Score::Lead(hundredths) => (Some(f64::from(hundredths) / 100.0), None),
            Score::Win(moves) => (None, Some(moves.into())),
            Score::Loss(moves) => (None, Some(-i64::from(moves))),
            _ => (None, None),
        };
        let moves = line.moves().iter().map(|&played| Move::on(board, played)).collect();
        Line { moves, lead, mate, winning_chance: line.winning_chance() }
    }
}

#[pymethods]
impl Line {
    fn __repr__(&self) -> String {
        let moves: Vec<String> = self.moves.iter().map(Move::to_string).collect();
        format!("<Line: {}, winning chance {:.2}>", moves.join(" "), self.winning_chance)
    }
}
