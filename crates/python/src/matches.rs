//! Matches and ratings for players that are Python's functions.

use halma_arena::matches::LocalMatch;
use halma_rules::Game;
use pyo3::prelude::*;

use crate::arguments::{self, optional_whole, whole, within};
use crate::board::Board;
use crate::errors::invalid;
use crate::moves::Move;
use crate::position::optional_text;
use crate::record::Record;
use crate::rules::Rules;

const MOST_GAMES: usize = 100_000;

/// Asks a function for its move, on a board of its own.
fn ask(player: &Bound<'_, PyAny>, game: &Game) -> PyResult<halma_rules::Move> {
    player.py().check_signals()?;
    player.call1((Board::of(player.py(), game)?,))?.extract::<Move>()?.resolve(game.position())
}

fn expect_rivals(rules: Rules) -> PyResult<()> {
    match rules.0.side_count() {
        1 => Err(invalid(format!("{} is solitaire, and has no opponent", rules.0))),
        _ => Ok(()),
    }
}

/// For halma.match(): the report as text and as JSON, and the records.
#[pyfunction]
pub fn play_match(
    players: [Bound<'_, PyAny>; 2],
    names: [String; 2],
    rules: Rules,
    #[pyo3(from_py_with = optional_text)] position: Option<String>,
    #[pyo3(from_py_with = whole)] games: i128,
    #[pyo3(from_py_with = whole)] opening_rounds: i128,
    #[pyo3(from_py_with = optional_whole)] seed: Option<i128>,
) -> PyResult<(String, String, Vec<Record>)> {
    expect_rivals(rules)?;
    let contest = LocalMatch {
        start: rules.unfinished(position.as_deref())?,
        names,
        games: within("games", games, 1..=MOST_GAMES)?,
        opening_rounds: arguments::opening_rounds(opening_rounds)?,
        seed: arguments::seed(seed)?.unwrap_or_else(|| fastrand::u32(..).into()),
    };
    let played = contest.play(|turn, game| Ok(ask(&players[turn], game)?));
    let (report, records) =
        played.map_err(|error: anyhow::Error| error.downcast().unwrap_or_else(invalid))?;
    let records = records.into_iter().map(|inner| Record { inner, reoriented: None });
    Ok((report.to_string(), serde_json::to_string(&report).map_err(invalid)?, records.collect()))
}

/// For halma.rate().
#[pyfunction]
pub fn rate(
    player: &Bound<'_, PyAny>,
    rules: Rules,
    #[pyo3(from_py_with = whole)] games: i128,
    #[pyo3(from_py_with = optional_whole)] seed: Option<i128>,
) -> PyResult<f64> {
    expect_rivals(rules)?;
    let (games, seed) = (within("games", games, 1..=MOST_GAMES)?, arguments::rng(seed)?.u64(..));
    let strength = halma_learn::rate(rules.0, games, seed, |game| ask(player, game))?;
    strength.ok_or_else(|| invalid("no game got under way, so there is nothing to rate"))
}
