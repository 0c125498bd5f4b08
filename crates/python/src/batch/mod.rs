//! `BatchEnv`: many games, stepped together.

mod pickling;

use halma_learn::{Batch, Episode, Gumbel, Scoring, Starts, Task};
use halma_rules::Move;
use numpy::{Element, IntoPyArray, PyArray1, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{self, optional_whole, whole, within};
use crate::arrays::{Array, collect, empty, filled, whole_numbers, zeros};
use crate::encoding::{self, Encoding};
use crate::errors::{about, invalid};
use crate::position::{self, Position};
use crate::rules::{Rules, unfinished};
use crate::search;

const MOST_GAMES: usize = 1 << 16;
/// Of games times the plies in the longest game. Each takes 12 bytes.
const MOST_PLIES: usize = 1 << 26;
const MOST_MASK_BYTES: usize = 1 << 30;

type Step<'py> = (Option<Array<'py, i8>>, Array<'py, f32>, Array<'py, bool>);

/// Many games under the same rules, stepped together. A game that ends begins again at once.
#[pyclass(module = "halma")]
pub struct BatchEnv(Batch);

fn game_count(rules: halma_rules::Rules, games: i128) -> PyResult<usize> {
    let plies = rules.limit() as usize * rules.player_count();
    within("games", games, 1..=MOST_GAMES.min(MOST_PLIES / plies))
}

impl BatchEnv {
    fn codes(&self) -> &halma_learn::Encoding {
        &self.0.task.encoding
    }

    /// Checks every action, so that a bad one is refused before any is played.
    fn moves(&self, actions: &Bound<'_, PyAny>) -> PyResult<Vec<Move>> {
        let (py, games) = (actions.py(), self.__len__());
        let complaint = format!("give {games} whole numbers: an action for each game");
        let actions = whole_numbers(actions, &complaint)?.readonly();
        if actions.shape() != [games] {
            return Err(invalid(complaint));
        }
        let actions = actions.as_slice()?;
        let moves = py.detach(|| self.0.moves(actions))?;
        if let Some(game) = self.0.games.get(moves.len()) {
            encoding::legal(self.codes(), game.position(), actions[moves.len()].into())
                .map_err(|error| about(py, format!("game {}", moves.len()), error))?;
        }
        Ok(moves)
    }

    fn play<'py>(
        &mut self,
        py: Python<'py>,
        observe: bool,
        choose: impl Fn(usize, &mut Episode) -> Move + Send + Sync,
    ) -> PyResult<Step<'py>> {
        let games = self.__len__();
        let shown = [&[if observe { games } else { 0 }][..], &self.codes().shape()].concat();
        let (observations, ended) = (empty(py, &shown)?, zeros(py, &[games])?);
        let rewards = filled(zeros(py, &[games, self.codes().rules.player_count()])?, |rewards| {
            let (mut observations, mut ended) = (observations.readwrite(), ended.readwrite());
            let (observations, ended) = (observations.as_slice_mut()?, ended.as_slice_mut()?);
            Ok(py.detach(|| self.0.step(choose, rewards, ended, observations))?)
        })?;
        Ok((observe.then_some(observations), rewards, ended))
    }

    /// Has `fill` write each game's row, while other threads run.
    fn rows<'py, T: Element + Send>(
        &self,
        array: Array<'py, T>,
        fill: impl Fn(&Episode, &mut [T]) + Send + Sync,
    ) -> PyResult<Array<'py, T>> {
        let py = array.py();
        filled(array, |rows| Ok(py.detach(|| self.0.fill(rows, fill))?))
    }
}

