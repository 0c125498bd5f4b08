//! Turning loose pieces into a valid position.

use super::Position;
use crate::{Cell, CellSet, Coord, Player, Rules};

/// Why pieces, a turn and a round do not make a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PositionError {
    #[error("{0}")]
    Syntax(String),
    #[error("there is no player {0} under these rules")]
    NoSuchPlayer(Player),
    #[error("a piece is not on this board")]
    OffBoard,
    #[error("there are two pieces on {0}")]
    SharedCell(Coord),
    #[error("player {player} has {found} pieces but must have {expected}, or none if out")]
    PieceCount { player: Player, found: usize, expected: usize },
    #[error("at least two players must have pieces, or one in solitaire")]
    TooFewPlayers,
    #[error("player {0} is to move but has no pieces")]
    MoverIsOut(Player),
    #[error("player {player} has a piece on {cell}, in a triangle where that player may not stop")]
    Barred { player: Player, cell: Coord },
    #[error("the round must be a number from 1 to {LAST_ROUND}")]
    Round,
}

const LAST_ROUND: u32 = 9999;

impl Position {
    pub(crate) fn start(rules: Rules) -> Position {
        let pieces = rules.players().flat_map(|p| rules.home(p).iter().map(move |cell| (cell, p)));
        Position::from_pieces(rules, pieces, Player::A, 1).expect("the start is a valid position")
    }

    /// The position with these pieces. The endings are tested, so it may already be over.
    ///
    /// # Errors
    /// If no game under `rules` could stand so.
    pub fn from_pieces(
        rules: Rules,
        pieces: impl IntoIterator<Item = (Cell, Player)>,
        turn: Player,
        round: u32,
    ) -> Result<Position, PositionError> {
        if !(1..=LAST_ROUND).contains(&round) {
            return Err(PositionError::Round);
        }
        let mut position = Position {
            pieces: [CellSet::EMPTY; Player::MAX],
            occupied: CellSet::EMPTY,
            rules,
            round: round as u16,
            turn,
            playing: 0,
            outcome: None,
        };
        for (cell, player) in pieces {
            position.place(cell, player)?;
        }
        position.check_players()?;
        let last_mover = position.players_in().filter(|&player| player < turn).last();
        position.test_endings(last_mover.or(position.players_in().last()).unwrap_or(turn));
        Ok(position)
    }

    /// The same pieces in the same round, with `turn` to move. The endings are tested afresh.
    ///
    /// # Errors
    /// If that player has no pieces.
    pub fn with_turn(&self, turn: Player) -> Result<Position, PositionError> {
        let pieces = self.players_in().flat_map(|p| self.pieces(p).iter().map(move |c| (c, p)));
        Position::from_pieces(self.rules, pieces, turn, self.round())
    }

    fn place(&mut self, cell: Cell, player: Player) -> Result<(), PositionError> {
        let board = self.rules.board();
        if player.index() >= self.rules.player_count() {
            return Err(PositionError::NoSuchPlayer(player));
        } else if !board.all().contains(cell) {
            return Err(PositionError::OffBoard);
        } else if self.occupied.contains(cell) {
            return Err(PositionError::SharedCell(board.coord(cell)));
        } else if !self.rules.may_end(player).contains(cell) {
            return Err(PositionError::Barred { player, cell: board.coord(cell) });
        }
        self.pieces[player.index()] = self.pieces(player) | cell.into();
        self.occupied = self.occupied | cell.into();
        self.playing |= 1 << player.0;
        Ok(())
    }

    fn check_players(&self) -> Result<(), PositionError> {
        let expected = self.rules.piece_count();
        if let Some(player) = self.players_in().find(|&p| self.pieces(p).len() != expected) {
            Err(PositionError::PieceCount { player, found: self.pieces(player).len(), expected })
        } else if self.players_in().count() < self.rules.player_count().min(2) {
            Err(PositionError::TooFewPlayers)
        } else if self.turn.index() >= self.rules.player_count() {
            Err(PositionError::NoSuchPlayer(self.turn))
        } else if !self.is_in(self.turn) {
            Err(PositionError::MoverIsOut(self.turn))
        } else {
            Ok(())
        }
    }
}
