//! Rewards and starts for the environments that play on a `Board`.

use halma_learn::Scoring;
use pyo3::prelude::*;

use crate::arguments::{self, optional_whole, whole};
use crate::board::Board;
use crate::moves::Move;
use crate::position::{Position, expect_rules};
use crate::rules::Rules;

/// Plays moves on a board, and says what they earn. It is not public.
#[pyclass(module = "halma._halma", frozen)]
pub struct Rewards {
    rules: Rules,
    scoring: Scoring,
}

#[pymethods]
impl Rewards {
    #[new]
    fn new(rules: Rules, reward: &str) -> PyResult<Rewards> {
        Ok(Rewards { rules, scoring: Scoring::new(&rules.0, arguments::reward(reward)?) })
    }

    /// Plays a move. Returns each player's reward, and whether anyone's race has ended.
    fn push(&self, board: &Bound<'_, Board>, played: Move) -> PyResult<(Vec<f64>, bool)> {
        let now = || PyResult::Ok(*board.try_borrow()?.as_super().0);
        let before = now()?;
        expect_rules(&before, self.rules.0)?;
        let legal = played.resolve(&before)?;
        Board::push(board.try_borrow_mut()?, played)?;
        let (after, mut rewards) = (now()?, vec![0.0; self.rules.0.player_count()]);
        // Only repetition ends a game that its position would not.
        let repeats =
            after.outcome().is_some() && before.after_unchecked(legal).outcome().is_none();
        let is_decisive = self.scoring.pay([&before, &after], legal, repeats, &mut rewards);
        Ok((rewards, is_decisive))
    }

    fn __getnewargs__(&self) -> (Rules, &'static str) {
        (self.rules, self.scoring.reward.as_str())
    }
}

/// A random position in which each player has at most about `moves` moves to go.
#[pyfunction]
#[pyo3(signature = (rules, moves, *, seed = None))]
pub fn near_finish(
    rules: Rules,
    #[pyo3(from_py_with = whole)] moves: i128,
    #[pyo3(from_py_with = optional_whole)] seed: Option<i128>,
) -> PyResult<Position> {
    let moves = arguments::moves_to_finish("near_finish", moves)?;
    Ok(halma_learn::near_finish(rules.0, moves, &mut arguments::rng(seed)?).into())
}
