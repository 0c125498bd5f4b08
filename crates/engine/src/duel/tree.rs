//! One thread's walk through the tree below the root.

use std::mem;

use halma_rules::{Move, Moves, Position};

use super::{Claims, Memory};
use crate::budget::{MOST_DEPTH, Meter};
use crate::job::Job;
use crate::keys::{self, Trail};
use crate::network::{Network, Sums};
use crate::score::{self, DECIDED, INFINITE};
use crate::table::{Bound, Entry};
use crate::tuning::Tuning;

/// Alpha and beta.
pub(super) type Window = (i32, i32);

pub(super) struct Node {
    position: Position,
    placement: u64,
    side: usize,
    ply: usize,
    /// No move that the search tries here can end the game, so the network's word is enough.
    calm: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    order: i32,
    guess: i32,
    played: Move,
}

pub(super) struct Tree<'a> {
    job: &'a Job<'a>,
    network: &'a Network,
    claims: &'a Claims,
    tuning: Tuning,
    memory: &'a mut Memory,
    pub meter: Meter<'a>,
    trail: Trail,
    /// These two are by ply.
    sums: Vec<Sums>,
    candidates: Vec<Vec<Candidate>>,
}

/// A hundred times the natural logarithm, near enough, and the same on every machine.
fn logarithm(number: usize) -> i32 {
    let (number, whole) = (number as u32, number.ilog2());
    let sixteenths = 16 * whole + ((number << 4) >> whole) - 16;
    sixteenths as i32 * 69 / 16
}

