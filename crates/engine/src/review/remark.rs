//! One reason why a move was worse than another.

use std::fmt;

use halma_rules::{Action, Cell, Coord, Move, Shape};

/// What a [`Remark`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RemarkKind {
    /// The best move won at once.
    MissedWin,
    /// The move made it impossible to clear the home by the deadline.
    Deadline,
    /// The proven way home became longer.
    SlowerFinish,
    /// The best move was the same chain, taken further.
    StoppedEarly,
    /// The best move was a chain of more jumps that gained more ground.
    LongerChain,
    /// The move lost ground, and the best one gained some.
    Backward,
    /// The next player can now jump over the moved piece in a better chain.
    BuiltLadder,
    /// The next player can now land where the piece stood, in a better chain.
    OpenedWay,
    /// The best move would have stopped the next player's best chain.
    MissedBlock,
    /// The move left a piece far behind that the best one brought on.
    Straggler,
    /// The best move prepared a better chain for the mover's next turn.
    MissedLadder,
    /// None of the others applies, so this only gives the engine's opinion.
    Estimate,
    /// A piece can now be kept at home until the deadline.
    WalledIn,
    /// The best move would have kept a rival's piece at home until the deadline.
    MissedWall,
    /// The move spoiled the mover's own best chain, which the best move kept.
    BrokeLadder,
    /// The best move gained more ground.
    LessGround,
    /// The expected line gives a rival a long chain, some moves later.
    LaterChain,
    /// The best line gives the mover a long chain, some moves later.
    LaterLadder,
    /// The move took a piece that was well ahead, and the best move one from the rear.
    FrontRunner,
    /// The move went towards the edge of the board, and the best move did not.
    Edge,
}

impl RemarkKind {
    /// The word that the command line and the API use, such as `longer-chain`.
    pub fn as_str(self) -> &'static str {
        match self {
            RemarkKind::MissedWin => "missed-win",
            RemarkKind::Deadline => "deadline",
            RemarkKind::SlowerFinish => "slower-finish",
            RemarkKind::StoppedEarly => "stopped-early",
            RemarkKind::LongerChain => "longer-chain",
            RemarkKind::Backward => "backward",
            RemarkKind::BuiltLadder => "built-ladder",
            RemarkKind::OpenedWay => "opened-way",
            RemarkKind::MissedBlock => "missed-block",
            RemarkKind::Straggler => "straggler",
            RemarkKind::MissedLadder => "missed-ladder",
            RemarkKind::Estimate => "estimate",
            RemarkKind::WalledIn => "walled-in",
            RemarkKind::MissedWall => "missed-wall",
            RemarkKind::BrokeLadder => "broke-ladder",
            RemarkKind::LessGround => "less-ground",
            RemarkKind::LaterChain => "later-chain",
            RemarkKind::LaterLadder => "later-ladder",
            RemarkKind::FrontRunner => "front-runner",
            RemarkKind::Edge => "edge",
        }
    }
}

/// What a [`Remark`] says, as values that can be put into any words. Each variant is described by
/// the [`RemarkKind`] of the same name. `best` is the best move, with every landing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the kinds document the variants")]
pub enum Fact {
    MissedWin {
        best: Action,
    },
    /// So many `pieces` are left at home, with `moves_left` before the deadline.
    Deadline {
        pieces: usize,
        moves_left: usize,
    },
    /// The moves needed to get home: `slow` as played, and `quick` with the best move.
    SlowerFinish {
        best: Action,
        slow: usize,
        quick: usize,
    },
    StoppedEarly {
        stop: Coord,
        end: Coord,
    },
    /// `played_jumps` is 0 if a step was played.
    LongerChain {
        best: Action,
        jumps: usize,
        played_jumps: usize,
    },
    Backward {
        best: Action,
    },
    /// The next player's `chain` jumps the piece on `cell`. `rivals` are the others still in.
    BuiltLadder {
        chain: Action,
        cell: Coord,
        rivals: usize,
    },
    /// The next player's `chain` lands on `cell`.
    OpenedWay {
        chain: Action,
        cell: Coord,
        rivals: usize,
    },
    MissedBlock {
        best: Action,
        chain: Action,
        rivals: usize,
    },
    /// The piece on `cell` is `gap` steps from the nearest of its own.
    Straggler {
        best: Action,
        cell: Coord,
        gap: u32,
    },
    MissedLadder {
        best: Action,
        chain: Action,
    },
    /// The best move is better by so many `tenths` of a move, which may be 0.
    Estimate {
        best: Action,
        tenths: u32,
    },
    /// The piece on `cell` cannot leave by the round `deadline`.
    WalledIn {
        cell: Coord,
        deadline: u32,
    },
    MissedWall {
        best: Action,
        cell: Coord,
        deadline: u32,
    },
    BrokeLadder {
        chain: Action,
    },
    /// The best move gains `more` ground: ranks on the star, and files plus ranks on the square.
    LessGround {
        best: Action,
        more: u32,
    },
    /// The `chain` comes so many of the mover's `moves` later.
    LaterChain {
        chain: Action,
        moves: usize,
    },
    LaterLadder {
        best: Action,
        chain: Action,
        moves: usize,
    },
    /// The piece on `cell` was the one to bring on.
    FrontRunner {
        best: Action,
        cell: Coord,
    },
    Edge {
        best: Action,
        cell: Coord,
    },
}

/// A fact about the position that tells against a move. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub(super) fact: Fact,
    pub(super) shape: Shape,
    pub(super) cells: Vec<Cell>,
    pub(super) line: Vec<Move>,
}

