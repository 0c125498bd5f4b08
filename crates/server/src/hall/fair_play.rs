//! Keeping the engine out of games that people are playing against each other.

use halma_rules::{Player, Position};

use super::Hall;
use crate::ids::UserId;
use crate::refusal::{Cause, Result};
use crate::table::{Setup, Status, Table};

/// With fewer pieces moved than this, unrelated games often look alike.
const OPENING: usize = 12;
/// How many moved pieces still make a position one's own game's, or somebody else's.
const OWN_REACH: usize = 4;
const OTHERS_REACH: usize = 2;

fn is_contest(setup: &Setup, status: Status) -> bool {
    let people = setup.seats.iter().filter_map(|seat| seat.occupant.person());
    status == Status::Playing && people.count() > 1
}

impl Table {
    /// Refuses any help with a game that is being played against another person.
    pub fn require_no_contest(&self) -> Result<()> {
        Cause::Forbidden.unless(
            !is_contest(self.setup(), self.status()),
            "The computer gives no help while a game against another person is being played.",
        )
    }

    /// Refuses a hint unless `user` is to move, with only computers or nobody to play against.
    pub fn require_hint(&self, user: UserId) -> Result<()> {
        Cause::Forbidden.unless(self.is_seated(user), "You have no seat at this table.")?;
        self.require_no_contest()?;
        Cause::Conflict
            .unless(self.status() == Status::Playing, "The game is not being played.")?;
        Cause::Forbidden.unless(self.person(self.turn()) == Some(user), "It is not your turn.")
    }
}

impl Hall {
    /// Refuses to study `positions` if one seems to come from a game that people are playing. Only
    /// the last is compared with games that are still in their opening.
    pub async fn require_fair_play(&self, user: UserId, positions: &[Position]) -> Result<()> {
        let refusal = Cause::Forbidden.because(
            "This position is from a game that people are still playing, or very near one. The \
             computer can look at it when that game has moved on or ended.",
        );
        for game in self.store.current_games(user).await? {
            let (digest, setup) = (&game.digest, &game.digest.setup);
            let is_seated = setup.seats.iter().any(|seat| seat.occupant.person() == Some(user));
            if is_seated
                && is_contest(setup, digest.status)
                && let Ok(rules) = setup.rules.parse()
                && let Ok(live) = Position::parse(rules, &digest.position)
                && gives_away(positions, &live, true)
            {
                return Err(refusal);
            }
        }
        let is_given_away = self.all_held().iter().any(|room| {
            let table = &room.peek().table;
            is_contest(table.setup(), table.status())
                && gives_away(positions, table.game().position(), false)
        });
        if is_given_away { Err(refusal) } else { Ok(()) }
    }
}

fn gives_away(positions: &[Position], live: &Position, is_own: bool) -> bool {
    let is_near = |asked: &Position, reach| {
        asked.rules().board().all() == live.rules().board().all() && moved(asked, live) <= reach
    };
    match moved(live, &live.rules().start()) {
        OPENING.. => {
            let reach = if is_own { OWN_REACH } else { OTHERS_REACH };
            positions.iter().any(|asked| is_near(asked, reach))
        }
        age @ 1.. if is_own => positions.last().is_some_and(|p| is_near(p, OWN_REACH.min(age / 2))),
        _ => false,
    }
}

/// How many pieces stand elsewhere in one position than in the other.
fn moved(one: &Position, other: &Position) -> usize {
    let players = (0..Player::MAX).filter_map(Player::from_index);
    players.map(|player| (one.pieces(player) ^ other.pieces(player)).len()).sum::<usize>() / 2
}
