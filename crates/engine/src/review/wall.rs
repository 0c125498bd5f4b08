//! Proofs that a piece can be kept at home until the deadline. The engine's search sees that late,
//! since the end is many plies away, but only the few moves near the piece matter.

use std::cmp::Reverse;
use std::collections::HashSet;

use halma_rules::{Cell, CellSet, Move, Player, Position, Rules};

use crate::geometry::after;
use crate::sides::rivals;

/// A piece in a corner is shut in by no fewer.
const FEWEST_BUILDERS: usize = 4;
/// Only moves that end this near to a piece at home are tried.
const NEAR: u32 = 3;
const MOST_MOVES: u32 = 6;
/// How many of the builder's moves are followed in each position.
const TRIES: usize = 6;
const MOST_POSITIONS: usize = 1500;
/// Stands for the length of a way that is shut.
const SHUT: u32 = 100;

/// A piece that cannot leave home in time, and how that comes about.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Wall {
    /// Where the piece stands now.
    pub cell: Cell,
    /// The builder's moves and the longest resistance, in turn, from whichever is to move first.
    pub moves: Vec<Move>,
}

/// The wall that `player` cannot escape, if one is found. Third players are taken to stand still.
pub(super) fn wall_around(position: &Position, player: Player) -> Option<Wall> {
    let rules = position.rules();
    let builder =
        rivals(position, player).find(|&rival| rules.goal(rival) == rules.home(player))?;
    let has_moved = player < position.turn();
    let left = (rules.deadline()? + u32::from(!has_moved)).checked_sub(position.round())?;
    let (own, theirs) = (position.pieces(player), position.pieces(builder));
    let mut proof = Proof {
        rules,
        player,
        builder,
        bystanders: position.occupied() - own - theirs,
        escapes: HashSet::new(),
    };
    let is_possible = position.outcome().is_none()
        && (theirs & rules.home(builder)).is_empty()
        && (theirs & proof.near(own, NEAR)).len() >= FEWEST_BUILDERS;
    if !is_possible {
        return None;
    }
    let (state, turn) = (State { own, theirs, left }, position.turn());
    let builds_first = (builder < turn, builder) < (player < turn, player);
    let moves = (0..=MOST_MOVES.min(left)).find_map(|depth| match builds_first {
        true => proof.build(state, depth),
        false => proof.resist(state, depth),
    })?;
    let cell = (own & rules.home(player)).iter().max_by_key(|&cell| proof.way(state, cell))?;
    Some(Wall { cell, moves })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    own: CellSet,
    theirs: CellSet,
    /// The player's moves before the deadline.
    left: u32,
}

struct Proof<'a> {
    rules: &'a Rules,
    player: Player,
    builder: Player,
    bystanders: CellSet,
    /// Where the builder was to move with so many moves to go, and failed.
    escapes: HashSet<(State, u32)>,
}

