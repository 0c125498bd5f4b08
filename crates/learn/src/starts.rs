//! Where games begin.

use fastrand::Rng;
use halma_arena::Openings;
use halma_rules::{Position, Rules};

/// Where each game of an environment begins.
#[derive(Clone)]
pub enum Starts {
    /// Always here.
    At(Box<Position>),
    /// At a position that is drawn by [`near_finish`], with this many moves at most.
    NearFinish(u32),
}

impl Starts {
    pub(crate) fn draw(&self, rules: Rules, rng: &mut Rng) -> Position {
        match self {
            Starts::At(position) => **position,
            Starts::NearFinish(most) => near_finish(rules, *most, rng),
        }
    }
}

/// A position of round 1 in which each player has 1 to `most` moves to go, all about as many.
///
/// Moves can be made backwards, and every goal lies opposite its home. So it is an opening, with the
/// board turned half round under the pieces.
pub fn near_finish(rules: Rules, mut most: u32, rng: &mut Rng) -> Position {
    let mut symmetries = rules.board().symmetries().iter();
    let half_turn = symmetries.find(|it| !it.is_mirrored() && it.degrees() == 180);
    let half_turn = half_turn.expect("both boards have one");
    loop {
        let mut openings = Openings::new(rules.start(), rng.u32(1..=most), rng.u64(..));
        let opening = *openings.next().expect("they have no end").position();
        let army =
            |player| opening.pieces(player).iter().map(move |cell| (half_turn.cell(cell), player));
        let turn =
            rules.players().nth(rng.usize(..rules.player_count())).expect("it is one of them");
        match Position::from_pieces(rules, rules.players().flat_map(army), turn, 1) {
            Ok(start) if start.outcome().is_none() && start.finished().next().is_none() => {
                return start;
            }
            _ if most > 1 => most /= 2,
            // A deadline or limit of one round leaves no opening.
            _ => return rules.start(),
        }
    }
}
