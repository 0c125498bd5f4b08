//! A match's results, for people and as JSON.

use std::collections::BTreeMap;
use std::fmt;

use halma_rules::Rules;
use serde::Serialize;

use super::statistics::{Estimate, Sprt, elo};
use super::tally::{Standing, Tally};
use crate::arena::Arena;
use crate::ugi::{Contestant, FaultKind};
use crate::words::{count, printable};

/// A match's results: it displays for people, and serializes for programs.
///
/// Estimates rest on finished sets that repeat no game, and are absent until there is one.
#[derive(Serialize)]
pub struct Report {
    rules: String,
    seed: u64,
    games: usize,
    draws: usize,
    /// The games that repeat an earlier one, and those that the estimates rest on.
    copies: usize,
    counted: usize,
    engines: Vec<Entrant>,
    #[serde(flatten)]
    duel: Option<Duel>,
    #[serde(skip)]
    is_for_places: bool,
}

#[derive(Serialize)]
struct Entrant {
    name: String,
    limits: String,
    seats: usize,
    wins: usize,
    /// Of all games, with all its seats together.
    share: Option<Estimate>,
    /// The share that it would win by chance.
    #[serde(skip)]
    fair_share: f64,
    mean_place: Option<f64>,
    forfeits: BTreeMap<&'static str, usize>,
    ms_per_move: f64,
    longest_ms: f64,
    overruns: u64,
}

/// How the first of two sides did.
#[derive(Serialize)]
struct Duel {
    score: Option<Estimate>,
    elo: Option<Estimate>,
    pairs: Vec<u64>,
    sprt: Option<Test>,
}

#[derive(Serialize)]
struct Test {
    elo0: f64,
    elo1: f64,
    llr: f64,
    accepted: Option<&'static str>,
    /// It was given up, as the engines only repeated their games.
    exhausted: bool,
}

impl Report {
    pub(super) fn new(arena: &Arena, tally: &Tally, sprt: Option<Sprt>, seed: u64) -> Report {
        let (pairs, score) = (&tally.pairs, tally.pairs.mean());
        let test = |sprt: Sprt| Test {
            elo0: sprt.elo0,
            elo1: sprt.elo1,
            llr: sprt.log_likelihood_ratio(pairs),
            accepted: sprt.verdict(pairs),
            exhausted: tally.is_exhausted(),
        };
        let rules = arena.conditions.rules;
        let entrant = |(contestant, standing)| Entrant::new(contestant, standing, rules, tally);
        Report {
            rules: rules.to_string(),
            is_for_places: rules.plays_for_places(),
            seed,
            games: tally.games,
            draws: tally.draws,
            copies: tally.copies(),
            counted: tally.counted(),
            engines: arena.contestants.iter().zip(&tally.standings).map(entrant).collect(),
            duel: tally.is_duel().then(|| Duel {
                score,
                elo: score.map(|score| score.map(elo)),
                pairs: pairs.0.clone(),
                sprt: sprt.map(test),
            }),
        }
    }

    /// How the first engine stands, in a few words.
    pub(super) fn headline(&self) -> String {
        let first = &self.engines[0];
        let mut parts = vec![self.record_of_first()];
        match &self.duel {
            Some(duel) => {
                parts.extend(duel.elo.map(|elo| format!("Elo {}", show_elo(elo))));
                parts.extend(duel.sprt.as_ref().map(|test| format!("LLR {:.2}", test.llr)));
            }
            None => parts.extend(first.share.map(|share| format!("wins {}", show_share(share)))),
        }
        parts.extend((self.copies > 0).then(|| format!("{} repeated", self.copies)));
        parts.join(", ")
    }

    fn record_of_first(&self) -> String {
        let (wins, draws) = (self.engines[0].wins, self.draws);
        format!("+{wins} ={draws} -{}", self.games - wins - draws)
    }

