//! The board as one player sees it, turned so that their home lies where player `a`'s does.
//!
//! Trained networks depend on the numbers made here, so they must never change.

use halma_rules::{Board, Cell, CellSet, Player, Position, Rules};

use crate::Version;

/// The deadline's plane is lit for this many rounds up to the deadline, and ever after.
const WARNING_ROUNDS: u32 = 10;
/// The most moves to the deadline that version 2 shows. It shows as many if there is no deadline.
const MOST_MOVES_SHOWN: u32 = i8::MAX as u32;

pub struct View {
    player: Player,
    version: Version,
    /// The cells by their numbers, and the reverse.
    pub cells: Vec<Cell>,
    numbers: [u8; Cell::COUNT],
    /// Where each cell's planes begin in an observation.
    offsets: [u16; Cell::COUNT],
    /// An observation with no pieces, for each number of moves to the deadline.
    blanks: Vec<Vec<i8>>,
}

/// Rows, columns and planes.
pub fn shape(rules: &Rules, version: Version) -> [usize; 3] {
    let planes = rules.player_count() + if version == Version::First { 2 } else { 3 };
    [rules.board().size(), rules.board().size(), planes]
}

/// The row and column of a cell in player `a`'s observation.
pub fn place(board: &Board, cell: Cell) -> [usize; 2] {
    let coord = board.coord(cell);
    [board.size() - 1 - coord.rank() as usize, coord.file() as usize]
}

impl View {
    pub fn new(rules: &Rules, version: Version, player: Player) -> View {
        let (board, turn) = (rules.board(), rules.turn_to_first(player));
        let mut cells: Vec<Cell> = board.cells().collect();
        cells.sort_by_key(|&cell| place(board, turn.cell(cell)));

        let [rows, columns, planes] = shape(rules, version);
        let (mut numbers, mut offsets) = ([0; Cell::COUNT], [0; Cell::COUNT]);
        for (number, (upright, cell)) in board.cells().zip(&cells).enumerate() {
            let [row, column] = place(board, upright);
            numbers[cell.index()] = number as u8;
            offsets[cell.index()] = ((row * columns + column) * planes) as u16;
        }
        let blank = |moves_left: u32| {
            let mut blank = vec![0; rows * columns * planes];
            let mut light = |cells: CellSet, plane: usize| {
                cells.iter().for_each(|cell| blank[usize::from(offsets[cell.index()]) + plane] = 1);
            };
            light(rules.may_end(player), rules.player_count());
            if moves_left <= WARNING_ROUNDS {
                light(rules.home(player), rules.player_count() + 1);
            }
            if version == Version::Second {
                blank.chunks_exact_mut(planes).for_each(|at| at[planes - 1] = moves_left as i8);
            }
            blank
        };
        let most = if version == Version::First { WARNING_ROUNDS + 1 } else { MOST_MOVES_SHOWN };
        View { player, version, cells, numbers, offsets, blanks: (0..=most).map(blank).collect() }
    }

    #[inline]
    pub fn number(&self, cell: Cell) -> usize {
        self.numbers[cell.index()].into()
    }

    /// Overwrites one whole observation. `pieces` lists a player's cells.
    #[inline]
    pub fn observe<I: Iterator<Item = Cell>>(
        &self,
        position: &Position,
        pieces: impl Fn(Player) -> I,
        observation: &mut [i8],
    ) {
        let rules = position.rules();
        // Version 1 counts rounds, whether or not the observer has moved in this one.
        let has_moved = self.version == Version::Second && self.player < position.turn();
        let spent = position.round() - 1 + u32::from(has_moved);
        let left = rules.deadline().map_or(u32::MAX, |last| last.saturating_sub(spent));
        observation.copy_from_slice(&self.blanks[(left as usize).min(self.blanks.len() - 1)]);
        for owner in rules.players().filter(|&owner| !position.pieces(owner).is_empty()) {
            let wraps = if owner < self.player { rules.player_count() } else { 0 };
            let plane = owner.index() + wraps - self.player.index();
            pieces(owner).for_each(|cell| {
                observation[usize::from(self.offsets[cell.index()]) + plane] = 1;
            });
        }
    }
}
