//! The ways to turn and mirror a board onto itself.

use crate::{Board, Cell, CellSet, Coord, Player, Position, Rules, Shape};

/// One way to lay a board onto itself: perhaps mirrored left to right, and then turned clockwise.
/// [`Board::symmetries`] lists them.
///
/// ```
/// let rules = halma_rules::Rules::chinese_checkers();
/// let images = rules.board().symmetries().iter().filter_map(|s| s.position(&rules.start()));
/// assert_eq!((rules.board().symmetries().len(), images.count()), (12, 4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry {
    mirrored: bool,
    degrees: u32,
    images: [Cell; Cell::COUNT],
}

impl Symmetry {
    pub(crate) fn all(board: &Board) -> Vec<Symmetry> {
        let step = if board.shape() == Shape::Star { 60 } else { 90 };
        let symmetry = |mirrored, turns: u32| {
            let mut images = [Cell(0); Cell::COUNT];
            for cell in board.cells() {
                let start = if mirrored { mirror(board, cell) } else { cell };
                images[cell.index()] = (0..turns).fold(start, |cell, _| turn(board, cell));
            }
            Symmetry { mirrored, degrees: turns * step, images }
        };
        let all_turns = |mirrored| (0..360 / step).map(move |turns| symmetry(mirrored, turns));
        all_turns(false).chain(all_turns(true)).collect()
    }

    /// Whether left and right are exchanged before the board is turned.
    pub fn is_mirrored(&self) -> bool {
        self.mirrored
    }

    /// How far the board is turned clockwise, from 0 to 300.
    pub fn degrees(&self) -> u32 {
        self.degrees
    }

    /// Where a cell of this symmetry's board comes to lie.
    #[inline]
    pub fn cell(&self, cell: Cell) -> Cell {
        self.images[cell.index()]
    }

    /// Where these cells come to lie.
    pub fn cells(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    /// The image of a position, if every player's home comes to lie on a player's home. Pieces, the
    /// turn and a place among the finished pass to that player, so a mirror reverses the order of
    /// three or more. The round stays, and the endings are tested afresh.
    pub fn position(&self, position: &Position) -> Option<Position> {
        let rules = *position.rules();
        let heir = |player| {
            let home = self.cells(rules.home(player));
            rules.players().find(|&other| rules.home(other) == home)
        };
        let heirs = rules.players().map(heir).collect::<Option<Vec<Player>>>()?;
        let pieces = rules.players().zip(&heirs).flat_map(|(player, &heir)| {
            position.pieces(player).iter().map(move |cell| (self.cell(cell), heir))
        });
        let finished = position.finished().map(|player| heirs[player.index()]);
        let turn = heirs[position.turn().index()];
        Position::from_parts(rules, pieces, turn, position.round(), finished).ok()
    }
}

impl Rules {
    /// The symmetries that leave every home where it is: the one that changes nothing, and for one
    /// or two players a mirror.
    #[doc(hidden)]
    pub fn symmetries_in_place(&self) -> impl Iterator<Item = &'static Symmetry> + use<> {
        let rules = *self;
        self.board().symmetries().iter().filter(move |symmetry| {
            rules.players().all(|player| symmetry.cells(rules.home(player)) == rules.home(player))
        })
    }
}

fn mirror(board: &Board, cell: Cell) -> Cell {
    // The star's files slant, so a mirror shifts them by the rank's distance from the middle.
    image(board, cell, |file, rank, last| match board.shape() {
        Shape::Square => (last - file, rank),
        Shape::Star => (last - file - (rank - last / 2), rank),
    })
}

/// Clockwise to the next camp: by a quarter on the square, by a sixth on the star.
fn turn(board: &Board, cell: Cell) -> Cell {
    image(board, cell, |file, rank, last| match board.shape() {
        Shape::Square => (rank, last - file),
        Shape::Star => (file + rank - last / 2, last - file),
    })
}

fn image(board: &Board, cell: Cell, map: impl Fn(i32, i32, i32) -> (i32, i32)) -> Cell {
    let coord = board.coord(cell);
    let (file, rank) = map(coord.file(), coord.rank(), board.size() as i32 - 1);
    Coord::new(file, rank).and_then(|image| board.cell(image)).expect("the board covers itself")
}
