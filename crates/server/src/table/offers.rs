//! What needs everyone's consent: draws, take-backs and rematches.

use halma_rules::Action;

use super::{Decision, Event, Occupant, Order, Plan, Status, Table, Wish};
use crate::ids::UserId;
use crate::refusal::Cause::Conflict;
use crate::refusal::Result;

impl Table {
    /// Whether everyone still in is `user` or one of `agreed`.
    fn is_unanimous(&self, user: UserId, agreed: &[UserId]) -> bool {
        self.people_in().all(|person| person == user || agreed.contains(&person))
    }

    pub fn draw(&self, user: UserId, accept: bool) -> Decision {
        self.require_playing(user)?;
        let players_in = self.game.position().players_in().count();
        Conflict.unless(players_in > 1, "There is nobody to draw with.")?;
        Conflict
            .unless(self.people_in().count() == players_in, "The computer plays to the end.")?;
        Ok(if !accept {
            (!self.draw.is_empty()).then_some(Event::DrawDeclined)
        } else if self.is_unanimous(user, &self.draw) {
            Some(Event::played(&Action::Agreed))
        } else {
            (!self.draw.contains(&user)).then_some(Event::DrawOffered { by: user })
        })
    }

    pub fn takeback(&self, user: UserId, accept: bool, version: Option<i64>) -> Decision {
        self.require_seat(user)?;
        self.require_version(version)?;
        // Someone who plays alone may also undo the move that ended the game.
        let alone = self.seats().all(|(_, seat)| seat.person().is_none_or(|other| other == user));
        if !(alone && self.status == Status::Over) {
            self.require_playing(user)?;
        }
        let (keep, agreed) = match &self.takeback {
            asked if !accept => return Ok(asked.as_ref().map(|_| Event::TakebackDeclined)),
            Some(asked) => (asked.keep, asked.agreed.as_slice()),
            None => (self.last_move_of(user)?, [].as_slice()),
        };
        Ok(if self.is_unanimous(user, agreed) {
            Some(Event::TakenBack { keep })
        } else if agreed.is_empty() {
            Some(Event::TakebackAsked { by: user, keep })
        } else {
            (!agreed.contains(&user)).then_some(Event::TakebackAgreed { by: user })
        })
    }

    /// Where `user`'s last move stands among the actions. A pass was no choice, so it is skipped.
    fn last_move_of(&self, user: UserId) -> Result<usize> {
        for (index, action) in self.game.actions().iter().enumerate().rev() {
            Conflict.unless(action.is_turn(), "Only moves can be taken back.")?;
            let mover = self.game.positions()[index].turn();
            if *action != Action::Pass && self.person(mover) == Some(user) {
                return Ok(index);
            }
        }
        Err(Conflict.because("You have no move to take back."))
    }

    pub fn require_rematch(&self, user: UserId) -> Result<()> {
        self.require_seat(user)?;
        let ended = matches!(self.status, Status::Over | Status::Aborted);
        Conflict.unless(ended, "A rematch must wait until this game has ended.")
    }

    /// The same game again with `user` as host, the others invited, and the next player to start.
    /// `names` are the seats' own names, in turn order.
    pub fn rematch_plan(&self, user: UserId, names: Vec<Option<String>>) -> Plan {
        let mut wishes: Vec<Wish> = (self.setup.seats.iter().zip(names))
            .map(|(seat, name)| {
                let occupant = match seat.occupant.user() {
                    Some(other) if other != user => Occupant::Open { invited: Some(other) },
                    _ => seat.occupant,
                };
                Wish { occupant, colour: Some(seat.colour), name }
            })
            .collect();
        let start = *self.game.start();
        let position = (start != start.rules().start()).then_some(start);
        // A position that was set up belongs to its players, so they keep their sides.
        if position.is_none() {
            wishes.rotate_left(1);
        }
        Plan {
            rules: *start.rules(),
            position,
            wishes,
            order: Order::Given,
            clock: self.setup.clock,
            public: self.setup.public,
            rated: self.setup.rated,
            host: user,
        }
    }
}
