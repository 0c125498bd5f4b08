//! One engine's line in the standings.

use halma_table::league::{Points, Standing};

use super::plan::Entrant;
use super::results::Counted;
use crate::arena::TimeUsed;
use crate::matches::Estimate;

/// One engine's results.
pub struct Row<'a> {
    pub name: &'a str,
    /// A gauntlet's fixed opponents have none.
    pub place: Option<usize>,
    pub standing: Standing,
    /// The cause of each forfeit.
    pub faults: Vec<String>,
    /// A second place earns a share of a point too, but is no draw.
    draws: usize,
    forfeit_wins: usize,
    /// From all games but those in which every rival forfeited.
    played_points: Points,
    played_games: usize,
    time: TimeUsed,
    elo: Option<Estimate>,
}

impl<'a> Row<'a> {
    pub fn new(
        standing: Standing,
        entrant: &'a Entrant,
        games: &[Counted],
        elo: Option<Estimate>,
    ) -> Row<'a> {
        let own = standing.entrant;
        let games: Vec<&Counted> = games.iter().filter(|game| game.seats.contains(&own)).collect();
        let (mut time, mut faults) = (TimeUsed::default(), Vec::new());
        let seats = games.iter().flat_map(|game| game.seats.iter().zip(&game.finished.seats));
        for (_, seat) in seats.filter(|&(&entrant, _)| entrant == own) {
            time += seat.time_used();
            faults.extend(seat.fault.clone());
        }
        let (given, played): (Vec<&Counted>, Vec<_>) =
            games.iter().partition(|game| game.walkover == Some(own));
        Row {
            name: &entrant.contestant.name,
            place: (!entrant.is_fixed).then_some(standing.place),
            faults,
            draws: games.iter().filter(|game| game.drew.contains(&own)).count(),
            forfeit_wins: given.iter().filter(|game| game.points_of(own).value() > 0.0).count(),
            played_points: played.iter().map(|game| game.points_of(own)).sum(),
            played_games: played.len(),
            time,
            elo,
            standing,
        }
    }

    /// The headings of [`figures`](Self::figures): for people, and in CSV. Programs read the CSV, so
    /// a new column goes last.
    pub const FIGURES: [(&'static str, &'static str); 15] = [
        ("Points", "points"),
        ("Games", "games"),
        ("Score %", "score"),
        ("Won", "wins"),
        ("Drawn", "draws"),
        ("Lost", "losses"),
        ("Forfeits", "forfeits"),
        ("Tie-break", "tiebreak"),
        ("ms/move", "ms_per_move"),
        ("Longest ms", "longest_ms"),
        ("Overruns", "overruns"),
        ("Won by forfeit", "forfeit_wins"),
        ("Played %", "played_score"),
        ("Elo", "elo"),
        ("±", "elo_error"),
    ];
    /// So many of them give the place. The rest, from the times on, make a table of their own.
    pub const RESULTS: usize = 8;

    /// What is not known is empty.
    pub fn figures(&self) -> [String; Row::FIGURES.len()] {
        let (&Standing { points, games, wins, .. }, draws) = (&self.standing, self.draws);
        let percent = |points: Points, games: usize| {
            format!("{:.1}", 100.0 * points.value() / games.max(1) as f64)
        };
        let if_known =
            |is_known: bool, figure: String| if is_known { figure } else { String::new() };
        let whole = |number: Option<f64>| number.map(|it| (it.round() as i64).to_string());
        let is_timed = !self.time.longest.is_zero();
        [
            points.to_string(),
            games.to_string(),
            percent(points, games),
            wins.to_string(),
            draws.to_string(),
            (games - wins - draws).to_string(),
            self.faults.len().to_string(),
            format!("{:.2}", self.standing.tiebreak()),
            format!("{:.1}", self.time.ms_per_move()),
            if_known(is_timed, format!("{:.1}", self.time.longest_ms())),
            if_known(is_timed, self.time.overruns.to_string()),
            self.forfeit_wins.to_string(),
            if_known(self.played_games > 0, percent(self.played_points, self.played_games)),
            whole(self.elo.map(|elo| elo.value)).unwrap_or_default(),
            whole(self.elo.map(|elo| elo.high - elo.value)).unwrap_or_default(),
        ]
    }

    /// The place, or nothing.
    pub fn shown_place(&self) -> String {
        self.place.map(|place| place.to_string()).unwrap_or_default()
    }
}
