//! Each player's camps and permitted cells, worked out once for a setting.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::options::{Corners, Setting};
use crate::board::star_axes;
use crate::movegen::Masks;
use crate::{Board, Cell, CellSet, Shape};

#[derive(Debug)]
pub(crate) struct Layout {
    pub board: Board,
    pub sides: Vec<Side>,
    pub piece_count: usize,
}

/// The board as it is for one player.
#[derive(Debug)]
pub(crate) struct Side {
    pub area: Area,
    pub masks: Masks,
}

#[derive(Debug)]
pub(crate) struct Area {
    pub home: CellSet,
    pub goal: CellSet,
    pub may_end: CellSet,
    pub may_land: CellSet,
    /// The cells that no step or jump leads out of.
    pub locked: CellSet,
}

impl Area {
    /// Whether one step or jump may lead from `from` to `to`.
    #[inline]
    pub fn allows(&self, from: Cell, to: Cell) -> bool {
        self.may_land.contains(to) && !self.breaks_lock(from, to)
    }

    #[inline]
    pub fn breaks_lock(&self, from: Cell, to: Cell) -> bool {
        self.locked.contains(from) && !self.locked.contains(to)
    }
}

impl Layout {
    /// There are fewer than 200 settings, so their layouts are kept for the life of the process.
    pub fn of(setting: Setting) -> &'static Layout {
        static KNOWN: LazyLock<Mutex<HashMap<Setting, &Layout>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(setting).or_insert_with(|| Box::leak(Box::new(Layout::new(setting))))
    }

    fn new(setting: Setting) -> Layout {
        let board = Board::new(setting.shape, setting.size);
        let camps = match setting.shape {
            Shape::Square => square_camps(&board, setting),
            Shape::Star => star_camps(&board, setting),
        };
        let ends = |seat: usize| (camps[seat], camps[(seat + camps.len() / 2) % camps.len()]);
        let all_camps = camps.iter().fold(CellSet::EMPTY, |all, camp| all | *camp);
        let seats = seats(setting);
        let used =
            seats.iter().fold(CellSet::EMPTY, |all, &seat| all | ends(seat).0 | ends(seat).1);
        let side = |&seat: &usize| {
            let (home, goal) = ends(seat);
            let barred = match (setting.shape, setting.corners) {
                (Shape::Square, _) | (_, Corners::Open) => CellSet::EMPTY,
                (_, Corners::Unused) => used - home - goal,
                (_, Corners::Pass | Corners::Closed) => all_camps - home - goal,
            };
            let may_end = board.all() - barred;
            let may_land = if setting.corners == Corners::Closed { may_end } else { board.all() };
            let locked = if setting.lock { goal } else { CellSet::EMPTY };
            let area = Area { home, goal, may_end, may_land, locked };
            Side { masks: Masks::new(&board, &area), area }
        };
        Layout { sides: seats.iter().map(side).collect(), piece_count: camps[0].len(), board }
    }
}

/// Which camp each player starts in, counting camps clockwise from player `a`'s.
fn seats(setting: Setting) -> &'static [usize] {
    match (setting.shape, setting.players) {
        (_, 1) => &[0],
        (Shape::Square, 2) => &[0, 2],
        (Shape::Square, _) => &[0, 1, 2, 3],
        (Shape::Star, 2) => &[0, 3],
        (Shape::Star, 3) => &[0, 2, 4],
        (Shape::Star, 4) if setting.far_seating => &[0, 2, 3, 5],
        (Shape::Star, 4) => &[0, 1, 3, 4],
        (Shape::Star, _) => &[0, 1, 2, 3, 4, 5],
    }
}

fn square_camps(board: &Board, setting: Setting) -> Vec<CellSet> {
    let rows: &[i32] = match (setting.size, setting.players) {
        (8, _) => &[4, 3, 2, 1],
        (10, _) => &[5, 4, 3, 2, 1],
        (_, 4) => &[4, 4, 3, 2],
        _ => &[5, 5, 4, 3, 2],
    };
    let last = i32::from(setting.size) - 1;
    let camp = |(file, rank): (i32, i32)| {
        let inside = |&cell: &Cell| {
            let coord = board.coord(cell);
            let row = rows.get(coord.rank().abs_diff(rank) as usize);
            row.is_some_and(|&length| (coord.file() - file).abs() < length)
        };
        board.cells().filter(inside).collect()
    };
    [(last, 0), (0, 0), (0, last), (last, last)].map(camp).into()
}

fn star_camps(board: &Board, setting: Setting) -> Vec<CellSet> {
    let camp = |(axis, sign): (usize, i32)| {
        let first_row = if setting.large_camps && axis == 1 { 4 } else { 5 };
        let inside = |&cell: &Cell| {
            let axes = star_axes(board.coord(cell)).map(|place| place * sign);
            axes[axis] >= first_row && axes.iter().all(|&place| place >= -4)
        };
        board.cells().filter(inside).collect()
    };
    [(1, -1), (2, 1), (0, -1), (1, 1), (2, -1), (0, 1)].map(camp).into()
}
