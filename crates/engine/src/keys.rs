//! Hash keys for positions.

use halma_rules::{Cell, CellSet, Game, Move, Player, Position};

/// SplitMix64's output function: every bit of the result depends on every bit of `value`.
#[inline]
pub(crate) const fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

static PIECES: [u64; Player::MAX * Cell::COUNT] = {
    let mut keys = [0; Player::MAX * Cell::COUNT];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = mix(mix(index as u64));
        index += 1;
    }
    keys
};

#[inline]
fn piece(player: Player, cell: Cell) -> u64 {
    PIECES[player.index() * Cell::COUNT + cell.index()]
}

/// The key of one player's pieces.
pub(crate) fn army(player: Player, pieces: CellSet) -> u64 {
    pieces.iter().fold(0, |key, cell| key ^ piece(player, cell))
}

/// The key of all the pieces.
pub(crate) fn placement(position: &Position) -> u64 {
    position.players_in().fold(0, |key, player| key ^ army(player, position.pieces(player)))
}

/// What a move does to either key.
#[inline]
pub(crate) fn change(player: Player, played: Move) -> u64 {
    piece(player, played.from()) ^ piece(player, played.to())
}

/// A position's key for tables. The round is part of it, since the deadline and limit hang on it.
#[inline]
pub(crate) fn full(placement: u64, position: &Position) -> u64 {
    placement ^ mix(u64::from(position.round()) * 8 + position.turn().index() as u64)
}

/// The positions that count for repetition, in a game and then along a search's current line.
#[derive(Clone, Debug)]
pub(crate) struct Trail {
    seen: Vec<(u64, Player)>,
}

impl Trail {
    pub fn new(game: &Game) -> Trail {
        let counted = game.positions().iter().filter(|position| position.counts_for_repetition());
        Trail { seen: counted.map(|position| (placement(position), position.turn())).collect() }
    }

    /// Whether coming to this position draws the game.
    #[inline]
    pub fn is_third_time(&self, placement: u64, position: &Position) -> bool {
        position.counts_for_repetition()
            && self.seen.iter().filter(|&&seen| seen == (placement, position.turn())).count() >= 2
    }

    /// Follow it with [`leave`](Self::leave).
    #[inline]
    pub fn enter(&mut self, placement: u64, position: &Position) {
        if position.counts_for_repetition() {
            self.seen.push((placement, position.turn()));
        }
    }

    #[inline]
    pub fn leave(&mut self, position: &Position) {
        if position.counts_for_repetition() {
            self.seen.pop();
        }
    }
}
