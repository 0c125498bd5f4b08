//! Weighing a move against the best one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use halma_rules::{Game, Move};

use super::explain::explain;
use super::{Grade, Review};
use crate::score::MOVE;
use crate::{Engine, Limits, Line, Score};

/// A small table is quick to clear, which every move needs so that it stands alone.
const TABLE_MEGABYTES: usize = 2;
/// A move that seems to lose this much gets a second, longer look.
const SUSPICIOUS_LOSS: f64 = 0.04;
const SECOND_LOOK: u64 = 3;
const LONGEST_LINE: usize = 8;

/// Grades moves. The same move in the same game always gets the same grade, on every machine.
///
/// ```
/// use halma_engine::Reviewer;
/// use halma_rules::Record;
///
/// let record: Record = "1. j2-h4 a9-c7".parse()?;
/// for grade in Reviewer::new().review(record.game()).grades() {
///     println!("{}: {}", grade.position().action(grade.played()), grade.verdict());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Reviewer {
    engine: Engine,
    nodes: u64,
}

impl Default for Reviewer {
    fn default() -> Reviewer {
        Reviewer::new()
    }
}

impl Reviewer {
    /// The nodes of a new reviewer.
    pub const DEFAULT_NODES: u64 = 150_000;

    /// A reviewer that uses one thread.
    pub fn new() -> Reviewer {
        let mut engine = Engine::new();
        engine.set_seed(0);
        engine.set_table_size(TABLE_MEGABYTES);
        Reviewer { engine, nodes: Reviewer::DEFAULT_NODES }
    }

    /// Sets how many positions the first search of a move looks at. A doubtful move gets several
    /// times as many, and with more than two players each gets fewer.
    pub fn set_nodes(&mut self, nodes: u64) {
        self.nodes = nodes;
    }

    /// Grades every move of a game.
    pub fn review(&mut self, game: &Game) -> Review {
        Review::turns(game).filter_map(|(before, played)| self.grade(&before, played)).collect()
    }

    /// Grades `played` as the next move of `game`, unless it is illegal.
    pub fn grade(&mut self, game: &Game, played: Move) -> Option<Grade> {
        self.grade_until(game, played, Arc::default())
    }

    /// [`grade`](Self::grade), giving `None` soon after another thread sets `stop`.
    pub fn grade_until(
        &mut self,
        game: &Game,
        played: Move,
        stop: Arc<AtomicBool>,
    ) -> Option<Grade> {
        let position = *game.position();
        if !position.legal_moves().contains(played) {
            return None;
        }
        let nodes = self.nodes.saturating_mul(2) / position.players_in().count().max(2) as u64;
        let limits = |times| Limits::new().nodes(nodes.saturating_mul(times)).stop(stop.clone());
        self.engine.new_game();
        let best = self.search(game, limits(1), 1).into_iter().next()?;
        let mut pair = self.compare(game, best, played, limits(1))?;
        if pair.loss() >= SUSPICIOUS_LOSS {
            pair = self.compare(game, pair.best, played, limits(SECOND_LOOK))?;
        }

        let mut grade = Grade {
            ply: game.ply(),
            position,
            played,
            line: pair.best.moves.iter().copied().take(LONGEST_LINE).collect(),
            loss: thousandths(pair.loss()),
            waste: waste(pair.best.score, pair.played.score),
            chance: thousandths(pair.played.winning_chance),
            remarks: Vec::new(),
        };
        if stop.load(Ordering::Relaxed) {
            return None;
        } else if grade.is_notable() {
            grade.remarks = explain(&position, played, grade.best(), grade.waste);
        }
        Some(grade)
    }

    fn search(&mut self, game: &Game, limits: Limits, lines: usize) -> Vec<Line> {
        self.engine.set_lines(lines);
        self.engine.search(game, &limits).lines
    }

    /// Values both moves in the same position and equally deep, since scores swing from one ply to
    /// the next.
    fn compare(&mut self, game: &Game, best: Line, played: Move, limits: Limits) -> Option<Pair> {
        let moves = [best.moves[0], played];
        if moves[0] == played {
            return Some(Pair { played: best.clone(), best });
        }
        // A crowd's search would hardly look at the worse of two moves.
        let is_crowd = game.position().players_in().count() > 2;
        let together =
            if is_crowd { vec![] } else { self.search(game, limits.clone().among(moves), 2) };
        let [best, played] = moves.map(|first| {
            let found = together.iter().find(|line| line.moves[0] == first).cloned();
            found.or_else(|| self.search(game, limits.clone().among([first]), 1).pop())
        });
        let (best, played) = (best?, played?);
        let is_better = rank(best.score) > rank(played.score);
        Some(Pair { best: if is_better { best } else { played.clone() }, played })
    }
}

struct Pair {
    best: Line,
    played: Line,
}

impl Pair {
    fn loss(&self) -> f64 {
        (self.best.winning_chance - self.played.winning_chance).max(0.0)
    }
}

fn rank(score: Score) -> (i32, i32) {
    match score {
        Score::Loss(moves) => (-1, moves as i32),
        Score::Lead(lead) => (0, lead),
        Score::Win(moves) => (1, -(moves as i32)),
    }
}

/// How many moves' worth of lead lie between two scores, as far as they can be compared.
fn waste(best: Score, played: Score) -> f64 {
    match (best, played) {
        (Score::Lead(best), Score::Lead(played)) => f64::from(best - played) / f64::from(MOVE),
        (Score::Win(sooner), Score::Win(later)) => f64::from(later - sooner),
        (Score::Win(1), _) => 1.0,
        _ => 0.0,
    }
}

fn thousandths(share: f64) -> f64 {
    (share * 1000.0).round() / 1000.0
}
