//! Sets of cells.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::Cell;

/// A set of cells of one board. `&`, `|`, `^` and `-` are the set operations.
// One word a parity class of file and rank, so that a jump is a shift within a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub struct CellSet(pub(crate) [u64; 4]);

// Whole sets are loaded from here, since writing one word of a set and then reading all four
// stalls the processor's store forwarding.
static SINGLETONS: [CellSet; Cell::COUNT] = {
    let mut sets = [CellSet::EMPTY; Cell::COUNT];
    let mut index = 0;
    while index < Cell::COUNT {
        sets[index].0[index / 64] = 1 << (index % 64);
        index += 1;
    }
    sets
};

impl CellSet {
    /// The set with no cell.
    pub const EMPTY: CellSet = CellSet([0; 4]);

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.class()] & cell.bit() != 0
    }

    /// Whether the set has no cell.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// How many cells the set has.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells, by increasing [`Cell::index`].
    #[inline]
    pub fn iter(self) -> Cells {
        Cells { words: self.0, word: self.0[0], class: 0 }
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> CellSet {
        SINGLETONS[cell.index()]
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        cells.into_iter().fold(CellSet::EMPTY, |set, cell| set | cell.into())
    }
}

macro_rules! set_operation {
    ($name:ident, $method:ident, |$left:ident, $right:ident| $word:expr) => {
        impl $name for CellSet {
            type Output = CellSet;

            #[inline]
            fn $method(self, other: CellSet) -> CellSet {
                let combine = |$left: u64, $right: u64| $word;
                CellSet(array::from_fn(|class| combine(self.0[class], other.0[class])))
            }
        }
    };
}

set_operation!(BitAnd, bitand, |left, right| left & right);
set_operation!(BitOr, bitor, |left, right| left | right);
set_operation!(BitXor, bitxor, |left, right| left ^ right);
set_operation!(Sub, sub, |left, right| left & !right);

/// The cells of a [`CellSet`].
#[derive(Clone, Debug)]
pub struct Cells {
    words: [u64; 4],
    word: u64,
    class: u8,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.word == 0 {
            if self.class == 3 {
                return None;
            }
            self.class += 1;
            self.word = self.words[usize::from(self.class & 3)];
        }
        let cell = Cell(self.class * 64 + self.word.trailing_zeros() as u8);
        self.word &= self.word - 1;
        Some(cell)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}
