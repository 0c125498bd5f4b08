//! Tree search with Gumbel noise and sequential halving, which improves a policy even with few
//! simulations: Danihelka, Guez, Schrittwieser and Silver, "Policy improvement by planning with
//! Gumbel", 2022. The caller evaluates the leaves, so that many trees can share a network's call.

use fastrand::Rng;
use halma_rules::{Move, Player, Position};

use crate::Task;

/// The paper's `c_visit` and `c_scale`: how far values outweigh the network's logits.
const VISIT_OFFSET: f32 = 50.0;
const VALUE_SCALE: f32 = 0.1;

/// A number for each player, by letter.
type Values = [f32; Player::MAX];

/// How much to search.
#[derive(Clone, Copy)]
pub struct Gumbel {
    /// How many leaves are evaluated, besides the root.
    pub simulations: usize,
    /// Among how many of the root's moves they are shared.
    pub considered: usize,
    /// Whether those are drawn from the policy, rather than being its likeliest.
    pub has_noise: bool,
}

/// What a search has found.
pub struct Choice {
    /// The action to play.
    pub action: usize,
    /// The improved chance of each legal action.
    pub policy: Vec<(usize, f32)>,
    /// What the mover can expect under that policy.
    pub value: f32,
}

struct Edge {
    played: Move,
    logit: f32,
    visits: u32,
    /// Of the mover's returns through it.
    total: f32,
    /// 0 until it has been followed.
    child: u32,
}

struct Node {
    position: Position,
    /// For the move that led here.
    rewards: Values,
    /// The network's, for the mover.
    value: f32,
    /// None if the game is over, or until it has been evaluated.
    edges: Vec<Edge>,
}

fn softmax(logits: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut chances: Vec<f32> = logits.collect();
    let most = chances.iter().copied().fold(f32::MIN, f32::max);
    chances.iter_mut().for_each(|logit| *logit = (*logit - most).exp());
    let sum: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= sum);
    chances
}

fn best_of(scores: impl Iterator<Item = (usize, f32)>) -> usize {
    scores.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |best| best.0)
}

impl Node {
    fn visits(&self) -> f32 {
        self.edges.iter().map(|edge| edge.visits).sum::<u32>() as f32
    }

    /// Each move's mean return. One that has no visits gets a mix of the others' and the network's.
    fn completed_values(&self) -> Vec<f32> {
        let mean = |edge: &Edge| (edge.visits > 0).then(|| edge.total / edge.visits as f32);
        let visited = || self.edges.iter().filter(|edge| edge.visits > 0);
        let priors = softmax(visited().map(|edge| edge.logit));
        let searched: f32 =
            visited().filter_map(mean).zip(priors).map(|(value, prior)| value * prior).sum();
        let mixed = (self.value + self.visits() * searched) / (1.0 + self.visits());
        self.edges.iter().map(|edge| mean(edge).unwrap_or(mixed)).collect()
    }

    /// The network's logits, raised by what the search has found.
    fn improved_logits(&self) -> Vec<f32> {
        let values = self.completed_values();
        let least = values.iter().copied().fold(f32::MAX, f32::min);
        let spread = values.iter().map(|value| value - least).fold(1e-6, f32::max);
        let most_visits = self.edges.iter().map(|edge| edge.visits).max().unwrap_or(0);
        let scale = (VISIT_OFFSET + most_visits as f32) * VALUE_SCALE / spread;
        self.edges
            .iter()
            .zip(values)
            .map(|(edge, value)| edge.logit + scale * (value - least))
            .collect()
    }

    /// The move whose share of the visits is furthest below its improved chance.
    fn next_edge(&self) -> usize {
        let (policy, visits) = (softmax(self.improved_logits().into_iter()), 1.0 + self.visits());
        let owed = self
            .edges
            .iter()
            .zip(policy)
            .map(|(edge, chance)| chance - edge.visits as f32 / visits);
        best_of(owed.enumerate())
    }
}

/// The search of one position. It takes no notice of repetition.
pub struct Tree {
    settings: Gumbel,
    rng: Rng,
    nodes: Vec<Node>,
    /// The way to the leaf that awaits its evaluation: each node, and the edge taken from it.
    path: Vec<(usize, usize)>,
    /// The root's edges that are still in the running, each with its noise.
    candidates: Vec<(usize, f32)>,
    /// Those that are due a simulation before the next halving, the last first.
    due: Vec<usize>,
    simulations: usize,
}

impl Tree {
    /// For a game that is not over. Its root is the first leaf.
    pub fn new(position: Position, settings: Gumbel, rng: Rng) -> Tree {
        let root = Node { position, rewards: Values::default(), value: 0.0, edges: Vec::new() };
        let (path, candidates, due) = Default::default();
        Tree { settings, rng, nodes: vec![root], path, candidates, due, simulations: 0 }
    }

