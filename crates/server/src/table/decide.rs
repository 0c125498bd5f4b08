//! A table's answers to requests about seats and moves. Each tests in the API's order of refusals.

use std::time::Duration;

use halma_rules::{Action, Player};

use super::{Event, Occupant, Status, Table, TurnKey, Uptime};
use crate::ids::UserId;
use crate::refusal::Cause::{Conflict, Forbidden, Invalid};
use crate::refusal::{Refusal, Result};

/// What is to happen: an event, or nothing if what was asked for is already so.
pub type Decision = Result<Option<Event>>;

impl Table {
    pub fn first_seat(&self, user: UserId) -> Result<Player> {
        self.seats_of(user).next().ok_or(Forbidden.because("You have no seat at this table."))
    }

    pub fn require_seat(&self, user: UserId) -> Result<()> {
        self.first_seat(user).map(drop)
    }

    pub(super) fn require_status(&self, wanted: Status) -> Result<()> {
        Conflict.unless(
            self.status == wanted,
            match self.status {
                Status::Waiting => "The game has not started: it is waiting for players.",
                Status::Playing => "The game is being played.",
                Status::Over => "The game is over.",
                Status::Aborted => "The game was called off.",
            },
        )
    }

    /// Requires that `user` is still in a game that is being played.
    pub fn require_playing(&self, user: UserId) -> Result<()> {
        self.require_seat(user)?;
        self.require_status(Status::Playing)?;
        Conflict.unless(self.people_in().any(|person| person == user), "You are out of this game.")
    }

    /// Refuses a version that this table never had, or that a take-back has overtaken.
    pub(super) fn require_version(&self, seen: Option<i64>) -> Result<()> {
        let seen = seen.unwrap_or(self.version);
        Conflict.unless(seen <= self.version, "The game has no such version.")?;
        Conflict.unless(seen >= self.taken_back_at, "A move has been taken back in the meantime.")
    }

    fn find_seat(&self, wanted: Occupant) -> Option<usize> {
        self.setup.seats.iter().position(|seat| seat.occupant == wanted)
    }

    pub fn has_seat_for_anyone(&self) -> bool {
        self.find_seat(Occupant::Open { invited: None }).is_some()
    }

    pub fn join(&self, user: UserId, has_account: bool) -> Decision {
        if self.is_seated(user) {
            return Ok(None);
        }
        Conflict
            .unless(self.status != Status::Playing, "All the seats at this table are taken.")?;
        self.require_status(Status::Waiting)?;
        let open = |invited| self.find_seat(Occupant::Open { invited });
        let seat = open(Some(user)).or_else(|| open(None));
        let seat = seat.ok_or(Conflict.because("The free seats are kept for invited players."))?;
        Forbidden.unless(has_account || !self.setup.rated, "A rated game needs an account.")?;
        Ok(Some(Event::Seated { seat, occupant: Occupant::Person { user } }))
    }

    pub fn decline(&self, user: UserId) -> Decision {
        let invited = self.find_seat(Occupant::Open { invited: Some(user) }).is_some();
        Forbidden.unless(invited, "You have not been invited to this game.")?;
        self.require_status(Status::Waiting)?;
        Ok(Some(Event::Aborted))
    }

    pub fn leave(&self, user: UserId) -> Decision {
        self.require_seat(user)?;
        self.require_status(Status::Waiting)?;
        Conflict
            .unless(user != self.setup.host, "The host cannot leave, but can cancel the game.")?;
        let seat = self.find_seat(Occupant::Person { user });
        Ok(seat.map(|seat| Event::Seated { seat, occupant: Occupant::Open { invited: None } }))
    }

    /// Requires that `user` may give open seats to the computer.
    pub fn require_seat_giver(&self, user: UserId) -> Result<()> {
        Forbidden.unless(user == self.setup.host, "Only the host can give a seat away.")?;
        self.require_status(Status::Waiting)?;
        Conflict.unless(!self.setup.rated, "The computer cannot play in a rated game.")
    }

    pub fn seat_computer(&self, user: UserId, player: Player, level: u8) -> Decision {
        self.require_seat_giver(user)?;
        let seat = player.index();
        let asked = self.setup.seats.get(seat).ok_or(Invalid.because("There is no such seat."))?;
        Conflict.unless(matches!(asked.occupant, Occupant::Open { .. }), "That seat is taken.")?;
        Ok(Some(Event::Seated { seat, occupant: Occupant::Computer { level } }))
    }

    pub fn abort(&self, user: UserId) -> Decision {
        let is_host = user == self.setup.host;
        let only_computers = self.seats().all(|(_, occupant)| occupant.person().is_none());
        if is_host && (self.status == Status::Waiting || only_computers) {
            if self.status != Status::Waiting {
                self.require_status(Status::Playing)?;
            }
            return Ok(Some(Event::Aborted));
        }
        self.require_seat(user)?;
        Forbidden.unless(self.status != Status::Waiting, "Only the host can cancel the game.")?;
        self.require_playing(user)?;
        Conflict.unless(
            self.game.position().round() == self.game.start().round(),
            "The first round is over, so it is too late to abort. You can resign.",
        )?;
        Ok(Some(Event::Aborted))
    }

