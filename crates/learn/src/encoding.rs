//! Positions as arrays, and moves as numbers.
//!
//! Trained networks depend on the numbers made here, so they must never change.

use halma_rules::{Cell, Move, Player, Position, Rules};

use crate::view::{self, View};

/// Which planes there are, and how actions are numbered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    /// Every pair of cells is an action.
    First = 1,
    /// Only pairs that a step or jumps can join are, and a plane counts down to the deadline.
    Second = 2,
}

/// How positions are shown and moves are numbered, for one set of rules.
pub struct Encoding {
    /// The rules that it is for.
    pub rules: Rules,
    /// Its version.
    pub version: Version,
    views: Vec<View>,
    /// The numbers of both cells of each action but the pass, and the reverse.
    ends: Vec<[u8; 2]>,
    actions: Vec<u16>,
}

/// Where things come to lie when the board is mirrored.
pub struct Mirror {
    /// For each place in an observation's grid, row by row.
    pub places: Vec<usize>,
    /// For each action.
    pub actions: Vec<usize>,
}

impl Encoding {
    /// The encoding of these rules.
    pub fn new(rules: Rules, version: Version) -> Encoding {
        let views: Vec<View> = rules.players().map(|p| View::new(&rules, version, p)).collect();
        let (board, cells) = (rules.board(), &views[0].cells);
        let parity = |cell: Cell| (board.coord(cell).file() % 2, board.coord(cell).rank() % 2);
        let can_join = |from: Cell, to: Cell| {
            board.distance(from, to) == 1 || from != to && parity(from) == parity(to)
        };
        let (mut ends, mut actions) = (Vec::new(), vec![0; cells.len() * cells.len()]);
        for (pair, action) in actions.iter_mut().enumerate() {
            let (from, to) = (pair / cells.len(), pair % cells.len());
            if version == Version::First || can_join(cells[from], cells[to]) {
                *action = ends.len() as u16;
                ends.push([from as u8, to as u8]);
            }
        }
        Encoding { rules, version, views, ends, actions }
    }

    /// An observation's rows, columns and planes.
    pub fn shape(&self) -> [usize; 3] {
        view::shape(&self.rules, self.version)
    }

    /// How many numbers an observation has.
    pub fn observation_size(&self) -> usize {
        self.shape().iter().product()
    }

    /// The row and column in an observation of each cell, by its number.
    pub fn grid(&self) -> impl Iterator<Item = [usize; 2]> {
        self.views[0].cells.iter().map(|&cell| view::place(self.rules.board(), cell))
    }

    /// The numbers of both cells of each action but the pass.
    pub fn ends(&self) -> &[[u8; 2]] {
        &self.ends
    }

    /// The pass, which is the last action.
    #[inline]
    pub fn pass(&self) -> usize {
        self.ends.len()
    }

    /// How many actions there are.
    pub fn action_count(&self) -> usize {
        self.pass() + 1
    }

    /// The action for one of `mover`'s legal moves.
    #[inline]
    pub fn action(&self, mover: Player, legal: Move) -> usize {
        let view = &self.views[mover.index()];
        let pair = || view.number(legal.from()) * view.cells.len() + view.number(legal.to());
        if legal.is_pass() { self.pass() } else { self.actions[pair()].into() }
    }

    /// The two cells of any of `mover`'s actions but the pass.
    #[inline]
    pub fn cells(&self, mover: Player, action: usize) -> Option<[Cell; 2]> {
        Some(
            self.ends
                .get(action)?
                .map(|number| self.views[mover.index()].cells[usize::from(number)]),
        )
    }

    /// The move that an action stands for, if it is legal.
    #[inline]
    pub fn legal(&self, position: &Position, action: usize) -> Option<Move> {
        let chosen = match self.cells(position.turn(), action) {
            // A move from a cell to itself may stand for a pass.
            Some([from, to]) => (from != to).then(|| Move::new(from, to)),
            None => (action == self.pass()).then_some(Move::PASS),
        };
        chosen.filter(|&chosen| position.is_legal(chosen))
    }

    /// Calls `visit` with each legal action.
    #[inline]
    pub fn each_action(&self, position: &Position, mut visit: impl FnMut(usize)) {
        let (view, moves) = (&self.views[position.turn().index()], position.legal_moves());
        for (from, destinations) in moves.by_piece() {
            let from_here = &self.actions[view.number(from) * view.cells.len()..];
            destinations.iter().for_each(|to| visit(from_here[view.number(to)].into()));
        }
        if moves.must_pass() {
            visit(self.pass());
        }
    }

    /// Overwrites one observation with what `player` sees.
    #[inline]
    pub fn observe(&self, position: &Position, player: Player, observation: &mut [i8]) {
        self.view(player).observe(position, |owner| position.pieces(owner).iter(), observation);
    }

    pub(crate) fn view(&self, player: Player) -> &View {
        &self.views[player.index()]
    }

    /// The mirror along the way from home to goal. With more than two players there is none, as it
    /// would reverse their turns.
    pub fn mirror(&self) -> Option<Mirror> {
        let symmetry = self.rules.symmetries_in_place().find(|symmetry| symmetry.is_mirrored())?;
        let (board, view) = (self.rules.board(), self.view(Player::A));
        let index = |cell| {
            let [row, column] = view::place(board, cell);
            row * board.size() + column
        };
        let mut places: Vec<usize> = (0..board.size() * board.size()).collect();
        board.cells().for_each(|cell| places[index(cell)] = index(symmetry.cell(cell)));
        let image = |number: u8| view.number(symmetry.cell(view.cells[usize::from(number)]));
        let mirrored =
            |&[from, to]: &[u8; 2]| self.actions[image(from) * view.cells.len() + image(to)].into();
        Some(Mirror {
            places,
            actions: self.ends.iter().map(mirrored).chain([self.pass()]).collect(),
        })
    }
}
