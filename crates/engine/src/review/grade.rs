//! What the review makes of one move.

use std::fmt;

use halma_rules::{Game, Move, Position};

use super::Remark;
use super::comparison::Comparison;
use super::explain::explain;
use super::wall::wall_around;
use crate::geometry::Geometry;
use crate::race::has_passed;

/// For accuracy, giving away the whole game counts as wasting this many moves.
const MOVES_PER_GAME_LOST: f64 = 4.0;
const LONGEST_LINE: usize = 8;

/// How good a move was, from the best to the worst. It displays in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing better was found.
    Best,
    /// It gave away less than 0.05 of the winning chance.
    Good,
    /// From 0.05.
    Inaccuracy,
    /// From 0.1.
    Mistake,
    /// From 0.2.
    Blunder,
}

impl Verdict {
    /// The word that the command line and the API use.
    pub fn as_str(self) -> &'static str {
        match self {
            Verdict::Best => "best",
            Verdict::Good => "good",
            Verdict::Inaccuracy => "inaccuracy",
            Verdict::Mistake => "mistake",
            Verdict::Blunder => "blunder",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// One move, beside the best that the review found in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub(super) ply: usize,
    pub(super) position: Position,
    pub(super) lines: Comparison,
    /// For how many plies of the game what is known of the played move has been carried back.
    pub(super) hindsight: u32,
    pub(super) loss: f64,
    /// How many moves' worth of lead was given away.
    pub(super) waste: f64,
    pub(super) remarks: Vec<Remark>,
}

impl Grade {
    pub(super) fn new(game: &Game, mut lines: Comparison, hindsight: u32) -> Grade {
        let position = *game.position();
        lines.best.moves.truncate(LONGEST_LINE);
        lines.played.moves.truncate(LONGEST_LINE);
        let (loss, waste) = (thousandths(lines.loss()), lines.waste(&position));
        let mut grade =
            Grade { ply: game.ply(), position, lines, hindsight, loss, waste, remarks: Vec::new() };
        let is_walled_in = |first| wall_around(&position.after_unchecked(first), position.turn());
        if is_walled_in(grade.played()).is_some() && is_walled_in(grade.best()).is_none() {
            grade.waste = grade.waste.max(1.0);
        }
        if grade.is_notable() {
            let gap = grade.lines.gap().unwrap_or(0.0);
            grade.remarks = explain(&position, &grade.lines.played.moves, grade.line(), gap);
        }
        grade
    }

    /// How many turns came before this one.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The position in which the move was played.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The move that was played.
    pub fn played(&self) -> Move {
        self.lines.played.moves[0]
    }

    /// The best move, which is the one played if nothing was better.
    pub fn best(&self) -> Move {
        self.line()[0]
    }

    /// How play might go on, starting with the [`best`](Self::best) move.
    pub fn line(&self) -> &[Move] {
        &self.lines.best.moves
    }

    /// The winning chance given away, from 0 to 1 in thousandths.
    pub fn loss(&self) -> f64 {
        self.loss
    }

    /// The mover's winning chance after the move, from 0 to 1 in thousandths.
    pub fn winning_chance(&self) -> f64 {
        thousandths(self.lines.played.winning_chance)
    }

    /// The loss, in a word.
    pub fn verdict(&self) -> Verdict {
        match self.loss {
            0.2.. => Verdict::Blunder,
            0.1.. => Verdict::Mistake,
            0.05.. => Verdict::Inaccuracy,
            _ if self.played() == self.best() => Verdict::Best,
            _ => Verdict::Good,
        }
    }

    /// Why the best move was better, the weightiest reason first. There is at least one from an
    /// inaccuracy on, and for a move that wasted a whole move's lead.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Whether the mover had passed all the other players.
    #[doc(hidden)]
    pub fn is_in_race(&self) -> bool {
        let geometries = Geometry::all(self.position.rules());
        has_passed(&self.position, &geometries[self.position.turn().index()])
    }

    pub(super) fn is_notable(&self) -> bool {
        self.verdict() >= Verdict::Inaccuracy || self.waste >= 1.0
    }

    /// How well it was played, from 0 to 100. The loss alone would call every move of a decided
    /// game perfect, so the lead that it wasted counts too.
    pub fn accuracy(&self) -> f64 {
        100.0 * (-self.waste.max(MOVES_PER_GAME_LOST * self.loss)).exp()
    }

    /// How much there is to learn from it. A lost chance counts for far more than a wasted move.
    pub(super) fn weight(&self) -> f64 {
        self.loss + self.waste.min(3.0) / 100.0
    }
}

fn thousandths(share: f64) -> f64 {
    (share * 1000.0).round() / 1000.0
}

#[cfg(test)]
impl Grade {
    /// A first move that was the best.
    pub(super) fn blank() -> Grade {
        let position = halma_rules::Rules::halma().start();
        let played = position.legal_moves().iter().next().unwrap();
        let line =
            crate::Line { moves: vec![played], score: crate::Score::Lead(0), winning_chance: 0.5 };
        Grade::new(&Game::new(position), Comparison::new(line.clone(), line), 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verdicts_begin_exactly_at_their_losses() {
        let mut other = Grade::blank();
        other.lines.played.moves = vec![Move::PASS];
        let verdict = |loss| Grade { loss, ..other.clone() }.verdict();
        let words = [0.0, 0.049, 0.05, 0.099, 0.1, 0.199, 0.2, 1.0].map(|l| verdict(l).as_str());
        let expected = "good good inaccuracy inaccuracy mistake mistake blunder blunder";
        assert_eq!(words.join(" "), expected);
        assert_eq!(Grade::blank().verdict(), Verdict::Best);
    }
}
