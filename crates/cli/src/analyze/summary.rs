//! What one player's games have in common.

use std::collections::{BTreeMap, BTreeSet};

use halma_api::insights::{Insights, Performance, Performances};
use halma_api::review::{Phase, PlayerReview};
use halma_engine::Review;
use halma_rules::{Player, Record};
use serde::Serialize;

use crate::words::{count, player_tag};

const MOST_ROWS: usize = 10;

struct Seat {
    name: String,
    date: String,
    performance: Performance,
}

/// The seats of the games so far.
#[derive(Default)]
pub struct Seats {
    seats: Vec<Seat>,
    games_by_name: BTreeMap<String, usize>,
}

#[derive(Serialize)]
pub struct Summary {
    /// Null if it is about every player.
    player: Option<String>,
    /// Of each game, as its tag has it.
    dates: Vec<String>,
    #[serde(flatten)]
    insights: Insights,
}

impl Seats {
    pub fn add(&mut self, record: &Record, review: &Review, own: Option<Player>) {
        let (game, tag) = (record.game(), |name: &str| record.tag(name).unwrap_or("").trim());
        let players = game.rules().players().filter(|&it| own.is_none_or(|own| own == it));
        let names: BTreeSet<_> = players.clone().map(|it| tag(&player_tag(it))).collect();
        for name in names.into_iter().filter(|name| !name.is_empty()) {
            *self.games_by_name.entry(name.to_lowercase()).or_default() += 1;
        }
        self.seats.extend(players.map(|player| Seat {
            name: tag(&player_tag(player)).into(),
            date: tag("Date").into(),
            performance: Performance {
                rules: game.rules().to_string(),
                player: PlayerReview::new(game, review, player),
            },
        }));
    }

    /// Of the player who was `asked` for, or else the one who is in most games, or else everyone.
    pub fn summary(mut self, asked: Option<&str>) -> Summary {
        let most = self.games_by_name.values().max();
        let mut leaders = self.games_by_name.iter().filter(|(_, games)| Some(*games) == most);
        let leader = leaders.next().filter(|_| asked.is_none() && leaders.next().is_none());
        if let Some((name, _)) = leader {
            self.seats.retain(|seat| seat.name.to_lowercase() == *name);
        }
        // Dates that are spelt in other ways would not sort, so those games stay in their order.
        let year_first =
            |seat: &Seat| seat.date.bytes().take_while(u8::is_ascii_digit).count() == 4;
        if self.seats.iter().all(year_first) {
            self.seats.sort_by_cached_key(|seat| numbers(&seat.date));
        }
        let player = asked.map(str::to_owned).or(leader.map(|_| self.seats[0].name.clone()));
        let (dates, games) = self.seats.into_iter().map(|it| (it.date, it.performance)).unzip();
        Summary { player, dates, insights: Insights::of(&Performances { games }) }
    }
}

fn numbers(date: &str) -> Vec<u32> {
    date.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}

fn percent(share: Option<f64>) -> String {
    share.map_or("-".into(), |share| format!("{:.0}%", 100.0 * share))
}

impl Summary {
    pub fn text(&self) -> String {
        let Insights { games, score, accuracy, over_time, phases, habits, openings } =
            &self.insights;
        let who = match &self.player {
            Some(name) => format!("{name}: {}", count(*games, "game")),
            None => format!("All players (choose one with --player): {}", count(*games, "seat")),
        };
        let (score, accuracy) = (percent(*score), percent(accuracy.map(|it| it / 100.0)));
        let mut rows = vec![format!("{who}, score {score}, accuracy {accuracy}")];
        rows.push("\n game  accuracy  last five  date".into());
        rows.extend(over_time.iter().map(|it| {
            let (number, date) = (it.game + 1, &self.dates[it.game]);
            format!("{number:5}  {:7.0}%  {:8.0}%  {date}", it.accuracy, it.trend).trim_end().into()
        }));
        rows.push("\nphase    moves  accuracy".into());
        rows.extend(phases.iter().map(|it| {
            let phase = match it.phase {
                Phase::Opening => "opening",
                Phase::Middle => "middle",
                Phase::Race => "race",
            };
            format!("{phase:7}  {:5}  {:7.0}%", it.moves, it.accuracy)
        }));
        rows.push("\nusual fault    moves  games".into());
        let habits = habits.iter().take(MOST_ROWS);
        rows.extend(habits.map(|it| format!("{:13}  {:5}  {:5}", it.kind, it.moves, it.games)));
        rows.push("\nopening          games  score  rules".into());
        rows.extend(openings.iter().take(MOST_ROWS).map(|it| {
            format!("{:15}  {:5}  {:>5}  {}", it.moves, it.games, percent(it.score), it.rules)
        }));
        rows.join("\n")
    }
}
