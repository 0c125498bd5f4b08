//! Play among three or more: Monte Carlo search over the mover's own next moves.
//!
//! Alpha-beta must take the others for one enemy, and spends its depth on their moves. Here each
//! playout draws likely replies afresh, so a plan is worth what it brings on average. The tree
//! holds only the mover's moves, and a branch counts only in the playouts where it is legal.

mod playout;
mod replies;
mod stakes;

use std::thread;

use halma_rules::Move;

use self::playout::Playout;
use self::replies::Replies;
use crate::budget::{Budget, MOST_DEPTH};
use crate::job::{Found, Job, Report};
use crate::network::Network;

/// About 30 MB, shared among the threads.
const MOST_BRANCHES: usize = 500_000;
/// A move's first impression counts as this many playouts.
const PRIOR_PLAYOUTS: f32 = 2.0;
/// Starting threads or writing lines out costs more than the playouts of a lesser depth do.
const LONG_SEARCH: u32 = 7;
const LINE_ROUNDS: usize = 3;

#[derive(Clone, Debug, Default)]
struct Branch {
    visits: u32,
    total: f64,
    next: Vec<(Move, u32)>,
}

impl Branch {
    fn mean(&self) -> f32 {
        (self.total / f64::from(self.visits.max(1))) as f32
    }
}

struct Explorer<'a> {
    playout: Playout<'a>,
    branches: Vec<Branch>,
    most_branches: usize,
    exploration: f32,
    options: Vec<(Move, i32)>,
    path: Vec<usize>,
}

/// Each iteration doubles the playouts. Each thread grows its own tree, and their roots are added.
pub(crate) fn search(job: &Job<'_>, networks: &[Network], threads: usize, report: Report<'_>) {
    let explorer = |index| Explorer {
        playout: Playout::new(job, networks, job.seed.wrapping_add(index as u64)),
        branches: vec![Branch::default()],
        most_branches: MOST_BRANCHES / threads,
        exploration: job.tuning.exploration as f32,
        options: Vec::new(),
        path: Vec::new(),
    };
    let mut explorers: Vec<Explorer<'_>> = (0..threads).map(explorer).collect();
    for depth in 1..=MOST_DEPTH.min(30) {
        let (first, others) = explorers.split_first_mut().expect("there is a thread");
        if !first.playout.meter.may_start(depth) {
            break;
        }
        let helpers = if depth >= LONG_SEARCH { others } else { &mut [] };
        let playouts = 1 << (depth - 1);
        thread::scope(|scope| {
            for helper in helpers {
                let _ = thread::Builder::new().spawn_scoped(scope, || helper.explore(playouts));
            }
            first.explore(playouts);
        });
        let mut lines = best_lines(job, &explorers);
        if depth >= LONG_SEARCH {
            let mut replies = Replies::new(job, networks);
            for line in &mut lines {
                line.moves = explorers[0].line(job, line.moves[0], &mut replies);
            }
        }
        report(depth, &lines, &explorers[0].playout.meter);
    }
}

fn best_lines(job: &Job<'_>, explorers: &[Explorer<'_>]) -> Vec<Found> {
    let merged = |&played: &Move| {
        let trees = explorers.iter().filter_map(|explorer| explorer.after(0, played));
        let (visits, total) = trees
            .fold((0, 0.0), |sum, branch| (sum.0 + u64::from(branch.visits), sum.1 + branch.total));
        (visits > 0).then(|| (visits, (total / visits as f64) as i32, played))
    };
    let mut tried: Vec<_> = job.moves.iter().filter_map(merged).collect();
    tried.sort_by_key(|&(visits, value, _)| std::cmp::Reverse((visits, value)));
    // A move that was tried less was judged no better, whatever its few playouts say.
    let mut ceiling = i32::MAX;
    let line = |&(_, value, played): &(u64, i32, Move)| {
        ceiling = ceiling.min(value);
        Found { moves: vec![played], value: ceiling }
    };
    tried.iter().take(job.lines).map(line).collect()
}

impl Explorer<'_> {
    fn after(&self, branch: usize, played: Move) -> Option<&Branch> {
        let next = self.branches[branch].next.iter().find(|(known, _)| *known == played)?;
        Some(&self.branches[next.1 as usize])
    }

    /// `first`, the others' likeliest replies, and the mover's most tried moves that these allow.
    fn line(&self, job: &Job<'_>, first: Move, replies: &mut Replies<'_>) -> Vec<Move> {
        let (root, unlimited) = (job.game.position(), Budget::unlimited());
        let (mut position, mut moves) = (root.after_unchecked(first), vec![first]);
        let mut branch = self.after(0, first);
        while position.outcome().is_none()
            && moves.len() < LINE_ROUNDS * root.players_racing().count()
        {
            let mut tried = None;
            if position.turn() == root.turn() {
                let legal = position.legal_moves();
                let next = branch.iter().flat_map(|it| &it.next).filter(|it| legal.contains(it.0));
                let next = next.map(|&(played, index)| (played, &self.branches[index as usize]));
                (tried, branch) = next.max_by_key(|(_, branch)| branch.visits).unzip();
            }
            let played =
                tried.unwrap_or_else(|| replies.guess(&position, 0, &mut unlimited.meter()));
            position.play_unchecked(played);
            moves.push(played);
        }
        moves
    }

    fn explore(&mut self, playouts: u32) {
        for _ in 0..playouts {
            self.play_out();
            if self.playout.meter.is_spent() {
                break;
            }
        }
    }

    fn play_out(&mut self) {
        self.playout.restart();
        self.path.clear();
        self.path.push(0);
        let mut at = Some(0);
        while !self.playout.is_over() {
            self.playout.options(&mut self.options);
            let Some(&(mut played, best_pace)) = self.options.iter().max_by_key(|(_, pace)| *pace)
            else {
                break;
            };
            if let Some(branch) = at.take() {
                played = self.choose(branch, best_pace).unwrap_or(played);
                let known = self.branches[branch].next.iter().find(|(known, _)| *known == played);
                if let Some(&(_, next)) = known {
                    at = Some(next as usize);
                    self.path.push(next as usize);
                } else if self.branches.len() < self.most_branches {
                    let next = self.branches.len();
                    self.branches[branch].next.push((played, next as u32));
                    self.branches.push(Branch::default());
                    self.path.push(next);
                }
            }
            self.playout.play_round(played);
        }
        let value = f64::from(self.playout.value());
        for &index in &self.path {
            self.branches[index].visits += 1;
            self.branches[index].total += value;
        }
    }

    /// The option with the highest upper bound. Only square roots are used, since they are the
    /// same on every machine.
    fn choose(&self, branch: usize, best_pace: i32) -> Option<Move> {
        let parent = &self.branches[branch];
        let (mean, curiosity) =
            (parent.mean(), self.exploration * (parent.visits as f32).sqrt().sqrt());
        let bound = |&(played, pace): &(Move, i32)| {
            let impression = mean + (pace - best_pace) as f32;
            if impression + curiosity < mean {
                return (played, f32::MIN);
            }
            let (visits, total) = self
                .after(branch, played)
                .map_or((0.0, 0.0), |next| (next.visits as f32, next.total as f32));
            let weight = visits + PRIOR_PLAYOUTS;
            (played, (total + PRIOR_PLAYOUTS * impression) / weight + curiosity / weight.sqrt())
        };
        self.options.iter().map(bound).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(played, _)| played)
    }
}
