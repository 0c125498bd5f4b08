//! The puzzles that come with the server, and how a person's standing follows from their tries.
//!
//! `tools/puzzles` writes the files.

use std::sync::LazyLock;

use halma_rules::{Action, Player, Position, Rules};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::refusal::{Cause, Refusal, Result};

const FILES: [(&str, &str); 2] = [
    ("halma", include_str!("../puzzles/halma.tsv")),
    ("chinese-checkers", include_str!("../puzzles/chinese-checkers.tsv")),
];

/// A prime above any collection's size, so that the days go through every puzzle before repeating.
const DAILY_STRIDE: i64 = 7919;

static COLLECTIONS: LazyLock<Vec<Collection>> = LazyLock::new(|| {
    let collection = |(game, file): (&'static str, &'static str)| {
        let rules = game.parse().expect("a game's name is a rules string");
        let read = |line| Puzzle::read(rules, line).expect("a test has read every puzzle");
        Collection { game, puzzles: file.lines().skip(1).map(read).collect() }
    };
    FILES.map(collection).into()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleKind {
    Home,
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleGrade {
    Easy,
    Medium,
    Hard,
}

/// How far a person has come with one puzzle. It only ever moves down this list.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleState {
    #[default]
    New,
    Missed,
    Shown,
    Solved,
}

/// Reads one of the words that the API writes for these enums.
pub fn from_word<T: serde::de::DeserializeOwned>(word: &str) -> Option<T> {
    serde_json::from_value(word.into()).ok()
}

pub struct Puzzle {
    pub id: &'static str,
    pub kind: PuzzleKind,
    pub grade: PuzzleGrade,
    pub position: Position,
    pub solution: Vec<Action>,
}

impl Puzzle {
    fn read(rules: Rules, line: &'static str) -> Option<Puzzle> {
        let [id, kind, grade, position, solution] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Puzzle {
            id,
            kind: from_word(kind)?,
            grade: from_word(grade)?,
            position: Position::parse(rules, position).ok()?,
            solution: solution.split(' ').map(|text| text.parse().ok()).collect::<Option<_>>()?,
        })
    }

    /// The puzzle with this id, and the collection that holds it.
    pub fn find(id: &str) -> Result<(&'static Collection, &'static Puzzle)> {
        let within =
            |all: &'static Collection| Some((all, all.puzzles.iter().find(|p| p.id == id)?));
        COLLECTIONS
            .iter()
            .find_map(within)
            .ok_or(Cause::NotFound.because("There is no such puzzle."))
    }

    /// The start, then the position after each move. Nobody replies on the way home.
    pub fn play(&self, moves: &[Action]) -> Result<Vec<Position>> {
        let (mut position, mut positions) = (self.position, vec![self.position]);
        for action in moves {
            position.play_unchecked(position.resolve(action).map_err(Refusal::invalid)?);
            if self.kind == PuzzleKind::Home && position.outcome().is_none() {
                position = position.with_turn(Player::A).map_err(Refusal::broken)?;
            }
            positions.push(position);
        }
        Ok(positions)
    }
}

/// One game's puzzles, easiest first.
pub struct Collection {
    pub game: &'static str,
    pub puzzles: Vec<Puzzle>,
}

impl Collection {
    pub fn of(game: &str) -> Result<&'static Collection> {
        let found = COLLECTIONS.iter().find(|collection| collection.game == game);
        found.ok_or(Cause::Invalid.because("There are puzzles for halma and chinese-checkers."))
    }

    /// `day` counts from 1970.
    pub fn daily(&self, day: i64) -> &Puzzle {
        &self.puzzles[(day * DAILY_STRIDE).rem_euclid(self.puzzles.len() as i64) as usize]
    }
}

/// How a person is doing, over both games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct PuzzleStanding {
    pub solved: i64,
    /// New puzzles solved in a row without a miss.
    pub streak: i64,
    pub best_streak: i64,
    /// Days in a row with a daily puzzle solved.
    pub daily_streak: i64,
    #[serde(skip)]
    pub last_daily: i64,
}

impl PuzzleStanding {
    /// As it stands on `day`, when the daily streak may have lapsed.
    pub fn on(self, day: i64) -> PuzzleStanding {
        let daily_streak = if day - self.last_daily > 1 { 0 } else { self.daily_streak };
        PuzzleStanding { daily_streak, ..self }
    }

    /// Enters a try that came to `result` at a puzzle that was in `state`. `daily` is the day, if
    /// the puzzle is that day's.
    pub fn enter(&mut self, state: PuzzleState, result: PuzzleState, daily: Option<i64>) {
        let is_solved = result == PuzzleState::Solved;
        self.solved += i64::from(is_solved && state != PuzzleState::Solved);
        if state == PuzzleState::New {
            self.streak = if is_solved { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
        if let Some(day) = daily.filter(|&day| is_solved && day > self.last_daily) {
            (self.daily_streak, self.last_daily) = (self.on(day).daily_streak + 1, day);
        }
    }
}

#[cfg(test)]
mod tests;