impl Remark {
    /// What it is about.
    pub fn kind(&self) -> RemarkKind {
        match self.fact {
            Fact::MissedWin { .. } => RemarkKind::MissedWin,
            Fact::Deadline { .. } => RemarkKind::Deadline,
            Fact::SlowerFinish { .. } => RemarkKind::SlowerFinish,
            Fact::StoppedEarly { .. } => RemarkKind::StoppedEarly,
            Fact::LongerChain { .. } => RemarkKind::LongerChain,
            Fact::Backward { .. } => RemarkKind::Backward,
            Fact::BuiltLadder { .. } => RemarkKind::BuiltLadder,
            Fact::OpenedWay { .. } => RemarkKind::OpenedWay,
            Fact::MissedBlock { .. } => RemarkKind::MissedBlock,
            Fact::Straggler { .. } => RemarkKind::Straggler,
            Fact::MissedLadder { .. } => RemarkKind::MissedLadder,
            Fact::Estimate { .. } => RemarkKind::Estimate,
            Fact::WalledIn { .. } => RemarkKind::WalledIn,
            Fact::MissedWall { .. } => RemarkKind::MissedWall,
            Fact::BrokeLadder { .. } => RemarkKind::BrokeLadder,
            Fact::LessGround { .. } => RemarkKind::LessGround,
            Fact::LaterChain { .. } => RemarkKind::LaterChain,
            Fact::LaterLadder { .. } => RemarkKind::LaterLadder,
            Fact::FrontRunner { .. } => RemarkKind::FrontRunner,
            Fact::Edge { .. } => RemarkKind::Edge,
        }
    }

    /// What it says, without words.
    pub fn fact(&self) -> &Fact {
        &self.fact
    }

    /// The cell or the path that it speaks of, if any.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Moves that show it, of every player in turn, from the played move or from the best.
    pub fn line(&self) -> &[Move] {
        &self.line
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piece = if self.shape == Shape::Star { "peg" } else { "stone" };
        let who = |rivals: &usize| if *rivals == 1 { "the opponent" } else { "the next player" };
        match &self.fact {
            Fact::MissedWin { best } => write!(f, "{best} would have won at once."),
            Fact::Deadline { pieces, moves_left: 0 } => {
                write!(f, "This leaves {} at home at the deadline.", count(*pieces, piece))
            }
            Fact::Deadline { pieces, moves_left } => {
                let (pieces, moves) = (count(*pieces, piece), count(*moves_left, "move"));
                write!(f, "This leaves {pieces} at home, with only {moves} before the deadline.")
            }
            Fact::SlowerFinish { best, slow, quick } => write!(
                f,
                "This finish takes {} more: home in {slow}, but in {quick} with {best}.",
                count(slow - quick, "move")
            ),
            Fact::StoppedEarly { stop, end } => {
                write!(f, "The chain could have gone on from {stop} to {end}.")
            }
            Fact::LongerChain { best, jumps, played_jumps } => {
                let chain = if *played_jumps > 0 { "A longer chain" } else { "A chain" };
                write!(f, "{chain} was there: {best} makes {jumps} jumps and gains more ground.")
            }
            Fact::Backward { best } => write!(f, "This goes backwards, while {best} gains ground."),
            Fact::BuiltLadder { chain, cell, rivals } => {
                let who = who(rivals);
                write!(f, "This built {who} a ladder: {chain} jumps the {piece} on {cell}.")
            }
            Fact::OpenedWay { chain, cell, rivals } => {
                write!(f, "Leaving {cell} opened the way for {}'s {chain}.", who(rivals))
            }
            Fact::MissedBlock { best, chain, rivals } => {
                write!(f, "{best} would have stopped {}'s chain {chain}.", who(rivals))
            }
            Fact::Straggler { best, cell, gap } => write!(
                f,
                "This left a straggler: the last {piece}, on {cell}, is {gap} steps from the \
                 nearest of its own. {best} brings it on."
            ),
            Fact::MissedLadder { best, chain } => {
                write!(f, "{best} would have prepared the chain {chain}.")
            }
            Fact::Estimate { best, tenths: 0 } => write!(f, "The engine prefers {best}."),
            Fact::Estimate { best, tenths } => {
                let moves = f64::from(*tenths) / 10.0;
                write!(f, "The engine rates {best} about {moves:.1} moves better.")
            }
            Fact::WalledIn { cell, deadline } => write!(
                f,
                "The {piece} on {cell} gets shut in, and cannot leave home by move {deadline}."
            ),
            Fact::MissedWall { best, cell, deadline } => write!(
                f,
                "{best} would have kept the {piece} on {cell} at home past move {deadline}, and won."
            ),
            Fact::BrokeLadder { chain } => {
                write!(f, "This spoils the chain {chain}, which was ready to play.")
            }
            Fact::LessGround { best, more } => {
                write!(f, "{best} gets {} further towards the goal.", count(*more as usize, "row"))
            }
            Fact::LaterChain { chain, moves } => {
                write!(
                    f,
                    "This allows the chain {chain} in reply, within {}.",
                    count(*moves, "move")
                )
            }
            Fact::LaterLadder { best, chain, moves } => {
                write!(f, "{best} leads to the chain {chain}, {} later.", count(*moves, "move"))
            }
            Fact::FrontRunner { best, cell } => write!(
                f,
                "This {piece} was well ahead already. {best} brings on the one on {cell}, from the rear."
            ),
            Fact::Edge { best, cell } => write!(
                f,
                "{cell} is out towards the edge, with less to jump over. {best} stays nearer the middle."
            ),
        }
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