    fn write_duel(&self, f: &mut fmt::Formatter<'_>, duel: &Duel) -> fmt::Result {
        let name = printable(&self.engines[0].name);
        writeln!(f, "Result  {} for {name}", self.record_of_first())?;
        if let (Some(score), Some(elo)) = (duel.score, duel.elo) {
            writeln!(f, "Score   {}\nElo     {}", show_share(score), show_elo(elo))?;
            writeln!(f, "Pairs   {:?} with 0, 0.5, 1, 1.5 and 2 points", duel.pairs)?;
        }
        let Some(Test { elo0, elo1, llr, accepted, exhausted }) = duel.sprt else { return Ok(()) };
        let verdict = match accepted {
            Some(name) => format!("{name} accepted"),
            None if exhausted => "undecided, and stopped for lack of new games".into(),
            None => "undecided".into(),
        };
        let bound = Sprt::bound();
        writeln!(f, "SPRT    {verdict}: H0 {elo0} Elo, H1 {elo1} Elo, LLR {llr:.2} of ±{bound:.2}")
    }

    fn write_shares(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for entrant in &self.engines {
            let (name, seats) = (printable(&entrant.name), count(entrant.seats, "seat"));
            write!(f, "{name} in {seats}: {}", count(entrant.wins, "win"))?;
            if let Some(share) = entrant.share {
                let times = share.value / entrant.fair_share;
                write!(f, ", {}, {times:.2} times its fair share", show_share(share))?;
            }
            if let Some(place) = entrant.mean_place.filter(|_| self.is_for_places) {
                write!(f, ", mean place {place:.2}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl Entrant {
    fn new(contestant: &Contestant, standing: &Standing, rules: Rules, tally: &Tally) -> Entrant {
        let (sum, number) = standing.places;
        let kinds = FaultKind::ALL.map(FaultKind::as_str);
        Entrant {
            name: contestant.name.clone(),
            limits: contestant.limits.to_string(),
            seats: standing.entries * rules.player_count() / tally.games_a_set,
            wins: standing.wins,
            share: standing.shares.mean(),
            fair_share: standing.entries as f64 / rules.side_count() as f64,
            mean_place: (number > 0).then(|| sum as f64 / number as f64),
            forfeits: kinds.into_iter().zip(standing.forfeits).collect(),
            ms_per_move: standing.time.ms_per_move(),
            longest_ms: standing.time.longest_ms(),
            overruns: standing.time.overruns,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, draws) = (count(self.games, "game"), count(self.draws, "draw"));
        writeln!(f, "{}: {games}, {draws}, seed {}", self.rules, self.seed)?;
        for Entrant { name, limits, forfeits, ms_per_move, longest_ms, overruns, .. } in
            &self.engines
        {
            let limits = if limits.is_empty() { String::new() } else { format!(" ({limits})") };
            write!(f, "  {}{limits}: {ms_per_move:.1} ms a move", printable(name))?;
            write!(f, ", {longest_ms:.0} at most")?;
            if *overruns > 0 {
                write!(f, ", {}", count(*overruns as usize, "overrun"))?;
            }
            write!(f, ", {} lost on time", forfeits[FaultKind::Time.as_str()])?;
            let others =
                forfeits.iter().filter(|&(&kind, &n)| kind != FaultKind::Time.as_str() && n > 0);
            others.into_iter().try_for_each(|(kind, n)| write!(f, ", {n} forfeited ({kind})"))?;
            writeln!(f)?;
        }
        match &self.duel {
            Some(duel) => self.write_duel(f, duel)?,
            None => self.write_shares(f)?,
        }
        if self.copies > 0 {
            let Report { copies, games, counted, .. } = self;
            writeln!(
                f,
                "Copies of earlier games: {copies} of {games}. Estimates rest on {counted} games."
            )?;
        }
        writeln!(f, "Intervals are at 95%.")
    }
}

fn show_share(share: Estimate) -> String {
    let Estimate { value, low, high } = share.map(|share| share * 100.0);
    format!("{value:.1}% ({low:.1}% to {high:.1}%)")
}

fn show_elo(Estimate { value, low, high }: Estimate) -> String {
    format!("{value:+.1} ({low:+.1} to {high:+.1})")
}
