//! The games that count, and the points and places that follow from them.

use std::collections::HashSet;

use anyhow::{Context, ensure};
use halma_rules::{Game, Player, Record};
use halma_table::league::{self, Pairing, Points};

use super::changes;
use super::elo::Meetings;
use super::journal::{Finished, State};
use super::plan::Plan;
use super::row::Row;
use crate::arena::fingerprint;
use crate::words::printable;

/// A game that counts.
pub struct Counted<'a> {
    /// Its place in the schedule, counted from 1.
    pub number: usize,
    pub seats: &'a [usize],
    pub finished: Finished,
    /// Partners each have their side's.
    pub points: Vec<Points>,
    /// The entrants who shared first place with a rival.
    pub drew: Vec<usize>,
    /// The entrant who was left when all rivals had forfeited.
    pub walkover: Option<usize>,
}

impl Counted<'_> {
    /// Read anew each time, since a record takes far more memory than its text.
    pub fn record(&self) -> anyhow::Result<Record> {
        let damaged = || format!("the journal's record of game {} is damaged", self.number);
        let record: Record = self.finished.record.parse().with_context(damaged)?;
        let game = record.game();
        let (players, seats) = (game.rules().player_count(), &self.finished.seats);
        ensure!(players == self.seats.len() && players == seats.len(), damaged());
        let is_void = || game.position().sides_racing().all(|side| self.has_forfeited(game, side));
        ensure!(game.outcome().is_some() || is_void(), damaged());
        Ok(record)
    }

    /// Whether any seat of `player`'s side was at fault.
    fn has_forfeited(&self, game: &Game, player: Player) -> bool {
        game.rules().team(player).any(|own| self.finished.seats[own.index()].fault.is_some())
    }

    /// Whether no side is left that could have won.
    pub fn is_void(&self, game: &Game) -> bool {
        game.outcome().is_none()
            || game.position().winner().is_some_and(|side| self.has_forfeited(game, side))
    }

    pub fn points_of(&self, entrant: usize) -> Points {
        let seat = self.seats.iter().position(|&seated| seated == entrant);
        seat.map(|seat| self.points[seat]).unwrap_or_default()
    }

    /// Whoever forfeits gets nothing, even if the others did so first. Nor do the others' forfeits
    /// give anything to one who is not among the `movers`.
    fn scored(mut self, game: &Game, movers: &HashSet<usize>) -> Self {
        let rules = game.rules();
        let places: Vec<usize> = rules.sides().map(|side| game.place(side).unwrap_or(0)).collect();
        let earned = match rules.plays_for_places() {
            true => Points::for_rivals_beaten(&places),
            false => Points::for_places(&places),
        };
        let sound: Vec<Player> =
            rules.sides().filter(|&side| !self.has_forfeited(game, side)).collect();
        let is_walkover = sound.len() == 1 && game.position().sides_finished().next().is_none();
        self.walkover = is_walkover.then(|| self.seats[sound[0].index()]);
        let is_idle = self.walkover.is_some_and(|entrant| !movers.contains(&entrant));
        let points = |player| match sound.contains(&rules.side(player)) && !is_idle {
            true => earned[rules.side(player).index()],
            false => Points::default(),
        };
        self.points = rules.players().map(points).collect();
        let drew = |side: &&Player| places[side.index()] == 1 && game.position().winner().is_none();
        self.drew = sound.iter().filter(drew).map(|side| self.seats[side.index()]).collect();
        self
    }

    /// The entrant and the place of each side that played the game out.
    fn places(&self, game: &Game) -> Vec<(usize, usize)> {
        let sound = game.rules().sides().filter(|&side| !self.has_forfeited(game, side));
        sound.filter_map(|side| Some((self.seats[side.index()], game.place(side)?))).collect()
    }
}

/// A tournament's games so far, and its standings.
pub struct Results<'a> {
    pub(super) plan: &'a Plan,
    pub(super) games: Vec<Counted<'a>>,
    /// The best first.
    pub(super) rows: Vec<Row<'a>>,
    seed: u64,
    /// How many games repeat an earlier one.
    copies: usize,
    /// About engines whose files have changed.
    changes: Vec<String>,
}

impl<'a> Results<'a> {
    pub(super) fn new(plan: &'a Plan, mut state: State) -> anyhow::Result<Results<'a>> {
        let played = |(number, pairing): (usize, &'a Pairing)| {
            let finished = state.games.remove(&plan.key(pairing))?;
            let (points, drew, walkover) = Default::default();
            Some(Counted { number, seats: &pairing.seats, finished, points, drew, walkover })
        };
        let played: Vec<Counted> = (1..).zip(&plan.pairings).filter_map(played).collect();
        let seats = played.iter().flat_map(|game| game.seats.iter().zip(&game.finished.seats));
        let movers = seats.filter(|(_, seat)| seat.has_moved()).map(|(&it, _)| it).collect();

        let (mut games, mut distinct, mut meetings) =
            (Vec::new(), HashSet::new(), Meetings::default());
        let opening = plan.opening_rounds as usize * plan.start.players_racing().count();
        for game in played {
            let record = game.record()?;
            if distinct.insert(fingerprint(game.seats, record.game(), opening)) {
                meetings.add(&game.places(record.game()));
            }
            games.push(game.scored(record.game(), &movers));
        }
        let (rows, copies) = (rows(plan, &games, &meetings), games.len() - distinct.len());
        let changes = changes::warnings(plan, &changes::changed_files(plan, &state));
        Ok(Results { plan, games, rows, seed: state.seed(), copies, changes })
    }

    /// How many games are still to be played.
    pub fn unplayed(&self) -> usize {
        self.plan.pairings.len() - self.games.len()
    }

    /// Copies keep their points, since every engine must have as many games to win as the others.
    pub(super) fn warnings(&self) -> Vec<String> {
        let (copies, games) = (self.copies, self.games.len());
        let of_copies = (copies > 0).then(|| {
            format!(
                "Copies of earlier games: {copies} of {games}. They earn points, but are no further \
                 evidence of strength. More opening_rounds give more variety."
            )
        });
        of_copies.into_iter().chain(self.changes.iter().map(|line| printable(line))).collect()
    }

    /// What was played, and how much of it, in a line.
    pub(super) fn summary(&self) -> String {
        let (played, all) = (self.games.len(), self.plan.pairings.len());
        let games = if played == all { all.to_string() } else { format!("{played} of {all}") };
        let (rules, engines) = (self.plan.conditions.rules, self.rows.len());
        format!("{rules}: {engines} engines, {games} games, seed {}", self.seed)
    }
}

/// The best first. A gauntlet's fixed opponents play more games, so they come last, with no place.
fn rows<'a>(plan: &'a Plan, games: &[Counted], meetings: &Meetings) -> Vec<Row<'a>> {
    let (sides, ratings) = (plan.conditions.rules.side_count(), meetings.ratings());
    let scored = games.iter().map(|game| (&game.seats[..sides], &game.points[..sides]));
    let row = |standing: league::Standing| {
        let own = standing.entrant;
        Row::new(standing, &plan.entrants[own], games, ratings.get(&own).copied())
    };
    let standings = league::standings(plan.entrants.len(), scored).into_iter();
    let (mut rows, fixed): (Vec<Row>, Vec<Row>) =
        standings.map(row).partition(|row| row.place.is_some());
    for place in rows.iter_mut().filter_map(|row| row.place.as_mut()) {
        *place -= fixed.iter().filter(|above| above.standing.place < *place).count();
    }
    rows.extend(fixed);
    rows
}
