//! What the review makes of one move.

use std::fmt;

use halma_rules::{Move, Position};

use super::Remark;

/// For accuracy, giving away the whole game counts as wasting this many moves.
const MOVES_PER_GAME_LOST: f64 = 4.0;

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
    pub(super) played: Move,
    pub(super) line: Vec<Move>,
    pub(super) loss: f64,
    /// How many moves' worth of lead was given away.
    pub(super) waste: f64,
    pub(super) chance: f64,
    pub(super) remarks: Vec<Remark>,
}

impl Grade {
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
        self.played
    }

    /// The best move, which is the one played if nothing was better.
    pub fn best(&self) -> Move {
        self.line[0]
    }

    /// How play might go on, starting with the [`best`](Self::best) move.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The winning chance given away, from 0 to 1 in thousandths.
    pub fn loss(&self) -> f64 {
        self.loss
    }

    /// The mover's winning chance after the move, from 0 to 1 in thousandths.
    pub fn winning_chance(&self) -> f64 {
        self.chance
    }

    /// The loss, in a word.
    pub fn verdict(&self) -> Verdict {
        match self.loss {
            0.2.. => Verdict::Blunder,
            0.1.. => Verdict::Mistake,
            0.05.. => Verdict::Inaccuracy,
            _ if self.played == self.best() => Verdict::Best,
            _ => Verdict::Good,
        }
    }

    /// Why the best move was better, the weightiest reason first. There is at least one from an
    /// inaccuracy on, and for a move that wasted a whole move's lead.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    pub(super) fn is_notable(&self) -> bool {
        self.verdict() >= Verdict::Inaccuracy || self.waste >= 1.0
    }

    /// From 0 to 1. The loss alone would call every move of a decided game perfect.
    pub(super) fn accuracy(&self) -> f64 {
        (-self.waste.max(MOVES_PER_GAME_LOST * self.loss)).exp()
    }
}

#[cfg(test)]
impl Grade {
    /// A first move that was the best.
    pub(super) fn blank() -> Grade {
        let position = halma_rules::Rules::halma().start();
        let played = position.legal_moves().iter().next().unwrap();
        let (line, remarks) = (vec![played], Vec::new());
        Grade { ply: 0, position, played, line, loss: 0.0, waste: 0.0, chance: 0.5, remarks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verdicts_begin_exactly_at_their_losses() {
        let verdict = |loss| Grade { loss, played: Move::PASS, ..Grade::blank() }.verdict();
        let words = [0.0, 0.049, 0.05, 0.099, 0.1, 0.199, 0.2, 1.0].map(|l| verdict(l).as_str());
        let expected = "good good inaccuracy inaccuracy mistake mistake blunder blunder";
        assert_eq!(words.join(" "), expected);
        assert_eq!(Grade::blank().verdict(), Verdict::Best);
    }
}
