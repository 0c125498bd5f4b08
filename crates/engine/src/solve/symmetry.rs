//! Hash keys that know the symmetries of a crossing, which is a race from home on an empty board.
//!
//! Left and right are alike in a crossing. So are start and finish: a way to a position, played
//! backwards and turned end for end, leads from that position's mirror image into the goal.

use std::array;

use halma_rules::{Cell, CellSet, Move};

use super::race::Race;
use super::terrain::{Place, Terrain};
use crate::keys::mix;

/// The hashes of a position's images: as it is, flipped left to right, turned end for end, and both.
#[derive(Clone, Copy, Default)]
pub(super) struct Keys([u64; 4]);

impl Keys {
    /// The same for positions that are equally far from the start and from the finish.
    #[inline]
    pub fn key(self) -> u64 {
        self.0[0].min(self.0[1])
    }

    /// The [`key`](Self::key) of the position turned end for end.
    #[inline]
    pub fn turned_key(self) -> u64 {
        self.0[2].min(self.0[3])
    }

    #[inline]
    fn toggle(self, other: Keys) -> Keys {
        Keys(array::from_fn(|image| self.0[image] ^ other.0[image]))
    }
}

pub(super) struct Symmetry {
    pub is_crossing: bool,
    /// Each cell's images, in the order of [`Keys`]. Where there is no such symmetry, none is used.
    images: Vec<Option<[Cell; 4]>>,
    keys: [Keys; Cell::COUNT],
}

impl Symmetry {
    pub fn new(race: &Race, terrain: &Terrain) -> Symmetry {
        let (cells, may_end) = (race.board().all(), race.rules.may_end(race.player));
        let is_crossing = race.fixed.is_empty() && race.start == race.rules.home(race.player);
        let image = |cell: Cell, flip: bool, turn: bool| {
            let Place { row, side } = terrain.places[cell.index()];
            let row = if turn { terrain.last_row - row } else { row };
            let place = Place { row, side: if flip == turn { side } else { -side } };
            cells.iter().find(|other| terrain.places[other.index()] == place).unwrap_or(cell)
        };
        // With four on the star, the barred triangles are on one side only.
        let flips =
            is_crossing && may_end.iter().all(|cell| may_end.contains(image(cell, true, false)));
        let mut images = vec![None; Cell::COUNT];
        let mut keys = [Keys::default(); Cell::COUNT];
        for cell in cells {
            let all = [(false, false), (flips, false), (false, true), (flips, true)]
                .map(|(flip, turn)| if is_crossing { image(cell, flip, turn) } else { cell });
            images[cell.index()] = Some(all);
            keys[cell.index()] = Keys(all.map(|image| mix(image.index() as u64)));
        }
        Symmetry { is_crossing, images, keys }
    }

    #[inline]
    pub fn keys(&self, pieces: CellSet) -> Keys {
        pieces.iter().fold(Keys::default(), |keys, cell| keys.toggle(self.keys[cell.index()]))
    }

    #[inline]
    pub fn after(&self, keys: Keys, played: Move) -> Keys {
        keys.toggle(self.keys[played.from().index()]).toggle(self.keys[played.to().index()])
    }

    /// The two images of a position with start and finish exchanged.
    pub fn turned(&self, pieces: CellSet) -> [CellSet; 2] {
        let images = pieces.iter().filter_map(|cell| self.images[cell.index()]);
        images.fold([CellSet::EMPTY; 2], |[a, b], images| {
            [a | images[2].into(), b | images[3].into()]
        })
    }
}