#[pymethods]
impl BatchEnv {
    #[new]
    #[pyo3(signature = (
        rules = Rules::default(), games = 1024, *, position = None, seed = None,
        version = 1, reward = "win", near_finish = None, threads = 1,
    ))]
    #[pyo3(text_signature = "(rules='halma', games=1024, *, position=None, seed=None, version=1, \
                             reward='win', near_finish=None, threads=1)")]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        rules: Rules,
        #[pyo3(from_py_with = whole)] games: i128,
        #[pyo3(from_py_with = position::optional_text)] position: Option<String>,
        #[pyo3(from_py_with = optional_whole)] seed: Option<i128>,
        #[pyo3(from_py_with = whole)] version: i128,
        reward: &str,
        #[pyo3(from_py_with = optional_whole)] near_finish: Option<i128>,
        #[pyo3(from_py_with = whole)] threads: i128,
    ) -> PyResult<BatchEnv> {
        let starts = match near_finish {
            Some(_) if position.is_some() => {
                return Err(invalid("give position or near_finish, not both"));
            }
            Some(moves) => Starts::NearFinish(arguments::moves_to_finish("near_finish", moves)?),
            None => Starts::At(Box::new(rules.unfinished(position.as_deref())?)),
        };
        let task = Task {
            encoding: Encoding::new(rules, version)?.inner,
            scoring: Scoring::new(&rules.0, arguments::reward(reward)?),
            starts,
            threads: arguments::threads(threads)?,
        };
        let games = game_count(rules.0, games)?;
        let full = |_| PyMemoryError::new_err(format!("there is no memory for {games} games"));
        Batch::new(task, games, arguments::rng(seed)?).map(BatchEnv).map_err(full)
    }

    /// How positions are shown and moves are numbered.
    #[getter]
    fn encoding(&self) -> Encoding {
        self.0.task.encoding.clone().into()
    }

    /// Begins every game again, and returns the observations. A seed is for all that is random.
    #[pyo3(signature = (*, seed = None))]
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        #[pyo3(from_py_with = optional_whole)] seed: Option<i128>,
    ) -> PyResult<Array<'py, i8>> {
        if seed.is_some() {
            self.0.seed(arguments::rng(seed)?);
        }
        py.detach(|| self.0.restart());
        self.observe(py)
    }

    /// Plays an action in each game. Returns the observations, every player's reward in each game,
    /// and which games have ended. If any action is illegal, none is played. With
    /// `observe=False` there is None for the observations, which is faster.
    #[pyo3(signature = (actions, *, observe = true))]
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>, observe: bool) -> PyResult<Step<'py>> {
        let moves = self.moves(actions)?;
        self.play(actions.py(), observe, |game, _| moves[game])
    }

    /// The same as step(sample()), and faster.
    #[pyo3(signature = (*, observe = true))]
    fn random_step<'py>(&mut self, py: Python<'py>, observe: bool) -> PyResult<Step<'py>> {
        self.play(py, observe, |_, game| game.random_move())
    }

    /// Each game as its player to move sees it.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        let shape = [&[self.__len__()][..], &self.codes().shape()].concat();
        self.rows(empty(py, &shape)?, |game, planes| game.observe(self.codes(), planes))
    }

    /// Who is to move in each game, with 0 for player a.
    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i64>> {
        let turns = self.0.games.iter().map(|game| game.position().turn().index() as i64);
        collect(py, &[self.__len__()], turns)
    }

    /// A row of legal actions for each game, filled up with -1 to the length of the longest.
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i32>> {
        let count = |game: &Episode| halma_rules::perft(game.position(), 1) as usize;
        let longest = py.detach(|| self.0.games.iter().map(count).max().unwrap_or(1));
        self.rows(empty(py, &[self.__len__(), longest])?, |game, row| {
            row.fill(-1);
            let mut next = 0;
            self.codes().each_action(game.position(), |action| {
                row[next] = action as i32;
                next += 1;
            });
        })
    }

    /// All games' legal actions in one row, and where each game's begin, with the row's length last.
    fn packed_actions<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyArray1<i32>>, Array<'py, i64>)> {
        let mut actions = Vec::new();
        let offsets = filled(zeros(py, &[self.__len__() + 1])?, |offsets| {
            actions = py.detach(|| self.0.legal_actions(&mut offsets[1..]))?;
            (1..offsets.len()).for_each(|game| offsets[game] += offsets[game - 1]);
            Ok(())
        })?;
        Ok((actions.into_pyarray(py), offsets))
    }

    /// A row for each game, with 1 for each legal action. legal_actions() is far smaller.
    fn action_masks<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        let (games, actions) = (self.__len__(), self.codes().action_count());
        if games * actions > MOST_MASK_BYTES {
            let most = MOST_MASK_BYTES / actions;
            return Err(invalid(format!(
                "masks are made for at most {most} games on this board: use legal_actions()"
            )));
        }
        self.rows(zeros(py, &[games, actions])?, |game, mask| {
            self.codes().each_action(game.position(), |action| mask[action] = 1);
        })
    }

    /// A legal action for each game, all being equally likely.
    fn sample<'py>(&mut self, py: Python<'py>) -> PyResult<Array<'py, i64>> {
        let Batch { task, games } = &mut self.0;
        let draw = |game: &mut Episode| {
            task.encoding.action(game.position().turn(), game.random_move()) as i64
        };
        let actions: Vec<i64> = py.detach(|| games.iter_mut().map(draw).collect());
        collect(py, &[actions.len()], actions)
    }

    /// Searches each game with `network`, which is given an array of observations and returns
    /// their logits and values. Returns an action, an improved policy and a value for each game.
    #[pyo3(signature = (network, simulations = 32, *, considered = 16, noise = true))]
    fn search<'py>(
        slf: &Bound<'py, Self>,
        network: &Bound<'py, PyAny>,
        #[pyo3(from_py_with = whole)] simulations: i128,
        #[pyo3(from_py_with = whole)] considered: i128,
        noise: bool,
    ) -> PyResult<search::Found<'py>> {
        let mut batch = slf.try_borrow_mut()?;
        let settings = Gumbel {
            simulations: search::simulations(&batch.0, simulations)?,
            considered: within("considered", considered, 1..=search::MOST_CONSIDERED)?,
            has_noise: noise,
        };
        let (task, trees) = (batch.0.task.clone(), search::plant(&mut batch.0, settings));
        // The network may look at the batch.
        drop(batch);
        search::run(&task, trees, network)
    }

    /// The position of one game.
    fn position(&self, #[pyo3(from_py_with = whole)] game: i128) -> PyResult<Position> {
        Ok((*self.0.games[within("game", game, 0..=self.__len__() - 1)?].position()).into())
    }

    /// The position of every game.
    fn positions(&self) -> Vec<Position> {
        self.0.games.iter().map(|game| (*game.position()).into()).collect()
    }

    /// Puts each game at a position, with no past. Once it ends, it begins again as the batch's do.
    fn set_positions(&mut self, positions: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, positions) = (positions.py(), position::list(positions, self.codes().rules)?);
        if positions.len() != self.__len__() {
            let (games, given) = (self.__len__(), positions.len());
            return Err(invalid(format!("give {games} positions, one for each game, not {given}")));
        }
        for (number, &position) in positions.iter().enumerate() {
            unfinished(position).map_err(|error| about(py, format!("position {number}"), error))?;
        }
        self.0.games.iter_mut().zip(positions).for_each(|(game, position)| game.restart(position));
        Ok(())
    }

    /// A new batch of these games, by their numbers. Two copies of one game draw differently.
    fn gather(&mut self, games: &Bound<'_, PyAny>) -> PyResult<BatchEnv> {
        let complaint = "give a list of one or more games' numbers";
        let numbers = whole_numbers(games, complaint)?.readonly();
        let &[count] = numbers.shape() else { return Err(invalid(complaint)) };
        game_count(self.codes().rules, count as i128)?;
        let last = self.__len__() - 1;
        let copy = |&number: &i64| {
            let game = &mut self.0.games[within("game", number.into(), 0..=last)?];
            let mut copy = game.clone();
            copy.rng = game.rng.fork();
            Ok(copy)
        };
        let games = numbers.as_slice()?.iter().map(copy).collect::<PyResult<_>>()?;
        Ok(BatchEnv(Batch { task: self.0.task.clone(), games }))
    }

    /// A batch of its own, which goes on exactly as this one would.
    fn copy(&self) -> BatchEnv {
        BatchEnv(self.0.clone())
    }

    fn __copy__(&self) -> BatchEnv {
        self.copy()
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        pickling::arguments(py, &self.0)
    }

    fn __getstate__(&self) -> Vec<pickling::SavedGame> {
        pickling::save(&self.0)
    }

    fn __setstate__(&mut self, state: Vec<pickling::SavedGame>) -> PyResult<()> {
        pickling::restore(&self.0, state).map(|batch| self.0 = batch)
    }

    fn __len__(&self) -> usize {
        self.0.games.len()
    }

    fn __repr__(&self) -> String {
        format!("BatchEnv('{}', games={})", self.codes().rules, self.__len__())
    }
}
