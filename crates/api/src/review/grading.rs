//! Making a review a move at a time, so that a thread can do other work between.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use halma_engine::{Grade, Reviewer};
use halma_rules::{Game, Move};

use super::{Review, ReviewEvent};

pub struct Grading {
    reviewer: Reviewer,
    turns: Box<dyn Iterator<Item = (Game, Move)> + Send>,
    /// From the game's end.
    grades: Vec<Grade>,
}

impl Grading {
    pub fn new(reviewer: Reviewer, game: &Game) -> Grading {
        let turns = Box::new(halma_engine::Review::turns_backwards(game));
        Grading { reviewer, turns, grades: Vec::new() }
    }

    /// Grades one more of the game's plies, unless it is stopped.
    pub fn step(mut self, stop: Arc<AtomicBool>) -> Option<Grading> {
        let (before, played) = self.turns.next()?;
        let alone = self.reviewer.grade_until(&before, played, stop.clone())?;
        let grade = self.reviewer.revise(&before, alone, self.grades.last(), stop)?;
        self.grades.push(grade);
        Some(self)
    }

    pub fn progress(&self) -> ReviewEvent {
        ReviewEvent::Ping { graded: Some(self.grades.len()) }
    }

    pub fn finish(self, id: String, game: &Game) -> Review {
        Review::new(id, game, &self.grades.into_iter().collect())
    }
}
