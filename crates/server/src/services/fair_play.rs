//! Keeping the engine out of games that people are playing against each other.

use halma_rules::{CellSet, Player, Position, Rules, Symmetry};
use halma_table::{Setup, Status, UserId};

use super::Services;
use crate::refusal::{Refusal, Result};

/// With fewer pieces moved than this, unrelated games often look alike.
const OPENING: usize = 12;
/// How many moved pieces still make a position one's own game's, or somebody else's.
const OWN_REACH: usize = 4;
const OTHERS_REACH: usize = 2;

/// Whether people are playing each other from different screens. Those at one screen see for
/// themselves who looks something up.
fn is_contest(setup: &Setup, status: Status) -> bool {
    let mut people = setup.seats.iter().filter_map(|seat| seat.occupant.person());
    status == Status::Playing
        && people.next().is_some_and(|first| people.any(|other| other != first))
}

impl Services {
    /// Refuses to study `positions` if one seems to come from a game that people are playing,
    /// however it is mirrored or turned. Only the last is compared with games in their opening.
    pub async fn require_fair_play(
        &self,
        user: impl Into<Option<UserId>>,
        positions: &[Position],
    ) -> Result<()> {
        let user = user.into();
        let own = match user {
            Some(user) => self.store.current_games(user).await?,
            None => Vec::new(),
        };
        for game in own {
            let (digest, setup) = (&game.digest, &game.digest.setup);
            let is_seated = setup.seats.iter().any(|seat| seat.occupant.person() == user);
            if is_seated
                && is_contest(setup, digest.status)
                && let Ok(rules) = setup.rules.parse()
                && let Ok(live) = Position::parse(rules, &digest.position)
                && gives_away(positions, setup, &live, true)
            {
                return Err(Refusal::GameInPlay);
            }
        }
        let is_given_away = self.games.all_cached().iter().any(|room| {
            let table = &room.peek().table;
            is_contest(table.setup(), table.status())
                && gives_away(positions, table.setup(), table.game().position(), false)
        });
        Refusal::GameInPlay.unless(!is_given_away)
    }
}

/// The start that a game shares with unrelated ones. A head start is the same for all who ask for it.
fn common_start(setup: &Setup, rules: Rules) -> Position {
    let has_head_start = setup.seats.iter().any(|seat| seat.head_start > 0);
    let given = has_head_start.then(|| Position::parse(rules, &setup.start).ok());
    given.flatten().unwrap_or_else(|| rules.start())
}

fn gives_away(positions: &[Position], setup: &Setup, live: &Position, is_own: bool) -> bool {
    let (asked, reach) = match moved(&armies(live), &armies(&common_start(setup, *live.rules()))) {
        OPENING.. => (positions, if is_own { OWN_REACH } else { OTHERS_REACH }),
        age @ 1.. if is_own => {
            (&positions[positions.len().saturating_sub(1)..], OWN_REACH.min(age / 2))
        }
        _ => return false,
    };
    let Some(rules) = asked.first().map(Position::rules) else { return false };
    let is_near = |image: Armies| asked.iter().any(|asked| moved(&armies(asked), &image) <= reach);
    rules.board().all() == live.rules().board().all()
        && rules.board().symmetries().iter().filter_map(|s| image(live, s, rules)).any(is_near)
}

/// Each player's pieces.
type Armies = [CellSet; Player::MAX];

fn armies(position: &Position) -> Armies {
    std::array::from_fn(|index| {
        Player::from_index(index).map_or(CellSet::EMPTY, |p| position.pieces(p))
    })
}

/// `live` mirrored or turned, each army passing to the player of `rules` who races the same way.
/// Those may be other rules than its own, with more seats or larger camps.
fn image(live: &Position, symmetry: &Symmetry, rules: &Rules) -> Option<Armies> {
    let mut image = [CellSet::EMPTY; Player::MAX];
    for player in live.players_in() {
        let goal = symmetry.cells(live.rules().goal(player));
        let heir =
            rules.players().find(|&heir| 2 * (rules.goal(heir) & goal).len() > goal.len())?;
        image[heir.index()] = symmetry.cells(live.pieces(player));
    }
    Some(image)
}

/// How many pieces stand elsewhere in one than in the other.
fn moved(one: &Armies, other: &Armies) -> usize {
    one.iter().zip(other).map(|(&one, &other)| (one ^ other).len()).sum::<usize>() / 2
}
