//! Why a move was worse than the best: stored as a code with arguments, and worded when it is sent.

use halma_engine::{Fact, Remark};
use halma_rules::{Position, Shape};
use halma_table::study::open_place;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::Words;
use crate::faults::shape_word;
use crate::positions::written;

/// What a reason says, without words. `best` and `chain` are moves with their paths, and `rivals`
/// is how many players are racing for other sides. More codes may come.
// Reviews are stored with these, so their names and fields must stay.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum ReasonFact {
    MissedWin { best: String },
    MissedPlace { best: String, place: usize },
    Deadline { pieces: usize, moves_left: usize },
    SlowerFinish { best: String, slow: usize, quick: usize, extra: usize },
    StoppedEarly { stop: String, end: String },
    LongerChain { best: String, jumps: usize, played_jumps: usize },
    Backward { best: String },
    BuiltLadder { chain: String, cell: String, rivals: usize },
    OpenedWay { chain: String, cell: String, rivals: usize },
    MissedBlock { best: String, chain: String, rivals: usize },
    Straggler { best: String, cell: String, gap: u32 },
    MissedLadder { best: String, chain: String },
    Estimate { best: String, moves: f64 },
    WalledIn { cell: String, deadline: u32 },
    MissedWall { best: String, cell: String, deadline: u32 },
    BrokeLadder { chain: String },
    LessGround { best: String, more: u32 },
    LaterChain { chain: String, moves: usize },
    LaterLadder { best: String, chain: String, moves: usize },
    FrontRunner { best: String, cell: String },
    Edge { best: String, cell: String },
}

impl ReasonFact {
    /// `place` is the one that the mover's side is racing for.
    fn of(fact: &Fact, place: usize) -> Option<ReasonFact> {
        fn text(notation: impl ToString) -> String {
            notation.to_string()
        }
        Some(match fact.clone() {
            Fact::MissedWin { best } if place > 1 => Self::MissedPlace { best: text(best), place },
            Fact::MissedWin { best } => Self::MissedWin { best: text(best) },
            Fact::Deadline { pieces, moves_left } => Self::Deadline { pieces, moves_left },
            Fact::SlowerFinish { best, slow, quick } => {
                Self::SlowerFinish { best: text(best), slow, quick, extra: slow - quick }
            }
            Fact::StoppedEarly { stop, end } => {
                Self::StoppedEarly { stop: text(stop), end: text(end) }
            }
            Fact::LongerChain { best, jumps, played_jumps } => {
                Self::LongerChain { best: text(best), jumps, played_jumps }
            }
            Fact::Backward { best } => Self::Backward { best: text(best) },
            Fact::BuiltLadder { chain, cell, rivals } => {
                Self::BuiltLadder { chain: text(chain), cell: text(cell), rivals }
            }
            Fact::OpenedWay { chain, cell, rivals } => {
                Self::OpenedWay { chain: text(chain), cell: text(cell), rivals }
            }
            Fact::MissedBlock { best, chain, rivals } => {
                Self::MissedBlock { best: text(best), chain: text(chain), rivals }
            }
            Fact::Straggler { best, cell, gap } => {
                Self::Straggler { best: text(best), cell: text(cell), gap }
            }
            Fact::MissedLadder { best, chain } => {
                Self::MissedLadder { best: text(best), chain: text(chain) }
            }
            Fact::Estimate { best, tenths } => {
                Self::Estimate { best: text(best), moves: f64::from(tenths) / 10.0 }
            }
            Fact::WalledIn { cell, deadline } => Self::WalledIn { cell: text(cell), deadline },
            Fact::MissedWall { best, cell, deadline } => {
                Self::MissedWall { best: text(best), cell: text(cell), deadline }
            }
            Fact::BrokeLadder { chain } => Self::BrokeLadder { chain: text(chain) },
            Fact::LessGround { best, more } => Self::LessGround { best: text(best), more },
            Fact::LaterChain { chain, moves } => Self::LaterChain { chain: text(chain), moves },
            Fact::LaterLadder { best, chain, moves } => {
                Self::LaterLadder { best: text(best), chain: text(chain), moves }
            }
            Fact::FrontRunner { best, cell } => {
                Self::FrontRunner { best: text(best), cell: text(cell) }
            }
            Fact::Edge { best, cell } => Self::Edge { best: text(best), cell: text(cell) },
            _ => return None,
        })
    }
}

/// Why the best move was better.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Reason {
    /// Such as `longer-chain` or `straggler`. More kinds may come.
    kind: String,
    /// A sentence for the player. It names a move by its first and last cells.
    text: String,
    /// The cell or the path that it speaks of.
    cells: Vec<String>,
    /// Null in reviews that release 0.1.0 made, which have only their English `text`.
    #[schema(required)]
    fact: Option<ReasonFact>,
    /// Moves that show it, of every player in turn. The first is the one played, or the best.
    #[serde(default)]
    #[schema(required)]
    line: Vec<String>,
    /// One after each move of `line`.
    #[serde(default)]
    #[schema(required)]
    positions: Vec<String>,
}

impl Reason {
    /// As it is stored, with no `text`.
    pub fn new(position: &Position, remark: &Remark) -> Option<Reason> {
        let name = |&cell| position.rules().board().coord(cell).to_string();
        let positions = remark.line().iter().scan(*position, |now, &played| {
            now.play_unchecked(played);
            Some(now.to_string())
        });
        Some(Reason {
            kind: remark.kind().as_str().into(),
            text: String::new(),
            cells: remark.cells().iter().map(name).collect(),
            fact: Some(ReasonFact::of(remark.fact(), open_place(position))?),
            line: written(*position, remark.line()),
            positions: positions.collect(),
        })
    }

    pub fn word(&mut self, words: &dyn Words, shape: Shape) {
        if let Some(fact) = &self.fact {
            let mut arguments = json!(fact);
            arguments["shape"] = json!(shape_word(shape));
            // The pages' lists have no room for paths, and a move must read the same everywhere.
            for name in ["best", "chain"] {
                let cells: Vec<_> = arguments[name].as_str().unwrap_or("").split('-').collect();
                if let [from, .., to] = cells[..] {
                    arguments[name] = json!(format!("{from}-{to}"));
                }
            }
            self.text = words.say_coded("reason", arguments);
        }
    }
}
