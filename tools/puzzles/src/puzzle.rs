//! A puzzle, and its line in a file.

use std::fmt;

use anyhow::bail;
use clap::ValueEnum;
use halma_rules::{Move, Player, Position, Rules};

const HEADER: &str = "id\tkind\tgrade\tposition\tsolution";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Kind {
    Home,
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

/// Player `a` is to move, and makes all the moves of the solution.
pub struct Puzzle {
    pub kind: Kind,
    pub grade: Grade,
    pub position: Position,
    pub solution: Vec<Move>,
}

impl Puzzle {
    pub fn parse(rules: Rules, line: &str) -> anyhow::Result<Puzzle> {
        let [_, kind, grade, position, solution] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a puzzle has five fields");
        };
        let position = Position::parse(rules, position)?;
        let (mut at, mut moves) = (position, Vec::new());
        for text in solution.split(' ') {
            let played = at.resolve(&text.parse()?)?;
            at = unanswered(&at, played);
            moves.push(played);
        }
        Ok(Puzzle {
            kind: Kind::from_str(kind, false).map_err(anyhow::Error::msg)?,
            grade: Grade::from_str(grade, false).map_err(anyhow::Error::msg)?,
            solution: moves,
            position,
        })
    }

    /// The FNV-1a hash of the task, so that people's progress survives mining again.
    pub fn id(&self) -> u32 {
        let task = format!("{:?} {}", self.kind, self.position);
        task.bytes()
            .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut position, mut moves) = (self.position, Vec::new());
        for &played in &self.solution {
            moves.push(position.action(played).to_string());
            position = unanswered(&position, played);
        }
        let words = format!("{:?}\t{:?}", self.kind, self.grade).to_lowercase();
        write!(f, "{:08x}\t{words}\t{}\t{}", self.id(), self.position, moves.join(" "))
    }
}

/// A file's text: easiest first, with the kinds taking turns.
pub fn file(mut puzzles: Vec<Puzzle>) -> String {
    puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.kind, puzzle.solution.len()));
    let groups = puzzles.chunk_by(|a, b| (a.grade, a.kind) == (b.grade, b.kind));
    let mut ranked: Vec<_> = groups.flat_map(|group| group.iter().enumerate()).collect();
    ranked.sort_by_key(|(rank, puzzle)| (puzzle.grade, *rank, puzzle.kind));
    ranked.iter().fold(format!("{HEADER}\n"), |text, (_, puzzle)| format!("{text}{puzzle}\n"))
}

/// The position after `played`, with player `a` to move again.
pub fn unanswered(position: &Position, played: Move) -> Position {
    position.after_unchecked(played).with_turn(Player::A).expect("player a has pieces")
}

/// Whether a legal move takes at least two jumps.
pub fn is_chain(position: &Position, legal: Move) -> bool {
    position.path(legal).len() > 2
}
