//! A beam search for one army's quickest way into its goal while all other pieces stand still.

use std::cmp::Reverse;

use halma_rules::{CellSet, Move, Position, Rules};
use hashbrown::HashSet;

use crate::budget::Meter;
use crate::course::{Course, after};
use crate::keys;
use crate::network::Network;
use crate::score::MOVE;

/// One player's moves, with nobody else moving between them.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub moves: Vec<Move>,
    /// Minus the moves needed in all, in hundredths. It is a count if the plan arrives.
    pub value: i32,
    pub arrives: bool,
}

impl Plan {
    pub fn is_as_good_as(&self, other: &Plan) -> bool {
        (self.arrives, self.value) >= (other.arrives, other.value)
    }
}

/// One army, and the still pieces around it.
#[derive(Clone, Copy)]
pub(crate) struct Runner<'a> {
    pub rules: Rules,
    pub course: &'a Course,
    pub pace: &'a Network,
    pub pieces: CellSet,
    pub others: CellSet,
}

#[derive(Clone, Copy)]
struct Step {
    key: u64,
    value: i32,
    parent: u32,
    played: Move,
}

/// A plan is given up after this many moves that bring the goal no nearer.
const PATIENCE: usize = 8;
/// Pieces outside the goal are not moved further back than this, until few are left.
const MOST_RETREAT: i32 = 1;
const FEW_PIECES: usize = 2;

impl<'a> Runner<'a> {
    pub fn new(position: &Position, course: &'a Course, pace: &'a Network) -> Runner<'a> {
        let pieces = position.pieces(course.player);
        Runner {
            rules: *position.rules(),
            course,
            pace,
            pieces,
            others: position.occupied() - pieces,
        }
    }

    /// The goal's cells that are still to be filled. Each takes a move.
    pub fn holes(&self, pieces: CellSet) -> usize {
        let filling = if self.rules.goal_filled() { pieces | self.others } else { pieces };
        (self.course.goal - filling).len()
    }

    fn has_arrived(&self, pieces: CellSet) -> bool {
        self.holes(pieces) == 0 && !(self.course.goal & pieces).is_empty()
    }

    /// `moves` as a plan, if they are legal here and arrive.
    pub fn check(&self, moves: &[Move]) -> Option<Plan> {
        let end = moves.iter().try_fold(self.pieces, |pieces, &played| {
            let legal = self.rules.moves(self.course.player, pieces, self.others).contains(played);
            legal.then(|| after(pieces, played))
        })?;
        let value = -MOVE * moves.len() as i32;
        self.has_arrived(end).then(|| Plan { moves: moves.to_vec(), value, arrives: true })
    }

    /// The best plan of at most `longest` moves that a beam of `width` positions finds, starting
    /// with one of `first` if that is given. A beam of one always runs to its end; a wider one
    /// gives nothing if the meter runs out. Nor is there a plan for an army that cannot move.
    pub fn plan(
        &self,
        first: Option<&[Move]>,
        width: usize,
        longest: usize,
        meter: &mut Meter<'_>,
    ) -> Option<Plan> {
        let player = self.course.player;
        let start = keys::army(player, self.pieces);
        let mut seen: HashSet<u64> = HashSet::from([start]);
        let mut beam = vec![(self.pieces, start)];
        let mut layers: Vec<Vec<(u32, Move)>> = Vec::new();
        let mut sums = self.pace.sums(&[self.pieces]);
        let mut steps: Vec<Step> = Vec::new();
        // The length and value of the layer whose best position is nearest the goal.
        let mut nearest = (0, i32::MIN);
        while layers.len() < longest.min(nearest.0 + PATIENCE) {
            let mut worst_kept = i32::MIN;
            for (parent, &(pieces, key)) in beam.iter().enumerate() {
                if width > 1 && meter.is_spent() {
                    return None;
                }
                self.pace.refresh(&mut sums, &[pieces]);
                let holes = self.course.goal - pieces;
                let last_move = self.holes(pieces) <= 1;
                let retreat =
                    if holes.len() > FEW_PIECES { MOST_RETREAT } else { i32::from(u8::MAX) };
                let allowed = first.filter(|_| layers.is_empty());
                for (from, destinations) in self.rules.moves(player, pieces, self.others).by_piece()
                {
                    let useful = if allowed.is_some() {
                        destinations
                    } else {
                        destinations & self.course.onward(from, retreat)
                    };
                    for played in useful.iter().map(|to| Move::new(from, to)) {
                        if allowed.is_some_and(|allowed| !allowed.contains(&played)) {
                            continue;
                        } else if last_move && self.has_arrived(after(pieces, played)) {
                            layers.push(vec![(parent as u32, played)]);
                            return Some(trace(&layers, None));
                        }
                        meter.count(1);
                        let value = self.pace.value_after(&sums, 0, played);
                        let key = key ^ keys::change(player, played);
                        if value > worst_kept && seen.insert(key) {
                            steps.push(Step { key, value, parent: parent as u32, played });
                        }
                    }
                }
                if steps.len() >= 2 * width {
                    steps.select_nth_unstable_by_key(width - 1, rank);
                    worst_kept = steps[width - 1].value;
                    steps.drain(width..).for_each(|step| _ = seen.remove(&step.key));
                }
            }
            steps.sort_unstable_by_key(rank);
            steps.drain(width.min(steps.len())..).for_each(|step| _ = seen.remove(&step.key));
            let Some(best) = steps.first() else { break };
            if best.value > nearest.1 {
                nearest = (layers.len() + 1, best.value);
            }
            layers.push(steps.iter().map(|step| (step.parent, step.played)).collect());
            let reached = |step: Step| (after(beam[step.parent as usize].0, step.played), step.key);
            beam = steps.drain(..).map(reached).collect();
        }
        (nearest.0 > 0).then(|| trace(&layers[..nearest.0], Some(nearest.1)))
    }
}

/// The key breaks ties, so that the order is the same on every machine.
fn rank(step: &Step) -> (Reverse<i32>, u64) {
    (Reverse(step.value), step.key)
}

/// The way to the first position of the last layer. `rest` is its pace, unless it has arrived.
fn trace(layers: &[Vec<(u32, Move)>], rest: Option<i32>) -> Plan {
    let mut index = 0;
    let mut step_back = |layer: &Vec<(u32, Move)>| {
        let (parent, played) = layer[index];
        index = parent as usize;
        played
    };
    let mut moves: Vec<Move> = layers.iter().rev().map(&mut step_back).collect();
    moves.reverse();
    let value = rest.map_or(0, |rest| rest.min(-MOVE)) - MOVE * moves.len() as i32;
    Plan { moves, value, arrives: rest.is_none() }
}