impl<'a> Tree<'a> {
    pub fn new(
        job: &'a Job<'a>,
        network: &'a Network,
        claims: &'a Claims,
        memory: &'a mut Memory,
    ) -> Tree<'a> {
        let position = job.game.position();
        let armies: Vec<_> = position.players_in().map(|player| position.pieces(player)).collect();
        Tree {
            job,
            network,
            claims,
            tuning: job.tuning,
            memory,
            meter: job.budget.meter(),
            trail: Trail::new(job.game),
            sums: vec![network.sums(&armies)],
            candidates: vec![Vec::new(); MOST_DEPTH as usize + 1],
        }
    }

    /// Every move from the root is played out in full, whatever it is.
    pub fn root(&self) -> Node {
        let position = *self.job.game.position();
        Node {
            position,
            placement: keys::placement(&position),
            side: position.turn().index(),
            ply: 0,
            calm: false,
        }
    }

    fn is_calm(&self, position: &Position) -> bool {
        let (rules, round) = (position.rules(), position.round());
        let last_round = rules.deadline().is_some_and(|deadline| round >= deadline);
        round < rules.limit()
            && position.players_in().all(|player| {
                let (course, pieces) = (&self.job.courses[player.index()], position.pieces(player));
                let filling = if rules.goal_filled() { position.occupied() } else { pieces };
                (course.goal - filling).len() > 1
                    && (!last_round || (pieces & course.home).is_empty())
            })
    }

    /// The mover's value after `played`, without looking further.
    #[inline(always)]
    pub fn appraise(&mut self, node: &Node, played: Move) -> i32 {
        self.meter.count(1);
        if !node.calm
            && let Some(ending) = self.ending_after(node, played)
        {
            return ending;
        }
        self.network.value_after(&self.sums[node.ply], node.side, played).clamp(-DECIDED, DECIDED)
    }

    #[inline(never)]
    fn ending_after(&self, node: &Node, played: Move) -> Option<i32> {
        let (mover, position) = (node.position.turn(), node.position.after_unchecked(played));
        let repeats =
            || self.trail.is_third_time(node.placement ^ keys::change(mover, played), &position);
        match position.outcome() {
            Some(outcome) => Some(score::ending(outcome, mover, node.ply + 1)),
            None => repeats().then_some(0),
        }
    }

    /// Whether another thread is searching this move.
    #[inline]
    pub fn is_claimed(&self, node: &Node, played: Move, depth: i32) -> bool {
        self.claims.is_claimed(node.placement ^ keys::change(node.position.turn(), played), depth)
    }

    /// How many plies less to search the move at `index`, which looks worse than the best by `gap`.
    #[inline]
    pub fn reduction(&self, depth: i32, index: usize, gap: i32, principal: bool) -> i32 {
        let lateness = logarithm(depth as usize) * logarithm(index + 1) / 100;
        let hundredths = (lateness * self.tuning.late_reduction
            + gap.clamp(0, 300) * self.tuning.gap_reduction)
            / 100;
        ((hundredths + if principal { 0 } else { 50 }) / 100).min(depth - 1)
    }

    /// The mover's value after `played`, whose appraisal is `guess`. With a reduction, the move is
    /// expected to fail, and is searched in full only if it does not.
    pub fn try_move(
        &mut self,
        node: &Node,
        played: Move,
        guess: i32,
        depth: i32,
        reduction: Option<i32>,
        (alpha, beta): Window,
    ) -> i32 {
        if depth == 1 || (reduction == Some(depth - 1) && guess <= alpha) {
            return guess;
        }
        let (mover, position) = (node.position.turn(), node.position.after_unchecked(played));
        let placement = node.placement ^ keys::change(mover, played);
        if let Some(outcome) = position.outcome() {
            return score::ending(outcome, mover, node.ply + 1);
        } else if self.trail.is_third_time(placement, &position) {
            return 0;
        }
        let calm = self.is_calm(&position);
        let child = Node { position, placement, side: node.side ^ 1, ply: node.ply + 1, calm };
        if self.sums.len() == child.ply {
            self.sums.push(self.sums[0].clone());
        }
        let (earlier, later) = self.sums.split_at_mut(child.ply);
        self.network.update(&mut later[0], &earlier[node.ply], node.side, played);
        self.trail.enter(placement, &child.position);
        self.claims.set(placement, depth, true);
        let mut search = |depth, beta: i32| -self.search(&child, -guess, depth, (-beta, -alpha));
        let mut value = INFINITE;
        if let Some(reduction) = reduction {
            if reduction > 0 && reduction < depth - 1 {
                value = search(depth - 1 - reduction, alpha + 1);
            }
            if value > alpha {
                value = search(depth - 1, alpha + 1);
            }
        }
        if reduction.is_none() || (alpha < value && value < beta) {
            value = search(depth - 1, beta);
        }
        self.claims.set(placement, depth, false);
        self.trail.leave(&child.position);
        value
    }

    /// Whether a position's own value is so far outside the window that searching is a waste.
    #[inline]
    fn is_clear_cut(&self, value: i32, depth: i32, (alpha, beta): Window) -> bool {
        let Tuning { ahead_margin, ahead_slope, behind_margin, behind_slope, .. } = self.tuning;
        beta == alpha + 1
            && alpha.abs() < DECIDED
            && (value - ahead_margin - ahead_slope * (depth - 1) >= beta
                || value + behind_margin + behind_slope * (depth - 1) <= alpha)
    }

    fn search(
        &mut self,
        node: &Node,
        guess: i32,
        depth: i32,
        window @ (alpha, beta): Window,
    ) -> i32 {
        if self.meter.is_spent() || (node.calm && self.is_clear_cut(guess, depth, window)) {
            return guess;
        } else if depth == 1 {
            return self.last_ply(node, window);
        }
        let key = keys::full(node.placement, &node.position) ^ self.job.salt;
        let known = self.job.table.get(key, node.ply);
        if let Some(entry) = known
            && beta == alpha + 1
            && entry.depth >= depth
            && entry.settles(alpha, beta)
        {
            return entry.value;
        }
        let legal = node.position.legal_moves();
        let first =
            known.map(|entry| entry.best).filter(|&best| !best.is_pass() && legal.contains(best));
        let (value, best) = self.search_moves(node, &legal, first, depth, window);
        if !self.meter.is_spent() {
            let bound = Bound::of(value, alpha, beta);
            let best = if bound == Bound::AtMost { first.unwrap_or(best) } else { best };
            self.job.table.put(key, node.ply, Entry { best, value, depth, bound });
        }
        value
    }

    fn search_moves(
        &mut self,
        node: &Node,
        legal: &Moves,
        first: Option<Move>,
        depth: i32,
        (alpha, beta): Window,
    ) -> (i32, Move) {
        let (mut value, mut best) = (-INFINITE, Move::PASS);
        if let Some(played) = first {
            let guess = self.appraise(node, played);
            (value, best) =
                (self.try_move(node, played, guess, depth, None, (alpha, beta)), played);
            if value >= beta {
                self.memory.note_result(node.side, played, depth, true);
                return (value, best);
            }
        }
        let mut candidates = mem::take(&mut self.candidates[node.ply]);
        candidates.clear();
        // A move that looks this bad would be clear-cut for the opponent.
        let margin = self.tuning.ahead_margin + self.tuning.ahead_slope * (depth - 2);
        let floor =
            if node.calm && alpha.abs() < DECIDED { alpha.max(value) - margin } else { -INFINITE };
        let hope = floor - self.tuning.hope_margin * (depth - 1);
        let mut best_guess = -INFINITE;
        let passed_over = self.survey(node, legal, hope, |tree, played, guess| {
            best_guess = best_guess.max(guess);
            if guess > floor && Some(played) != first {
                let order = guess
                    + tree.memory.history(node.side, played) * tree.tuning.history_weight / 100;
                candidates.push(Candidate { order, guess, played });
            }
            Some(hope)
        });
        if candidates.is_empty() && first.is_none() {
            value = best_guess.max(passed_over);
        }
        for index in 0..candidates.len() {
            let is_eldest = index == 0 && first.is_none();
            let next = self.most_urgent(node, &candidates[index..], depth, !is_eldest);
            candidates.swap(index, index + next);
            let Candidate { guess, played, .. } = candidates[index];
            let place = index + usize::from(first.is_some());
            let reduction = (place > 0)
                .then(|| self.reduction(depth, place, best_guess - guess, beta > alpha + 1));
            let found =
                self.try_move(node, played, guess, depth, reduction, (alpha.max(value), beta));
            if found > value {
                (value, best) = (found, played);
            }
            if value >= beta {
                for tried in first.into_iter().chain(candidates[..=index].iter().map(|c| c.played))
                {
                    self.memory.note_result(node.side, tried, depth, tried == played);
                }
                break;
            }
        }
        self.candidates[node.ply] = candidates;
        (value, best)
    }

    /// The place of the candidate to try next. One that another thread is on may wait.
    #[inline]
    fn most_urgent(&self, node: &Node, among: &[Candidate], depth: i32, may_wait: bool) -> usize {
        let may_wait = may_wait && self.claims.are_made_at(depth);
        // A plain loop, since `max_by_key` compiles to one that stalls on its own stores.
        let (mut place, mut highest) = (0, i32::MIN);
        for (index, candidate) in among.iter().enumerate() {
            let waits = may_wait && self.is_claimed(node, candidate.played, depth);
            let urgency = candidate.order - if waits { 4 * INFINITE } else { 0 };
            if urgency >= highest {
                (place, highest) = (index, urgency);
            }
        }
        place
    }

    fn last_ply(&mut self, node: &Node, (alpha, beta): Window) -> i32 {
        let (mut value, margin) = (-INFINITE, self.tuning.hope_margin);
        let legal = node.position.legal_moves();
        let passed_over = self.survey(node, &legal, alpha - margin, |_, _, guess| {
            value = value.max(guess);
            (value < beta).then(|| alpha.max(value) - margin)
        });
        value.max(passed_over)
    }

    /// Appraises the moves that lose no ground and whose usual worth would take them above `hope`.
    /// `visit` gives the next hope, or nothing to stop. Returns the best estimate of the rest.
    #[inline(always)]
    fn survey(
        &mut self,
        node: &Node,
        legal: &Moves,
        mut hope: i32,
        mut visit: impl FnMut(&Self, Move, i32) -> Option<i32>,
    ) -> i32 {
        let course = &self.job.courses[node.position.turn().index()];
        let idle = self.network.value_after(&self.sums[node.ply], node.side, Move::PASS);
        let (mut passed_over, mut any) = (-INFINITE, false);
        for (from, destinations) in legal.by_piece() {
            for played in
                (destinations & course.onward(from, 0)).iter().map(|to| Move::new(from, to))
            {
                any = true;
                let usual = idle + self.memory.worth(node.side, played);
                if usual <= hope && node.calm && hope < DECIDED / 2 {
                    passed_over = passed_over.max(usual);
                    continue;
                }
                let guess = self.appraise(node, played);
                if node.calm {
                    self.memory.note_worth(node.side, played, guess - idle);
                }
                let Some(next) = visit(self, played, guess) else { return passed_over };
                hope = next;
            }
        }
        if !any {
            let cornered = Node { calm: false, ..*node };
            for played in legal.iter() {
                let guess = self.appraise(&cornered, played);
                visit(self, played, guess);
            }
        }
        passed_over
    }

    /// `first`, then the best replies that the table remembers.
    pub fn line(&self, first: Move, most: usize) -> Vec<Move> {
        let (mut position, mut moves) =
            (self.job.game.position().after_unchecked(first), vec![first]);
        let key =
            |position: &Position| keys::full(keys::placement(position), position) ^ self.job.salt;
        while moves.len() < most
            && let Some(Entry { best, .. }) = self.job.table.get(key(&position), 0)
            && position.legal_moves().contains(best)
        {
            position.play_unchecked(best);
            moves.push(best);
        }
        moves
    }
}
