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

        let gap = gap(pair.best.score, pair.played.score);
        // Letting a forced win go, or losing at once without need, costs at least a move.
        let least_waste = match (pair.best.score, pair.played.score) {
            (Score::Win(_), _) | (Score::Lead(_), Score::Loss(1)) => 1.0,
            _ => 0.0,
        };
        let mut grade = Grade {
            ply: game.ply(),
            position,
            played,
            line: pair.best.moves.iter().copied().take(LONGEST_LINE).collect(),
            loss: thousandths(pair.loss()),
            waste: gap.unwrap_or(least_waste),
            chance: thousandths(pair.played.winning_chance),
            remarks: Vec::new(),
        };
        if stop.load(Ordering::Relaxed) {
            return None;
        } else if grade.is_notable() {
            grade.remarks = explain(&position, played, grade.best(), gap.unwrap_or(0.0));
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
        // When all is lost every move scores alike, which makes none of them the best.
        let is_better = match (best.score, played.score) {
            (Score::Loss(later), Score::Loss(sooner)) => later >= sooner,
            (best, played) => rank(best) > rank(played),
        };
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

/// How many moves' worth of lead lie between two scores, if they can be compared.
fn gap(best: Score, played: Score) -> Option<f64> {
    match (best, played) {
        (Score::Lead(best), Score::Lead(played)) => {
            Some(f64::from(best - played) / f64::from(MOVE))
        }
        (Score::Win(sooner), Score::Win(later)) => Some(f64::from(later - sooner)),
        _ => None,
    }
}

fn thousandths(share: f64) -> f64 {
    (share * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use halma_rules::{Position, Rules};

    use super::*;
    use crate::{RemarkKind, Verdict};

    fn grade(rules: &str, position: &str, played: &str) -> Grade {
        let position = Position::parse(rules.parse().unwrap(), position).unwrap();
        let played = position.resolve(&played.parse().unwrap()).unwrap();
        Reviewer::new().grade(&Game::new(position), played).unwrap()
    }

    #[test]
    fn a_slow_finish_is_explained_even_when_it_loses_nothing() {
        let slow = grade("halma,size=8,players=1", "aaaa4/aaa5/aa6/8/8/a7/8/8 a 1", "a3-a2");
        assert_eq!((slow.loss(), slow.verdict()), (0.0, Verdict::Good));
        assert_eq!(slow.remarks()[0].kind(), RemarkKind::SlowerFinish);
    }

    #[test]
    fn going_home_after_the_deadline_is_graded_though_the_engine_never_considers_it() {
        let late = grade(
            "halma,size=8,deadline=5",
            "4aaa1/4aaa1/2aaa3/8/6ab/2bbb3/1bbb4/1bbb4 a 9",
            "g4-h3",
        );
        assert_eq!((late.winning_chance(), late.remarks()[0].kind()), (0.0, RemarkKind::Deadline));
    }

    #[test]
    fn a_search_keeps_to_the_moves_that_it_is_given() {
        for rules in ["halma", "halma,players=1", "chinese-checkers,players=3"] {
            let game = Game::new(rules.parse::<Rules>().unwrap().start());
            let mut engine = Engine::new();
            for only in game.position().legal_moves().iter() {
                let limits = Limits::new().nodes(500).among([only, Move::PASS]);
                assert_eq!(engine.search(&game, &limits).best(), Some(only), "{rules}");
            }
        }
    }

    #[test]
    fn an_illegal_move_or_a_stopped_search_gets_no_grade() {
        let (game, mut reviewer) = (Game::new(Rules::halma().start()), Reviewer::new());
        assert_eq!(reviewer.grade(&game, Move::PASS), None);
        let legal = game.position().legal_moves().iter().next().unwrap();
        assert_eq!(reviewer.grade_until(&game, legal, Arc::new(true.into())), None);
    }
}
