//! Reading arguments: numbers within limits, cells and players.

use std::ops::RangeInclusive;
use std::time::Duration;

use fastrand::Rng;
use halma_engine::Strength;
use halma_learn::{Reward, Version};
use halma_rules::{Cell, Coord, Player, Rules};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;

use crate::errors::invalid;

const SECONDS_IN_A_DAY: f64 = 86_400.0;
const MOST_NODES: u64 = 1_000_000_000_000;

/// Any integer. One too large to hold becomes one that [`within`] refuses.
pub fn whole(number: &Bound<'_, PyAny>) -> PyResult<i128> {
    unless_too_large(number, number.extract(), i128::MAX)
}

pub fn optional_whole(number: &Bound<'_, PyAny>) -> PyResult<Option<i128>> {
    (!number.is_none()).then(|| whole(number)).transpose()
}

pub fn optional_real(number: &Bound<'_, PyAny>) -> PyResult<Option<f64>> {
    unless_too_large(number, number.extract(), Some(f64::INFINITY))
}

fn unless_too_large<T>(number: &Bound<'_, PyAny>, read: PyResult<T>, huge: T) -> PyResult<T> {
    match read {
        Err(error) if error.is_instance_of::<PyOverflowError>(number.py()) => Ok(huge),
        read => read,
    }
}

pub fn within<T>(name: &str, number: i128, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<i128> + PartialOrd + std::fmt::Display,
{
    T::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        invalid(format!("{name} must be a whole number from {} to {}", range.start(), range.end()))
    })
}

pub fn seed(seed: Option<i128>) -> PyResult<Option<u64>> {
    seed.map(|seed| within("seed", seed, 0..=u64::MAX)).transpose()
}

/// A source of chance, which with a seed is repeatable.
pub fn rng(number: Option<i128>) -> PyResult<Rng> {
    Ok(seed(number)?.map_or_else(Rng::new, Rng::with_seed))
}

pub fn strength(number: i128) -> PyResult<Strength> {
    Strength::new(within("strength", number, 1..=Strength::FULL.get())?).map_err(invalid)
}

pub fn threads(threads: i128) -> PyResult<usize> {
    within("threads", threads, 1..=halma_engine::Engine::MAX_THREADS)
}

pub fn opening_rounds(rounds: i128) -> PyResult<u32> {
    within("opening_rounds", rounds, 0..=100)
}

pub fn moves_to_finish(name: &str, moves: i128) -> PyResult<u32> {
    within(name, moves, 1..=100)
}

pub fn version(number: i128) -> PyResult<Version> {
    Ok([Version::First, Version::Second][within("version", number, 1..=2usize)? - 1])
}

pub fn reward(name: &str) -> PyResult<Reward> {
    let found = Reward::ALL.into_iter().find(|reward| reward.as_str() == name);
    found.ok_or_else(|| invalid("reward must be \"win\", \"margin\" or \"progress\""))
}

pub fn nodes(nodes: Option<i128>) -> PyResult<Option<u64>> {
    nodes.map(node_count).transpose()
}

pub fn node_count(nodes: i128) -> PyResult<u64> {
    within("nodes", nodes, 1..=MOST_NODES)
}

pub fn time(seconds: Option<f64>) -> PyResult<Option<Duration>> {
    match seconds {
        Some(seconds) if !(0.0..=SECONDS_IN_A_DAY).contains(&seconds) => {
            Err(invalid(format!("time must be from 0 to {SECONDS_IN_A_DAY} seconds")))
        }
        _ => Ok(seconds.map(Duration::from_secs_f64)),
    }
}

pub fn cell(rules: &Rules, name: &str) -> PyResult<Cell> {
    let coord: Coord = name.parse().map_err(invalid)?;
    let missing = || invalid(format!("there is no cell {coord} on this board"));
    rules.board().cell(coord).ok_or_else(missing)
}

pub fn player(rules: &Rules, letter: &str) -> PyResult<Player> {
    let player: Player = letter.parse().map_err(invalid)?;
    match player.index() < rules.player_count() {
        true => Ok(player),
        false => Err(invalid(format!("there is no player {player} in {rules}"))),
    }
}
