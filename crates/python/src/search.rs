//! `BatchEnv.search`: a tree for each game, with all their leaves in one call of the network.

use halma_learn::{Batch, Choice, Gumbel, Task, Tree};
use numpy::{PyArrayMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arguments::within;
use crate::arrays::{Array, collect, converted, filled, zeros};
use crate::encoding::observe_all;
use crate::errors::invalid;

/// Of games times simulations. Each takes one or two kilobytes.
const MOST_NODES: usize = 1 << 21;
/// Sums of larger ones could overflow.
const LARGEST_VALUE: f32 = 1e9;
pub const MOST_CONSIDERED: usize = 1000;

/// Actions, policies and values.
pub type Found<'py> = (Array<'py, i64>, Array<'py, f32>, Array<'py, f32>);

pub fn simulations(batch: &Batch, simulations: i128) -> PyResult<usize> {
    within("simulations", simulations, 1..=MOST_NODES / batch.games.len())
}

pub fn plant(batch: &mut Batch, settings: Gumbel) -> Vec<Tree> {
    batch
        .games
        .iter_mut()
        .map(|game| {
            // A search with no noise leaves the game's chance as it is.
            let rng = if settings.has_noise { game.rng.fork() } else { game.rng.clone() };
            Tree::new(*game.position(), settings, rng)
        })
        .collect()
}

pub fn run<'py>(
    task: &Task,
    mut trees: Vec<Tree>,
    network: &Bound<'py, PyAny>,
) -> PyResult<Found<'py>> {
    let (py, games, actions) = (network.py(), trees.len(), task.encoding.action_count());
    while trees.iter().any(|tree| tree.leaf().is_some()) {
        py.check_signals()?;
        evaluate(task, &mut trees, network)?;
    }
    let choices: Vec<Choice> =
        py.detach(|| trees.into_iter().map(|tree| tree.choice(task)).collect());
    let policies = filled(zeros(py, &[games, actions])?, |policies| {
        for (row, choice) in policies.chunks_exact_mut(actions).zip(&choices) {
            choice.policy.iter().for_each(|&(action, chance)| row[action] = chance);
        }
        Ok(())
    })?;
    let chosen = collect(py, &[games], choices.iter().map(|choice| choice.action as i64))?;
    Ok((chosen, policies, collect(py, &[games], choices.iter().map(|choice| choice.value))?))
}

/// Asks the network about each tree's leaf.
fn evaluate(task: &Task, trees: &mut [Tree], network: &Bound<'_, PyAny>) -> PyResult<()> {
    let (py, actions) = (network.py(), task.encoding.action_count());
    let leaves: Vec<_> = trees.iter().filter_map(Tree::leaf).collect();
    let (count, players) = (leaves.len(), task.encoding.rules.player_count());
    let answer = network.call1((observe_all(py, &task.encoding, leaves.into_iter())?,))?;
    let no_pair = |_| PyTypeError::new_err("the network must return a tuple: logits, and values");
    let (logits, values): (Bound<'_, PyAny>, Bound<'_, PyAny>) =
        answer.extract().map_err(no_pair)?;

    let logits = converted::<f32>(&logits)?.readonly();
    if logits.shape() != [count, actions] {
        let shape = logits.shape();
        return Err(invalid(format!(
            "the logits' shape must be [{count}, {actions}], not {shape:?}"
        )));
    }
    let (logits, values) =
        (logits.as_slice()?, each_players(&converted(&values)?, count, players)?);
    // Minus infinity is how actions are masked.
    if logits
        .iter()
        .fold(false, |is_bad, logit| is_bad | logit.is_nan() | (*logit == f32::INFINITY))
    {
        return Err(invalid("the network gave a logit that is NaN or infinite"));
    }
    let waiting = trees.iter_mut().filter(|tree| tree.leaf().is_some());
    let answers = logits.chunks_exact(actions).zip(values.chunks_exact(players));
    py.detach(|| {
        waiting
            .zip(answers)
            .for_each(|(tree, (logits, values))| tree.evaluate(task, logits, values))
    });
    Ok(())
}

/// A value for each player of each leaf. For two, one is enough: the other's is its negative.
fn each_players(given: &Array<'_, f32>, leaves: usize, players: usize) -> PyResult<Vec<f32>> {
    let (values, shape) = (given.to_vec()?, given.shape());
    let is_single = shape == [leaves] || shape == [leaves, 1];
    if !values.iter().all(|value| value.abs() <= LARGEST_VALUE) {
        Err(invalid(format!("the network gave a value that is NaN, or beyond ±{LARGEST_VALUE}")))
    } else if shape == [leaves, players] || is_single && players == 1 {
        Ok(values)
    } else if is_single && players == 2 {
        Ok(values.into_iter().flat_map(|value| [value, -value]).collect())
    } else {
        Err(invalid(format!("the values' shape must be [{leaves}, {players}], not {shape:?}")))
    }
}
