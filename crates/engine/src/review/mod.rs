//! Grading the moves of a game, and saying what was wrong with the bad ones.

mod comparison;
mod explain;
mod grade;
mod home;
mod judge;
mod remark;
mod reviewer;
mod wall;

use halma_rules::{Game, Move, Player};

pub use self::grade::{Grade, Verdict};
pub use self::home::way_home;
pub use self::remark::{Fact, Remark, RemarkKind};
pub use self::reviewer::Reviewer;

const MOST_TURNING_POINTS: usize = 6;
const MOST_LESSONS: usize = 3;

/// A kind of fault that a player made.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lesson<'a> {
    /// What the first remark on each of those moves is about.
    pub kind: RemarkKind,
    /// How many moves they are.
    pub count: usize,
    /// The worst of them.
    pub example: &'a Grade,
}

/// The grades of one game's moves. A [`Reviewer`] makes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    grades: Vec<Grade>,
}

impl Review {
    /// Each turn of `game`: the game as it stood, and the move that was played. Grade them one by
    /// one and collect the grades to show progress, or to share the work among threads.
    pub fn turns(game: &Game) -> impl Iterator<Item = (Game, Move)> + Send + use<> {
        let mut replay = Game::new(*game.start());
        Vec::from(game.actions()).into_iter().filter_map(move |action| {
            let turn = replay.position().resolve(&action).ok().map(|m| (replay.clone(), m));
            replay.apply(&action).expect("a game's actions are legal");
            turn
        })
    }

    /// [`turns`](Self::turns), from the last to the first.
    #[doc(hidden)]
    pub fn turns_backwards(game: &Game) -> impl Iterator<Item = (Game, Move)> + Send + use<> {
        let mut game = game.clone();
        std::iter::from_fn(move || {
            let action = std::iter::from_fn(|| game.undo()).find(|action| action.is_turn())?;
            Some((game.clone(), game.position().resolve(&action).ok()?))
        })
    }

    /// The grades, by ply.
    pub fn grades(&self) -> &[Grade] {
        &self.grades
    }

    /// How well `player` played, from 0 to 100, if they moved at all.
    pub fn accuracy(&self, player: Player) -> Option<f64> {
        let own: Vec<f64> = self.grades_of(player).map(Grade::accuracy).collect();
        (!own.is_empty()).then(|| own.iter().sum::<f64>() / own.len() as f64)
    }

    /// How many of `player`'s moves got `verdict`.
    pub fn count(&self, player: Player, verdict: Verdict) -> usize {
        self.grades_of(player).filter(|grade| grade.verdict() == verdict).count()
    }

    /// The few moves that there is most to learn from, by ply: those that gave away the most
    /// winning chance, and then those that wasted a whole move when it no longer mattered.
    pub fn turning_points(&self) -> Vec<&Grade> {
        worst(self.grades.iter())
    }

    /// The [turning points](Self::turning_points) among `player`'s own moves.
    pub fn turning_points_of(&self, player: Player) -> Vec<&Grade> {
        worst(self.grades_of(player))
    }

    /// The three kinds of fault that cost `player` most, the dearest first. One that only the
    /// engine's opinion explains teaches little, and comes last.
    pub fn lessons(&self, player: Player) -> Vec<Lesson<'_>> {
        let mut lessons: Vec<(f64, Lesson<'_>)> = Vec::new();
        for grade in self.grades_of(player) {
            let Some(kind) = grade.remarks.first().map(Remark::kind) else { continue };
            match lessons.iter_mut().find(|(_, lesson)| lesson.kind == kind) {
                None => lessons.push((grade.weight(), Lesson { kind, count: 1, example: grade })),
                Some((cost, lesson)) => {
                    (*cost, lesson.count) = (*cost + grade.weight(), lesson.count + 1);
                    if grade.weight() > lesson.example.weight() {
                        lesson.example = grade;
                    }
                }
            }
        }
        let is_vague = |lesson: &Lesson<'_>| lesson.kind == RemarkKind::Estimate;
        lessons.sort_by(|a, b| is_vague(&a.1).cmp(&is_vague(&b.1)).then(b.0.total_cmp(&a.0)));
        lessons.into_iter().take(MOST_LESSONS).map(|(_, lesson)| lesson).collect()
    }

    fn grades_of(&self, player: Player) -> impl Iterator<Item = &Grade> {
        self.grades.iter().filter(move |grade| grade.position.turn() == player)
    }
}

fn worst<'a>(grades: impl Iterator<Item = &'a Grade>) -> Vec<&'a Grade> {
    let mut points: Vec<&Grade> = grades.filter(|grade| grade.is_notable()).collect();
    points.sort_by(|a, b| b.verdict().cmp(&a.verdict()).then(b.weight().total_cmp(&a.weight())));
    points.truncate(MOST_TURNING_POINTS);
    points.sort_by_key(|grade| grade.ply);
    points
}

/// The grades may come in any order.
impl FromIterator<Grade> for Review {
    fn from_iter<I: IntoIterator<Item = Grade>>(grades: I) -> Review {
        let mut grades: Vec<Grade> = grades.into_iter().collect();
        grades.sort_by_key(|grade| grade.ply);
        Review { grades }
    }
}

#[cfg(test)]
mod tests {
    use halma_rules::Rules;

    use super::*;

    fn review(losses_and_wastes: &[(f64, f64)]) -> Review {
        let grade = |(ply, &(loss, waste))| Grade { ply, loss, waste, ..Grade::blank() };
        losses_and_wastes.iter().enumerate().rev().map(grade).collect()
    }

    #[test]
    fn turning_points_are_the_worst_moves_in_the_order_played() {
        let plies = |review: Review| review.turning_points().iter().map(|g| g.ply).collect();
        let few: Vec<usize> = plies(review(&[(0.0, 0.0), (0.0, 2.0), (0.04, 0.5), (0.3, 1.0)]));
        assert_eq!(few, [1, 3]);
        let losses = [0.06, 0.5, 0.0, 0.1, 0.2, 0.05, 0.3, 0.4];
        let many: Vec<usize> = plies(review(&losses.map(|loss| (loss, 3.0))));
        assert_eq!(many, [0, 1, 3, 4, 6, 7]);
    }

    #[test]
    fn accuracy_counts_wasted_moves_in_a_decided_game_too() {
        assert_eq!(review(&[(0.0, 0.0)]).accuracy(Player::A), Some(100.0));
        let careless = review(&[(0.0, 0.0), (0.0, 1.0)]);
        assert_eq!(careless.accuracy(Player::A).map(f64::round), Some(68.0));
        assert_eq!(careless.accuracy(Player::B), None);
    }

    #[test]
    fn a_resignation_is_no_turn() {
        let rules: Rules = "chinese-checkers,players=3".parse().unwrap();
        let mut game = Game::new(rules.start());
        for action in ["k3-k5", "resign:b", "m10-l10"] {
            game.apply(&action.parse().unwrap()).unwrap();
        }
        let seen = Review::turns(&game).map(|(before, _)| (before.ply(), before.actions().len()));
        assert_eq!(seen.collect::<Vec<_>>(), [(0, 0), (1, 2)]);
        let mut backwards: Vec<_> = Review::turns_backwards(&game).collect();
        backwards.reverse();
        assert_eq!(backwards, Review::turns(&game).collect::<Vec<_>>());
    }
}
