//! A batch as a pickle holds it. Pickles are stored, so this form must stay.

use halma_learn::{Batch, Episode, Starts};
use halma_rules::Player;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::encoding::legal;
use crate::errors::invalid;
use crate::rules::Rules;

/// Where it began, the actions since, and the state of its source of chance.
pub type SavedGame = (String, Vec<usize>, u64);

pub fn arguments<'py>(py: Python<'py>, batch: &Batch) -> PyResult<Bound<'py, PyTuple>> {
    let (task, keywords) = (&batch.task, PyDict::new(py));
    match &task.starts {
        Starts::At(position) => keywords.set_item("position", position.to_string())?,
        Starts::NearFinish(moves) => keywords.set_item("near_finish", moves)?,
    }
    keywords.set_item("version", task.encoding.version as u8)?;
    keywords.set_item("reward", task.scoring.reward.as_str())?;
    keywords.set_item("threads", task.threads)?;
    ((Rules(task.encoding.rules), batch.games.len()), keywords).into_pyobject(py)
}

pub fn save(batch: &Batch) -> Vec<SavedGame> {
    let save = |game: &Episode| {
        let (start, played) = game.history();
        let mut position = *start;
        let action = |&legal| {
            let action = batch.task.encoding.action(position.turn(), legal);
            position.play_unchecked(legal);
            action
        };
        (start.to_string(), played.iter().map(action).collect(), game.rng.get_seed())
    };
    batch.games.iter().map(save).collect()
}

/// Plays each game again, which brings back what repetition depends on.
pub fn restore(blank: &Batch, saved: Vec<SavedGame>) -> PyResult<Batch> {
    let (mut batch, task) = (blank.clone(), &blank.task);
    if saved.len() != batch.games.len() {
        return Err(invalid("the state is of a batch of another size"));
    }
    for (game, (start, actions, seed)) in batch.games.iter_mut().zip(saved) {
        game.restart(Rules(task.encoding.rules).unfinished(Some(&start))?);
        game.rng.seed(seed);
        for action in actions {
            let played = legal(&task.encoding, game.position(), action as i128)?;
            if game.play(played, &task.scoring, &mut [0.0; Player::MAX]) {
                return Err(invalid("the state has a game that is over"));
            }
        }
    }
    Ok(batch)
}
