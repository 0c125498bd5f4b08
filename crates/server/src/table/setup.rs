//! From what a host asks for to the settings that a table keeps.

use halma_rules::{Position, Rules};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Clock;
use super::seating::{self, Colour};
use crate::ids::UserId;
use crate::refusal::Cause::Invalid;
use crate::refusal::Result;

/// Who starts: the winner of a coin flip, or the first seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    #[default]
    Random,
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occupant {
    Open { invited: Option<UserId> },
    Person { user: UserId },
    Computer { level: u8 },
}

impl Occupant {
    pub fn person(self) -> Option<UserId> {
        if let Occupant::Person { user } = self { Some(user) } else { None }
    }

    /// Who sits here or is invited to.
    pub fn user(self) -> Option<UserId> {
        if let Occupant::Open { invited } = self { invited } else { self.person() }
    }

    pub fn level(self) -> Option<u8> {
        if let Occupant::Computer { level } = self { Some(level) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub colour: Colour,
    pub occupant: Occupant,
}

/// A table's settings, stored as JSON. Names are kept apart from them, so that they can be erased.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: String,
    pub start: String,
    /// In turn order.
    pub seats: Vec<Seat>,
    pub order: Order,
    pub clock: Option<Clock>,
    pub public: bool,
    pub rated: bool,
    pub host: UserId,
}

/// A seat as the host asks for it.
#[derive(Clone, Debug)]
pub struct Wish {
    pub occupant: Occupant,
    pub colour: Option<Colour>,
    pub name: Option<String>,
}

/// A game as the host asks for it.
#[derive(Clone, Debug)]
pub struct Plan {
    pub rules: Rules,
    pub position: Option<Position>,
    pub wishes: Vec<Wish>,
    pub order: Order,
    pub clock: Option<Clock>,
    pub public: bool,
    pub rated: bool,
    pub host: UserId,
}

impl Plan {
    /// The settings, and the seats' names in turn order. `coin` is any random number.
    pub fn settle(self, coin: usize) -> Result<(Setup, Vec<Option<String>>)> {
        self.check()?;
        let colours: Vec<_> = self.wishes.iter().map(|wish| wish.colour).collect();
        let may_start = if self.order == Order::Given { 1 } else { colours.len() };
        let arrange =
            |first| seating::arrange(self.rules, self.position.is_some(), &colours, first);
        let mut possible: Vec<_> = (0..may_start).filter_map(arrange).collect();
        if possible.is_empty() {
            return Err(seating::refusal(self.rules, self.position.is_some()));
        }
        let seating = possible.swap_remove(coin % possible.len());
        let seats = seating.seats.iter().map(|&(wish, colour)| {
            let Wish { occupant, ref name, .. } = self.wishes[wish];
            (Seat { colour, occupant }, name.clone())
        });
        let (seats, names) = seats.unzip();
        let start = self.position.unwrap_or_else(|| seating.rules.start()).to_string();
        let Plan { order, clock, public, rated, host, .. } = self;
        let rules = seating.rules.to_string();
        Ok((Setup { rules, start, seats, order, clock, public, rated, host }, names))
    }

    pub fn has_computer(&self) -> bool {
        self.wishes.iter().any(|wish| wish.occupant.level().is_some())
    }

    fn check(&self) -> Result<()> {
        let (players, seats) = (self.rules.player_count(), self.wishes.len());
        if seats != players {
            return Err(Invalid.because(format!(
                "\"{}\" needs a seat for each player, {players} in all, not {seats}. The option \
                 players=N changes that: Halma takes 1 or 2, or 4 with size=16; Chinese Checkers \
                 takes 1, 2, 3, 4 or 6.",
                self.rules
            )));
        }
        let unfinished = self.position.is_none_or(|position| position.outcome().is_none());
        Invalid.unless(unfinished, "The game is already over in that position.")?;
        for (index, wish) in self.wishes.iter().enumerate() {
            let earlier = &self.wishes[..index];
            let shared = wish.colour.is_some() && earlier.iter().any(|w| w.colour == wish.colour);
            Invalid.unless(!shared, "Two seats cannot have the same colour.")?;
        }
        if self.rated { self.check_rated() } else { Ok(()) }
    }

    fn check_rated(&self) -> Result<()> {
        let text = self.rules.to_string();
        let four_on_the_square = self.rules.player_count() == 4;
        let is_usual = |option: &str| {
            option.starts_with("players=")
                || option.starts_with("seating=")
                || (option == "size=16" && four_on_the_square)
        };
        let usual_start = self.position.is_none_or(|position| position == self.rules.start());
        Invalid.unless(
            text.split(',').skip(1).all(is_usual) && usual_start,
            "A rated game is played under the default rules, from the usual start.",
        )?;
        let own_seats = self.wishes.iter().filter(|wish| wish.occupant.person().is_some()).count();
        Invalid.unless(
            self.wishes.len() > 1 && own_seats <= 1 && !self.has_computer(),
            "A rated game needs two or more seats, with a different person in each.",
        )
    }
}
