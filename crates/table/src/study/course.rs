//! How far pieces have come on their way from home to goal.

use halma_rules::{Cell, CellSet, Move, Player, Position, Rules, Shape};

/// One player's way, measured in steps to the far corner of their goal.
#[derive(Clone, Debug)]
pub struct Course {
    steps_left: [u8; Cell::COUNT],
    /// The steps left to all pieces together, at home and once they have arrived.
    at_start: u32,
    at_end: u32,
}

impl Course {
    /// The way that `player` must go.
    pub fn new(rules: &Rules, player: Player) -> Course {
        let (board, home, goal) = (rules.board(), rules.home(player), rules.goal(player));
        // Steps along files and ranks on the square, where that makes the goal the nearest cells.
        let apart = |a: Cell, b: Cell| match (board.shape(), board.coord(a), board.coord(b)) {
            (Shape::Square, a, b) => a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()),
            (Shape::Star, ..) => board.distance(a, b),
        };
        let way = |cells: CellSet, to| cells.iter().map(|cell| apart(cell, to)).sum::<u32>();
        let tip = goal.iter().max_by_key(|&cell| way(home, cell)).expect("a goal has cells");
        let mut steps_left = [0; Cell::COUNT];
        board.cells().for_each(|cell| steps_left[cell.index()] = apart(cell, tip) as u8);
        Course { steps_left, at_start: way(home, tip), at_end: way(goal, tip) }
    }

    /// How many steps a move gains, or if negative loses.
    #[inline]
    pub fn gain(&self, played: Move) -> i32 {
        let left = |cell: Cell| i32::from(self.steps_left[cell.index()]);
        left(played.from()) - left(played.to())
    }

    /// How many steps all pieces together must gain.
    #[inline]
    pub fn length(&self) -> f64 {
        f64::from(self.at_start - self.at_end)
    }

    /// The share of the way that these pieces have covered: 0 at home or with none, 1 in the goal.
    pub fn covered(&self, pieces: CellSet) -> f64 {
        let left: u32 = pieces.iter().map(|cell| u32::from(self.steps_left[cell.index()])).sum();
        let gained = f64::from(self.at_start) - f64::from(left);
        if pieces.is_empty() { 0.0 } else { (gained / self.length()).clamp(0.0, 1.0) }
    }
}

/// How much of the way `player`'s pieces have covered, from 0 to 1, to three places.
pub fn progress(position: &Position, player: Player) -> f64 {
    let covered = Course::new(position.rules(), player).covered(position.pieces(player));
    (covered * 1000.0).round() / 1000.0
}