    /// The position that awaits its evaluation, until the search is done.
    pub fn leaf(&self) -> Option<&Position> {
        let last = self.nodes.last()?;
        (last.edges.is_empty() && last.position.outcome().is_none()).then_some(&last.position)
    }

    /// Takes the [`leaf`](Self::leaf)'s logits by action and its values from the mover on, in turn
    /// order, and goes on to the next leaf.
    pub fn evaluate(&mut self, task: &Task, logits: &[f32], values: &[f32]) {
        let leaf = self.nodes.last_mut().expect("there is a root");
        let (mover, players) = (leaf.position.turn(), values.len());
        let edge = |played| {
            let logit = logits[task.encoding.action(mover, played)].max(f32::MIN / 2.0);
            Edge { played, logit, visits: 0, total: 0.0, child: 0 }
        };
        (leaf.edges, leaf.value) =
            (leaf.position.legal_moves().iter().map(edge).collect(), values[0]);
        let mut by_letter = Values::default();
        (0..players).for_each(|n| by_letter[(mover.index() + n) % players] = values[n]);
        self.back_up(by_letter);
        // The end of a game needs no network.
        while self.simulations < self.settings.simulations {
            self.simulations += 1;
            self.descend(task);
            if self.leaf().is_some() {
                return;
            }
            self.back_up(Values::default());
        }
    }

    fn back_up(&mut self, mut values: Values) {
        while let Some((node, edge)) = self.path.pop() {
            let rewards = self.nodes[self.nodes[node].edges[edge].child as usize].rewards;
            values.iter_mut().zip(rewards).for_each(|(value, reward)| *value += reward);
            let Node { position, edges, .. } = &mut self.nodes[node];
            edges[edge].visits += 1;
            edges[edge].total += values[position.turn().index()];
        }
    }

    /// Walks to a new node, or to the end of the game.
    fn descend(&mut self, task: &Task) {
        let (mut node, mut edge) = (0, self.next_root_edge());
        loop {
            self.path.push((node, edge));
            match self.nodes[node].edges[edge].child as usize {
                0 => break,
                child if self.nodes[child].edges.is_empty() => return,
                child => (node, edge) = (child, self.nodes[child].next_edge()),
            }
        }
        self.nodes[node].edges[edge].child = self.nodes.len() as u32;
        let (before, played) = (&self.nodes[node].position, self.nodes[node].edges[edge].played);
        let (position, mut rewards) = (before.after_unchecked(played), [0.0; Player::MAX]);
        task.scoring.pay([before, &position], played, false, &mut rewards);
        let rewards = rewards.map(|reward| reward as f32);
        self.nodes.push(Node { position, rewards, value: 0.0, edges: Vec::new() });
    }

    /// Sequential halving: each round shares its simulations evenly, and then drops the worse half.
    fn next_root_edge(&mut self) -> usize {
        if self.due.is_empty() {
            let Gumbel { simulations, considered, has_noise } = self.settings;
            let first = considered.min(simulations).min(self.nodes[0].edges.len());
            let mut kept = (self.candidates.len() / 2).max(first.min(2));
            if self.candidates.is_empty() {
                let mut noise = || -(-self.rng.f32().max(f32::MIN_POSITIVE).ln()).ln();
                let edges = 0..self.nodes[0].edges.len();
                self.candidates =
                    edges.map(|edge| (edge, if has_noise { noise() } else { 0.0 })).collect();
                kept = first;
            }
            self.rank_candidates();
            self.candidates.truncate(kept);
            let rounds = first.next_power_of_two().ilog2().max(1) as usize;
            let in_turn: Vec<usize> = self.candidates.iter().rev().map(|it| it.0).collect();
            self.due = in_turn.repeat((simulations / (rounds * kept)).max(1));
        }
        self.due.pop().expect("there is a legal move")
    }

    /// The best first.
    fn rank_candidates(&mut self) {
        let logits = self.nodes[0].improved_logits();
        self.candidates.sort_by(|a, b| (logits[b.0] + b.1).total_cmp(&(logits[a.0] + a.1)));
    }

    /// The result, once there is no [`leaf`](Self::leaf).
    pub fn choice(mut self, task: &Task) -> Choice {
        self.rank_candidates();
        let root = &self.nodes[0];
        let action = |edge: &Edge| task.encoding.action(root.position.turn(), edge.played);
        let policy = softmax(root.improved_logits().into_iter());
        Choice {
            action: action(&root.edges[self.candidates[0].0]),
            value: root
                .completed_values()
                .iter()
                .zip(&policy)
                .map(|(value, chance)| value * chance)
                .sum(),
            policy: root.edges.iter().map(action).zip(policy).collect(),
        }
    }
}