impl Proof<'_> {
    fn at_home(&self, own: CellSet) -> CellSet {
        own & self.rules.home(self.player)
    }

    /// The cells within `steps` of a piece at home.
    fn near(&self, own: CellSet, steps: u32) -> CellSet {
        let board = self.rules.board();
        let spread = |cells: CellSet, _| {
            cells | cells.iter().flat_map(|cell| board.neighbours(cell)).collect::<CellSet>()
        };
        (0..steps).fold(self.at_home(own), spread)
    }

    fn way(&self, state: State, cell: Cell) -> u32 {
        let others = state.theirs | self.bystanders;
        self.rules.moves_to_leave_home(self.player, cell, others).unwrap_or(SHUT)
    }

    fn ways(&self, state: State) -> u32 {
        self.at_home(state.own).iter().map(|cell| self.way(state, cell)).sum()
    }

    /// Whether the builder need only wait. A piece with company may save moves by jumping it.
    fn is_shut(&self, state: State) -> bool {
        let is_alone = (state.own & self.near(state.own, NEAR)).len() == 1;
        let most = if is_alone { state.left.min(SHUT - 1) } else { SHUT - 1 };
        let at_home = self.at_home(state.own);
        at_home.len() > state.left as usize || at_home.iter().any(|it| self.way(state, it) > most)
    }

    fn moves(&self, state: State, mover: Player, pieces: CellSet) -> Vec<Move> {
        let occupied = state.own | state.theirs | self.bystanders;
        self.rules.moves(mover, pieces, occupied).iter().filter(|it| !it.is_pass()).collect()
    }

    /// The line in which the builder, to move, shuts a piece in within `depth` moves.
    fn build(&mut self, state: State, depth: u32) -> Option<Vec<Move>> {
        if self.at_home(state.own).is_empty() {
            return None;
        } else if self.is_shut(state) {
            return Some(Vec::new());
        } else if depth == 0
            || self.escapes.len() >= MOST_POSITIONS
            || self.escapes.contains(&(state, depth))
        {
            return None;
        }
        let (near, close) = (self.near(state.own, NEAR), self.near(state.own, 2));
        let next = |built| State { theirs: after(state.theirs, built), ..state };
        let mut moves = self.moves(state, self.builder, state.theirs);
        moves.retain(|built| near.contains(built.to()));
        moves.sort_by_cached_key(|&built| {
            let state = next(built);
            let room = self.moves(state, self.player, self.at_home(state.own)).len();
            (Reverse(self.ways(state)), room, Reverse((state.theirs & close).len()))
        });
        let line = moves.into_iter().take(TRIES).find_map(|built| {
            self.resist(next(built), depth - 1).map(|rest| [vec![built], rest].concat())
        });
        if line.is_none() {
            self.escapes.insert((state, depth));
        }
        line
    }

    /// The longest line with the player to move, if every try ends shut in.
    fn resist(&mut self, state: State, depth: u32) -> Option<Vec<Move>> {
        let Some(left) = state.left.checked_sub(1) else { return self.build(state, 0) };
        if self.at_home(state.own).iter().any(|cell| self.way(state, cell) == SHUT) {
            return Some(Vec::new());
        }
        let close = self.near(state.own, 2);
        let next = |tried| State { own: after(state.own, tried), left, ..state };
        let mut moves = self.moves(state, self.player, state.own);
        moves.retain(|tried| close.contains(tried.from()) || close.contains(tried.to()));
        moves.sort_by_cached_key(|&tried| self.ways(next(tried)));
        let mut longest = Vec::new();
        for tried in moves {
            let rest = self.build(next(tried), depth)?;
            if rest.len() >= longest.len() {
                longest = [vec![tried], rest].concat();
            }
        }
        // A move elsewhere on the board.
        self.build(State { left, ..state }, depth).map(|_| longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn halma(rules: &str, text: &str) -> Position {
        Position::parse(rules.parse().unwrap(), text).unwrap()
    }

    const LATE: &str = "aaaaa5/aaaa6/aaa7/aa8/10/4b5/5bb1b1/2b3bbbb/4b1bb2/5b1bba b 44";

    #[test]
    fn the_line_is_legal_and_ends_with_the_piece_too_far_from_the_edge() {
        let mut position = halma("halma", LATE);
        let wall = wall_around(&position, Player::A).unwrap();
        assert_eq!(position.rules().board().coord(wall.cell).to_string(), "j1");
        wall.moves.iter().for_each(|&played| position.play(played).unwrap());
        let (rules, theirs) = (position.rules(), position.pieces(Player::B));
        let late = (position.pieces(Player::A) & rules.home(Player::A)).iter().next().unwrap();
        let way = rules.moves_to_leave_home(Player::A, late, theirs);
        assert!(way.is_none_or(|way| position.round() + way > 50), "{position}");
    }

    #[test]
    fn there_is_no_wall_without_a_deadline_or_around_a_piece_with_a_free_way() {
        assert_eq!(wall_around(&halma("halma,deadline=off", LATE), Player::A), None);
        let free = "aaaaa5/aaaa6/aaa7/aa8/10/4b5/5bb1b1/2b3bbbb/4b1bb2/5a1bbb b 44";
        assert_eq!(wall_around(&halma("halma", free), Player::A), None);
        assert_eq!(wall_around(&halma("halma", LATE), Player::B), None);
    }
}
