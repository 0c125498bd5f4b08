//! What one player's games have in common, from their reviews.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::review::{PhaseAccuracy, PlayerReview, tenths};

/// The trend is the mean of so many games.
const TREND_GAMES: usize = 5;

/// One player's part in one game.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Performance {
    /// The review's rules string.
    pub rules: String,
    /// One of the review's `players`.
    pub player: PlayerReview,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Performances {
    /// Oldest first.
    pub games: Vec<Performance>,
}

#[derive(Serialize, ToSchema)]
pub struct AccuracyPoint {
    /// Which of the games it is, from 0.
    pub game: usize,
    pub accuracy: f64,
    /// The mean of this game and the four before.
    pub trend: f64,
}

#[derive(Serialize, ToSchema)]
pub struct Habit {
    /// As in a reason.
    pub kind: String,
    pub moves: u64,
    /// In how many games it came up.
    pub games: usize,
}

#[derive(Serialize, ToSchema)]
pub struct OpeningScore {
    pub rules: String,
    /// The player's first two moves.
    pub moves: String,
    pub games: usize,
    /// From 0 to 1, or null if none of those games has ended.
    #[schema(required)]
    pub score: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct Insights {
    pub games: usize,
    /// From 0 to 1, or null if no game has ended.
    #[schema(required)]
    pub score: Option<f64>,
    /// The mean of the games', from 0 to 100.
    #[schema(required)]
    pub accuracy: Option<f64>,
    /// For each game in which the player moved.
    pub over_time: Vec<AccuracyPoint>,
    pub phases: Vec<PhaseAccuracy>,
    /// The kinds of fault, the most frequent first.
    pub habits: Vec<Habit>,
    /// The most played first.
    pub openings: Vec<OpeningScore>,
}

impl Insights {
    pub fn of(Performances { games }: &Performances) -> Insights {
        let players = || games.iter().map(|game| &game.player);
        let over_time = over_time(games);
        Insights {
            games: games.len(),
            score: score(players()),
            accuracy: mean(over_time.iter().map(|point| point.accuracy)).map(tenths),
            over_time,
            phases: PhaseAccuracy::join(players().flat_map(|it| it.phases.iter().copied())),
            habits: habits(games),
            openings: openings(games),
        }
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn score<'a>(players: impl Iterator<Item = &'a PlayerReview>) -> Option<f64> {
    mean(players.filter_map(|player| player.score)).map(|mean| (mean * 1000.0).round() / 1000.0)
}

fn over_time(games: &[Performance]) -> Vec<AccuracyPoint> {
    let known = games.iter().enumerate().filter_map(|(at, it)| Some((at, it.player.accuracy?)));
    let known: Vec<(usize, f64)> = known.collect();
    let point = |(index, &(game, accuracy)): (usize, &(usize, f64))| {
        let recent = known[..=index].iter().rev().take(TREND_GAMES).map(|earlier| earlier.1);
        AccuracyPoint { game, accuracy, trend: mean(recent).map_or(accuracy, tenths) }
    };
    known.iter().enumerate().map(point).collect()
}

/// The engine's bare opinion is no habit.
fn habits(games: &[Performance]) -> Vec<Habit> {
    let mut by_kind = BTreeMap::new();
    let faults = games.iter().flat_map(|game| &game.player.faults);
    for (kind, &moves) in faults.filter(|(kind, _)| *kind != "estimate") {
        let habit = by_kind.entry(kind).or_insert(Habit { kind: kind.clone(), moves: 0, games: 0 });
        (habit.moves, habit.games) = (habit.moves + u64::from(moves), habit.games + 1);
    }
    let mut habits: Vec<Habit> = by_kind.into_values().collect();
    habits.sort_by_key(|habit| std::cmp::Reverse(habit.moves));
    habits
}

fn openings(games: &[Performance]) -> Vec<OpeningScore> {
    let mut by_moves: BTreeMap<_, Vec<&PlayerReview>> = BTreeMap::new();
    for Performance { rules, player } in games {
        if let Some(moves) = &player.opening {
            by_moves.entry((rules.clone(), moves.clone())).or_default().push(player);
        }
    }
    let scored = |((rules, moves), all): (_, Vec<_>)| OpeningScore {
        rules,
        moves,
        games: all.len(),
        score: score(all.into_iter()),
    };
    let mut openings: Vec<_> = by_moves.into_iter().map(scored).collect();
    openings.sort_by_key(|opening| std::cmp::Reverse(opening.games));
    openings
}
