//! Where a player may step and jump, in the form that the kernels read.
//!
//! A *line* is a direction and its opposite. Along a line a short jump moves a cell's bit by
//! `JUMP_SHIFTS[line]` within its class's word. Every mask is indexed by the lower of the two
//! cells that a step or jump joins, so one shifted copy of the board serves both directions.

use crate::rules::Area;
use crate::{Board, Cell, CellSet};

/// East, north, north-west and north-east. The star has no north-east.
pub(super) const JUMP_SHIFTS: [u32; 4] = [1, 8, 7, 9];

/// A cell's neighbour along a line is in class `class ^ NEIGHBOUR_CLASS[line]` ...
pub(super) const NEIGHBOUR_CLASS: [usize; 4] = [1, 2, 3, 3];

/// ... at a bit that is `NEIGHBOUR_SHIFTS[line][class]` higher.
pub(super) const NEIGHBOUR_SHIFTS: [[i64; 4]; 4] =
    [[0, 1, 0, 1], [0, 0, 8, 8], [-1, 0, 7, 8], [0, 1, 8, 9]];

/// The cells from which a line's step or jump is allowed up it, and to which down it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Line {
    pub step_up: CellSet,
    pub step_down: CellSet,
    pub jump_up: CellSet,
    pub jump_down: CellSet,
}

#[derive(Debug)]
pub(crate) struct Masks {
    pub(super) lines: [Line; 4],
    pub(super) is_star: bool,
    pub(super) may_end: CellSet,
    /// The neighbours that a piece on each cell may step to.
    pub(super) steps: [CellSet; Cell::COUNT],
}

impl Masks {
    pub fn new(board: &Board, area: &Area) -> Masks {
        let line_count = board.directions().len() / 2;
        let may_step = |from, to| area.allows(from, to) && area.may_end.contains(to);
        let mut lines = [Line::default(); 4];
        for (index, line) in lines.iter_mut().enumerate().take(line_count) {
            let next = |cell| board.neighbour(cell, 2 * index);
            let cells = |hops: usize, allowed: &dyn Fn(Cell, Cell) -> bool| {
                let upper = |cell| (0..hops).try_fold(cell, |cell, _| next(cell));
                board.cells().filter(|&low| upper(low).is_some_and(|up| allowed(low, up))).collect()
            };
            *line = Line {
                step_up: cells(1, &may_step),
                step_down: cells(1, &|low, up| may_step(up, low)),
                jump_up: cells(2, &|low, up| area.allows(low, up)),
                jump_down: cells(2, &|low, up| area.allows(up, low)),
            };
        }
        let mut steps = [CellSet::EMPTY; Cell::COUNT];
        for from in board.cells() {
            steps[from.index()] = board.neighbours(from).filter(|&to| may_step(from, to)).collect();
        }
        Masks { lines, is_star: line_count == 3, may_end: area.may_end, steps }
    }
}
