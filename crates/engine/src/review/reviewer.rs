//! How long each move is looked at, and what the rest of the game teaches about it.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use halma_rules::{CellSet, Game, Move, Position};

use super::comparison::Comparison;
use super::judge::{Judge, before};
use super::{Grade, Review};
use crate::Engine;
use crate::geometry::Geometry;
use crate::race::has_passed;
use crate::urgency::is_deadline_near;

/// A small table is quick to clear, which every move needs so that it stands alone.
const TABLE_MEGABYTES: usize = 2;
/// A glance has so many times fewer nodes than a look. It settles the moves of a decided game.
const GLANCE: u64 = 8;
/// A move that seems to lose this much gets a second look, so many times as long.
const DOUBTFUL_LOSS: Range<f64> = 0.04..0.4;
const SECOND_LOOK: u64 = 3;
/// A chance that differs this much from the next move's has missed something.
const JUMP: f64 = 0.15;
/// For how many plies at most another move is played out, to see if it fares any better.
const LONGEST_TRIAL: u32 = 7;

/// Grades moves. The same game always gets the same review, on every machine.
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

    /// Sets how many positions a search for the best move looks at, roughly. A doubtful move or
    /// a late one gets more. In a decided game, or with more than two players, each gets fewer.
    pub fn set_nodes(&mut self, nodes: u64) {
        self.nodes = nodes;
    }

    /// Grades every move of a game, from its end, each in the light of those after it.
    pub fn review(&mut self, game: &Game) -> Review {
        self.review_until(game, &Arc::default()).expect("nothing stops it")
    }

    /// [`review`](Self::review), giving `None` soon after another thread sets `stop`.
    pub fn review_until(&mut self, game: &Game, stop: &Arc<AtomicBool>) -> Option<Review> {
        let mut grades: Vec<Grade> = Vec::new();
        for (earlier, played) in Review::turns_backwards(game) {
            let alone = self.grade_until(&earlier, played, stop.clone())?;
            grades.push(self.revise(&earlier, alone, grades.last(), stop.clone())?);
        }
        Some(grades.into_iter().collect())
    }

    /// Grades `played` as the next move of `game`, with no hindsight, unless it is illegal.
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
        if !game.position().legal_moves().contains(played) {
            return None;
        }
        let (mut judge, nodes) = self.judge(game, stop);
        let mut look = |nodes| {
            let best = judge.best(game, &[], nodes)?;
            judge.compare(game, best, played, nodes)
        };
        let mut found = look(nodes / GLANCE)?;
        // A short search is too gloomy about a piece that must still get out of its home.
        let (position, mover) = (game.position(), game.position().turn().index());
        if !found.is_decided()
            || is_deadline_near(position, &Geometry::all(position.rules())[mover])
        {
            found = look(nodes)?;
        }
        if DOUBTFUL_LOSS.contains(&found.loss()) {
            found = judge.compare(game, found.best, played, nodes.saturating_mul(SECOND_LOOK))?;
        }
        Some(Grade::new(game, found, 0))
    }

    /// Brings the `grade` of `game`'s next move into line with the final grade of the move after
    /// it, so that every large swing of the chances belongs to a move. That takes a game for two.
    #[doc(hidden)]
    pub fn revise(
        &mut self,
        game: &Game,
        grade: Grade,
        next: Option<&Grade>,
        stop: Arc<AtomicBool>,
    ) -> Option<Grade> {
        let (position, played) = (game.position(), grade.played());
        let follows = |next: &&Grade| next.position == position.after_unchecked(played);
        let Some(next) = next.filter(follows).filter(|_| position.players_in().count() == 2) else {
            return Some(grade);
        };
        let hindsight = before(played, &next.lines.best);
        let surprise = hindsight.winning_chance - grade.lines.played.winning_chance;
        if surprise.abs() < JUMP {
            return Some(grade);
        }
        // The other move must be seen as far ahead as the one played, or it would get the credit
        // for what only lies beyond the horizon.
        let plies = next.hindsight + 1;
        let (mut judge, nodes) = self.judge(game, stop);
        let others: Vec<Move> = position.legal_moves().iter().filter(|&it| it != played).collect();
        let other = match grade.lines.best {
            best if surprise > 0.0 || others.is_empty() => best,
            _ => {
                let other = judge.best(game, &others, nodes.saturating_mul(2))?;
                judge.play_out(game, other, plies.min(LONGEST_TRIAL), nodes)?
            }
        };
        Some(Grade::new(game, Comparison::new(other, hindsight), plies))
    }

    /// With the nodes of one look.
    fn judge(&mut self, game: &Game, stop: Arc<AtomicBool>) -> (Judge<'_>, u64) {
        let players = game.position().players_in().count().max(2) as u64;
        self.engine.new_game();
        let nodes = self.nodes.saturating_mul(effort(game.position())) / (2 * players);
        (Judge { engine: &mut self.engine, stop }, nodes)
    }
}

/// In quarters of the usual nodes. Near the end a fraction of a move decides the game, and is
/// hard to see until the armies have passed each other. Early faults are large or else harmless.
fn effort(position: &Position) -> u64 {
    let geometry = &Geometry::all(position.rules())[position.turn().index()];
    let ground = |cells: CellSet| cells.iter().map(|cell| geometry.ground(cell)).sum::<i32>();
    let (start, end) = (ground(geometry.home), ground(geometry.goal));
    let is_late = 4 * (geometry.ground_left(position) - end) < start - end;
    if is_late && !has_passed(position, geometry) { 8 } else { 2 }
}

#[cfg(test)]
mod tests {
    use halma_rules::Rules;

    use super::*;
    use crate::{Limits, RemarkKind, Verdict};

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
    fn a_move_that_lets_a_piece_be_walled_in_is_a_blunder() {
        let position = "aaaaa5/aaaa6/aaa7/1a8/a9/4b5/5bb1b1/2b3bbbb/4b1bb2/5b1bba a 44";
        let late = grade("halma", position, "a6-a7");
        assert_eq!((late.verdict(), late.winning_chance()), (Verdict::Blunder, 0.0));
        assert_eq!(
            late.remarks()[0].to_string(),
            "The stone on j1 gets shut in, and cannot leave home by move 50."
        );
        assert_eq!(late.remarks()[0].kind().as_str(), "walled-in");
    }

    #[test]
    fn going_backwards_in_a_lost_game_is_explained() {
        let lost = "4aaa1/4aaa1/2aaaa2/8/7b/6bb/5bbb/3b1bbb a 30";
        let back = grade("halma,size=8", lost, "f6-g5");
        assert_eq!((back.loss(), back.remarks()[0].kind()), (0.0, RemarkKind::Backward));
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
