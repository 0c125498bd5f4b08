//! The games that count, and the points and places that follow from them.

use std::cmp::Reverse;
use std::fmt;

use anyhow::{Context, ensure};
use halma_rules::{Outcome, Player, Record};

use super::journal::{Finished, Ledger};
use super::plan::Plan;
use super::schedule::Pairing;

/// Sixtieths of a point, so that a draw among up to six is shared exactly.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

impl Points {
    const WIN: u64 = 60;

    fn value(self) -> f64 {
        self.0 as f64 / Points::WIN as f64
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.value() * 100.0).round() / 100.0)
    }
}

/// A game that counts.
pub struct Counted<'a> {
    /// Its place in the schedule, counted from 1.
    pub number: usize,
    pub seats: &'a [usize],
    pub finished: &'a Finished,
    pub points: Vec<Points>,
}

impl Counted<'_> {
    /// Read anew each time, since a record takes far more memory than its text.
    pub fn record(&self) -> anyhow::Result<Record> {
        let damaged = || format!("the journal's record of game {} is damaged", self.number);
        let record: Record = self.finished.record.parse().with_context(damaged)?;
        let game = record.game();
        ensure!(
            game.outcome().is_some() && game.rules().player_count() == self.seats.len(),
            damaged()
        );
        Ok(record)
    }

    /// A win is a point, and a draw shares it among those still in. Whoever forfeits gets nothing.
    fn score(&self) -> anyhow::Result<Vec<Points>> {
        let record = self.record()?;
        let (position, outcome) = (record.game().position(), record.game().outcome());
        let sharers: Vec<Player> = match outcome.and_then(Outcome::winner) {
            Some(winner) => vec![winner],
            None => position.players_in().collect(),
        };
        let earns = |player: Player| {
            sharers.contains(&player) && self.finished.seats[player.index()].fault.is_none()
        };
        let share = Points(Points::WIN / sharers.len().max(1) as u64);
        let points = |player| if earns(player) { share } else { Points(0) };
        Ok(position.rules().players().map(points).collect())
    }
}

/// One engine's results.
#[derive(Default)]
pub struct Row<'a> {
    /// Which of the plan's entrants it is.
    pub entrant: usize,
    pub name: &'a str,
    /// Engines that are level in points and tie-break share one.
    pub place: usize,
    pub games: usize,
    wins: usize,
    draws: usize,
    pub points: Points,
    /// The points of each game times those of its opponents in the whole tournament.
    tiebreak: u64,
    /// The cause of each forfeit.
    pub faults: Vec<&'a str>,
    moves: u64,
    seconds: f64,
    /// For each entrant, the points won in games with it, if there were any.
    pub against: Vec<Option<Points>>,
}

impl Row<'_> {
    /// The headings of [`figures`](Self::figures): for people, and in CSV.
    pub const FIGURES: [(&'static str, &'static str); 9] = [
        ("Points", "points"),
        ("Games", "games"),
        ("Score %", "score"),
        ("Won", "wins"),
        ("Drawn", "draws"),
        ("Lost", "losses"),
        ("Forfeits", "forfeits"),
        ("Tie-break", "tiebreak"),
        ("ms/move", "ms_per_move"),
    ];

    pub fn figures(&self) -> [String; 9] {
        [
            self.points.to_string(),
            self.games.to_string(),
            format!("{:.1}", 100.0 * self.points.value() / self.games.max(1) as f64),
            self.wins.to_string(),
            self.draws.to_string(),
            (self.games - self.wins - self.draws).to_string(),
            self.faults.len().to_string(),
            format!("{:.2}", self.tiebreak as f64 / Points::WIN.pow(2) as f64),
            format!("{:.1}", 1000.0 * self.seconds / self.moves.max(1) as f64),
        ]
    }
}

pub struct Standings<'a> {
    pub plan: &'a Plan,
    pub seed: u64,
    /// How many games the whole tournament has.
    pub scheduled: usize,
    pub games: Vec<Counted<'a>>,
    /// The best first.
    pub rows: Vec<Row<'a>>,
}

impl<'a> Standings<'a> {
    pub fn new(
        plan: &'a Plan,
        pairings: &'a [Pairing],
        ledger: &'a Ledger,
    ) -> anyhow::Result<Standings<'a>> {
        let mut games = Vec::new();
        for (number, pairing) in (1..).zip(pairings) {
            let Some(finished) = ledger.games.get(&pairing.key(plan)) else { continue };
            let game = Counted { number, seats: &pairing.seats, finished, points: Vec::new() };
            games.push(Counted { points: game.score()?, ..game });
        }
        let seed = ledger.begun.as_ref().map_or(0, |begun| begun.0);
        Ok(Standings { plan, seed, scheduled: pairings.len(), rows: rank(plan, &games), games })
    }

    /// What was played, and how much of it, in a line.
    pub fn summary(&self) -> String {
        let (played, all) = (self.games.len(), self.scheduled);
        let games = if played == all { all.to_string() } else { format!("{played} of {all}") };
        let (rules, engines) = (self.plan.rules(), self.rows.len());
        format!("{rules}: {engines} engines, {games} games, seed {}", self.seed)
    }
}

fn rank<'a>(plan: &'a Plan, games: &[Counted<'a>]) -> Vec<Row<'a>> {
    let empty_row = |entrant: usize| Row {
        entrant,
        name: &plan.entrants[entrant].contestant.name,
        against: vec![None; plan.entrants.len()],
        ..Row::default()
    };
    let mut rows: Vec<Row> = (0..plan.entrants.len()).map(empty_row).collect();
    for game in games {
        for ((&own, &points), seat) in game.seats.iter().zip(&game.points).zip(&game.finished.seats)
        {
            let row = &mut rows[own];
            row.games += 1;
            row.wins += usize::from(points.0 == Points::WIN);
            row.draws += usize::from((1..Points::WIN).contains(&points.0));
            row.points.0 += points.0;
            row.faults.extend(seat.fault.as_deref());
            row.moves += u64::from(seat.moves);
            row.seconds += seat.seconds;
            for &other in game.seats.iter().filter(|&&other| other != own) {
                row.against[other].get_or_insert_default().0 += points.0;
            }
        }
    }
    let totals: Vec<u64> = rows.iter().map(|row| row.points.0).collect();
    for row in &mut rows {
        let won = row.against.iter().map(|points| points.unwrap_or_default().0);
        row.tiebreak = won.zip(&totals).map(|(won, total)| won * total).sum();
    }
    let merit = |row: &Row| Reverse((row.points, row.tiebreak));
    rows.sort_by_key(merit);
    for index in 0..rows.len() {
        rows[index].place = 1 + rows.partition_point(|better| merit(better) < merit(&rows[index]));
    }
    rows
}
