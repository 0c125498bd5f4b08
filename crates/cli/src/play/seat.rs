//! Who plays each letter.

use std::str::FromStr;

use anyhow::ensure;
use halma_engine::Level;
use halma_rules::{Player, Record};

use crate::words::{count, player_tag};

const COMPUTER_NAME: &str = "Computer, level ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    Person,
    /// At a level of its own, or the default one.
    Computer(Option<Level>),
}

impl Seat {
    /// The seat's name, on the screen and in records.
    pub fn name(self) -> String {
        match self {
            Seat::Person => "Person".into(),
            Seat::Computer(level) => format!("{COMPUTER_NAME}{}", level.unwrap_or_default()),
        }
    }

    /// The seat that a record's name for a player stands for.
    pub fn named(name: &str) -> Seat {
        let level = name.strip_prefix(COMPUTER_NAME).and_then(|level| level.parse().ok());
        if level.is_some() { Seat::Computer(level) } else { Seat::Person }
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Seat, String> {
        let text = text.trim().to_lowercase();
        match (text.as_str(), text.strip_prefix("computer:")) {
            ("me", _) => Ok(Seat::Person),
            ("computer", _) => Ok(Seat::Computer(None)),
            (_, Some(level)) => {
                level.parse().map(|level| Seat::Computer(Some(level))).map_err(|e| format!("{e}"))
            }
            _ => Err("a seat is me, computer or computer:LEVEL".into()),
        }
    }
}

/// The seats as asked for, or else as the record names them, or else a person against computers.
pub fn choose(
    asked: Vec<Seat>,
    level: Option<Level>,
    record: &Record,
) -> anyhow::Result<Vec<Seat>> {
    let rules = record.game().rules();
    let (players, given) = (rules.player_count(), asked.len());
    ensure!(
        given == 0 || given == players,
        "--seats lists {}, but {rules} has {}",
        count(given, "seat"),
        count(players, "player")
    );
    let recorded: Option<Vec<Seat>> =
        rules.players().map(|player| record.tag(&player_tag(player)).map(Seat::named)).collect();
    let seat = |player: Player| {
        let usual = if player == Player::A { Seat::Person } else { Seat::Computer(None) };
        let recorded = recorded.as_ref().map_or(usual, |seats| seats[player.index()]);
        match (asked.get(player.index()), recorded) {
            (Some(Seat::Computer(own)), _) => Seat::Computer(own.or(level)),
            (None, Seat::Computer(old)) => Seat::Computer(level.or(old)),
            (Some(Seat::Person), _) | (None, Seat::Person) => Seat::Person,
        }
    };
    Ok(rules.players().map(seat).collect())
}
