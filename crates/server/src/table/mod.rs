//! A table: seats, clocks and offers around one game, as a pure state machine.
//!
//! A request is put to a table in `decide`, which answers with an [`Event`] or a refusal and
//! changes nothing. Only [`Table::apply`] changes it, so replaying the stored events rebuilds it.

mod clock;
mod decide;
mod digest;
mod event;
mod offers;
mod seating;
mod setup;
#[cfg(test)]
mod tests;

use halma_rules::{Action, Game, Player, Position};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::clock::Clocks;
pub use self::clock::{Clock, Uptime};
pub use self::decide::Decision;
pub use self::digest::{Digest, Out, progress};
pub use self::event::Event;
pub use self::seating::Colour;
pub use self::setup::{Occupant, Order, Plan, Seat, Setup, Wish};
use crate::ids::{GameId, UserId};
use crate::refusal::{Refusal, Result};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Waiting,
    Playing,
    Over,
    Aborted,
}

/// A take-back that waits for consent.
#[derive(Clone, Debug)]
pub struct Takeback {
    pub by: Player,
    pub agreed: Vec<UserId>,
    /// How many of the game's actions would remain.
    keep: usize,
}

/// Names one turn of a game. Offers leave it alone; moves and take-backs change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnKey {
    actions: usize,
    taken_back_at: i64,
}

#[derive(Clone, Debug)]
pub struct Table {
    /// Its seats follow who comes and goes.
    setup: Setup,
    game: Game,
    status: Status,
    version: i64,
    clocks: Clocks,
    /// When the turn began, or the wait for players.
    waiting_since: Uptime,
    /// The version that the last take-back made.
    taken_back_at: i64,
    draw: Vec<UserId>,
    takeback: Option<Takeback>,
    rematch: Option<GameId>,
}

impl Table {
    /// A table before its first event, [`Event::Opened`].
    pub fn new(setup: Setup) -> Result<Table> {
        let rules = setup.rules.parse().map_err(Refusal::broken)?;
        let start = Position::parse(rules, &setup.start).map_err(Refusal::broken)?;
        Ok(Table {
            clocks: Clocks::new(setup.clock),
            setup,
            game: Game::new(start),
            status: Status::Waiting,
            version: 0,
            waiting_since: Uptime(0),
            taken_back_at: 0,
            draw: Vec::new(),
            takeback: None,
            rematch: None,
        })
    }

    /// Enters what happened at `at`. It fails only on an event that this table did not decide.
    pub fn apply(&mut self, event: &Event, at: Uptime) -> Result<()> {
        self.version += 1;
        match *event {
            Event::Opened => {
                self.waiting_since = at;
                self.start_if_full(at);
            }
            Event::Seated { seat, occupant } => {
                let seat = self.setup.seats.get_mut(seat);
                seat.ok_or_else(|| Refusal::broken("an event names no seat"))?.occupant = occupant;
                self.start_if_full(at);
            }
            Event::Adopted { guest, account } => self.hand_over(guest, account),
            Event::Aborted => {
                self.charge_mover(at);
                self.status = Status::Aborted;
                self.drop_offers();
            }
            Event::Played { ref action } => {
                self.enter(&action.parse().map_err(Refusal::broken)?, at)?;
            }
            Event::DrawOffered { by } => self.draw.push(by),
            Event::DrawDeclined => self.draw.clear(),
            Event::TakebackAsked { by, keep } => {
                let player = self.game.positions().get(keep).map_or(Player::A, Position::turn);
                self.takeback = Some(Takeback { by: player, agreed: vec![by], keep });
            }
            Event::TakebackAgreed { by } => {
                self.takeback.iter_mut().for_each(|asked| asked.agreed.push(by));
            }
            Event::TakebackDeclined => self.takeback = None,
            Event::TakenBack { keep } => self.take_back(keep, at),
            Event::Rematch { ref game } => self.rematch = Some(game.clone()),
        }
        Ok(())
    }

    fn start_if_full(&mut self, at: Uptime) {
        if !self.seats().any(|(_, occupant)| matches!(occupant, Occupant::Open { .. })) {
            self.status = Status::Playing;
            self.waiting_since = at;
            self.clocks.start(at);
        }
    }