    pub fn play(&self, user: UserId, ply: i64, written: &str, version: Option<i64>) -> Decision {
        self.require_seat(user)?;
        self.require_version(version)?;
        if self.has_played(user, ply, written) {
            return Ok(None);
        }
        self.require_status(Status::Playing)?;
        if ply != self.game.ply() as i64 {
            let now = self.game.ply();
            return Err(Conflict.because(format!("The game is at ply {now}, not at ply {ply}.")));
        }
        Forbidden.unless(self.person(self.turn()) == Some(user), "It is not your turn.")?;
        self.take_turn(&written.parse().map_err(Refusal::invalid)?)
    }

    /// The computer's move, unless the game has gone on since it began to think.
    pub fn play_for_computer(&self, asked_at: TurnKey, action: &Action) -> Decision {
        let still_wanted = self.turn_key() == asked_at && self.computer_to_move().is_some();
        if still_wanted { self.take_turn(action) } else { Ok(None) }
    }

    fn take_turn(&self, action: &Action) -> Decision {
        let position = self.game.position();
        let legal = position.resolve(action).map_err(Refusal::invalid)?;
        let has_landings = matches!(action, Action::Move(path) if path.len() > 2);
        Ok(Some(Event::played(&if has_landings { action.clone() } else { position.action(legal) })))
    }

    /// Whether `user` played just this move at `ply`.
    fn has_played(&self, user: UserId, ply: i64, written: &str) -> bool {
        let history = self.game.positions().iter().zip(self.game.actions());
        let mut turns = history.filter(|(_, action)| action.is_turn());
        let Some((before, played)) = usize::try_from(ply).ok().and_then(|ply| turns.nth(ply))
        else {
            return false;
        };
        self.person(before.turn()) == Some(user)
            && written.parse().is_ok_and(|sent| before.resolve(&sent) == before.resolve(played))
    }

    pub fn resign(&self, user: UserId, named: Option<Player>) -> Decision {
        self.require_playing(user)?;
        let position = self.game.position();
        let own = self.seats_of(user).filter(|&player| position.is_in(player));
        let next_to_move = own.min_by_key(|&player| (player < self.turn(), player));
        let player = named.or(next_to_move).unwrap_or(self.turn());
        Forbidden.unless(self.person(player) == Some(user), "That seat is not yours.")?;
        Conflict.unless(position.is_in(player), "That player is already out.")?;
        Ok(Some(Event::played(&Action::Resign(player))))
    }

    /// Passes a guest's part to the account they log in to, unless that has a part of its own.
    pub fn adopt(&self, guest: UserId, account: UserId) -> Decision {
        let members = self.members();
        let is_free = members.contains(&guest) && !members.contains(&account);
        Ok(is_free.then_some(Event::Adopted { guest, account }))
    }

    /// The next step in getting `user` away from this table for good, while there is one.
    pub fn withdraw(&self, user: UserId) -> Decision {
        let steps =
            [self.resign(user, None), self.decline(user), self.leave(user), self.abort(user)];
        Ok(steps.into_iter().find_map(|step| step.ok().flatten()))
    }

    /// When `user` may claim the game, if the player to move stays away for `patience`.
    pub fn claimable_from(&self, user: UserId, patience: Duration) -> Result<Uptime> {
        self.require_playing(user)?;
        Conflict.unless(self.setup.clock.is_none(), "The clock will end this game by itself.")?;
        let waits_for_another = self.person(self.turn()).is_some_and(|mover| mover != user);
        Conflict.unless(waits_for_another, "The game is not waiting for another person.")?;
        Ok(Uptime(self.waiting_since.0 + patience.as_millis() as i64))
    }

    pub fn claim(
        &self,
        user: UserId,
        patience: Duration,
        mover_is_here: bool,
        now: Uptime,
    ) -> Decision {
        let wait = self.claimable_from(user, patience)?.since(now);
        Conflict.unless(!mover_is_here, "The player to move is still at the table.")?;
        if wait > 0 {
            let minutes = (wait as u64).div_ceil(60_000);
            return Err(Conflict.because(format!("You can claim the game in {minutes} min.")));
        }
        Ok(Some(Event::played(&Action::Timeout(self.turn()))))
    }

    /// What the passing of time has brought about. It comes before any request.
    pub fn lapse(&self, now: Uptime) -> Option<Event> {
        self.due().filter(|&due| due <= now).map(|_| match self.status {
            Status::Playing => Event::played(&Action::Timeout(self.turn())),
            _ => Event::Aborted,
        })
    }
}