    fn hand_over(&mut self, guest: UserId, account: UserId) {
        let sitters = self.setup.seats.iter_mut().filter_map(|seat| match &mut seat.occupant {
            Occupant::Person { user } | Occupant::Open { invited: Some(user) } => Some(user),
            _ => None,
        });
        let agreed = self.takeback.iter_mut().flat_map(|asked| &mut asked.agreed);
        let all = sitters.chain(agreed).chain(&mut self.draw).chain([&mut self.setup.host]);
        all.filter(|user| **user == guest).for_each(|user| *user = account);
    }

    fn enter(&mut self, action: &Action, at: Uptime) -> Result<()> {
        let mover = self.turn();
        self.charge_mover(at);
        self.game.apply(action).map_err(Refusal::broken)?;
        if action.is_turn() {
            self.clocks.reward(mover);
        }
        if action.is_turn() || self.turn() != mover {
            self.waiting_since = at;
        }
        if self.game.outcome().is_some() {
            self.status = Status::Over;
        }
        let mover_agreed = self.person(mover).is_some_and(|user| self.draw.contains(&user));
        if self.status == Status::Playing && action.is_turn() && mover_agreed {
            self.takeback = None;
        } else {
            self.drop_offers();
        }
        Ok(())
    }

    fn take_back(&mut self, keep: usize, at: Uptime) {
        self.charge_mover(at);
        while self.game.actions().len() > keep {
            self.game.undo();
        }
        self.status = Status::Playing;
        self.taken_back_at = self.version;
        self.waiting_since = at;
        self.clocks.start(at);
        self.drop_offers();
    }

    fn charge_mover(&mut self, at: Uptime) {
        if self.status == Status::Playing {
            self.clocks.charge(self.turn(), at);
        }
    }

    fn drop_offers(&mut self) {
        self.draw.clear();
        self.takeback = None;
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// How many events there have been.
    pub fn version(&self) -> i64 {
        self.version
    }

    pub fn turn(&self) -> Player {
        self.game.position().turn()
    }

    pub fn turn_key(&self) -> TurnKey {
        TurnKey { actions: self.game.actions().len(), taken_back_at: self.taken_back_at }
    }

    /// Who has agreed to the draw on offer.
    pub fn draw_offer(&self) -> &[UserId] {
        &self.draw
    }

    pub fn takeback_offer(&self) -> Option<&Takeback> {
        self.takeback.as_ref()
    }

    pub fn rematch(&self) -> Option<&GameId> {
        self.rematch.as_ref()
    }

    /// The seats, in turn order.
    pub fn seats(&self) -> impl Iterator<Item = (Player, Occupant)> {
        self.game.rules().players().zip(self.setup.seats.iter().map(|seat| seat.occupant))
    }

    /// The seats that `user` plays.
    pub fn seats_of(&self, user: UserId) -> impl Iterator<Item = Player> {
        self.game.rules().players().filter(move |&player| self.person(player) == Some(user))
    }

    pub fn is_seated(&self, user: UserId) -> bool {
        self.seats_of(user).next().is_some()
    }

    /// Who plays `player`, if a person does.
    pub fn person(&self, player: Player) -> Option<UserId> {
        self.setup.seats.get(player.index())?.occupant.person()
    }

    /// The people who are still in, once for each of their seats.
    fn people_in(&self) -> impl Iterator<Item = UserId> {
        self.game.position().players_in().filter_map(|player| self.person(player))
    }

    /// Everyone whose list of games has this one: the host, the seated and the invited.
    pub fn members(&self) -> Vec<UserId> {
        let mut users: Vec<_> = self.seats().filter_map(|(_, occupant)| occupant.user()).collect();
        users.push(self.setup.host);
        users.sort();
        users.dedup();
        users
    }

    /// The level of the computer that is to move, if one is.
    pub fn computer_to_move(&self) -> Option<u8> {
        match self.setup.seats[self.turn().index()].occupant {
            Occupant::Computer { level } if self.status == Status::Playing => Some(level),
            _ => None,
        }
    }
}
