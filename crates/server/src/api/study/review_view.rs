//! A review as the API gives it, which is also how it is stored.

use halma_engine::{Grade, Remark, Verdict};
use halma_rules::{Game, Position};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::written;
use crate::api::games::Moment;

/// Why the best move was better.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
struct Reason {
    /// Such as `longer-chain` or `straggler`. More kinds may come.
    kind: String,
    /// A sentence for the player.
    text: String,
    /// The cell or the path that it speaks of.
    cells: Vec<String>,
}

impl Reason {
    fn new(position: &Position, remark: &Remark) -> Reason {
        let name = |&cell| position.rules().board().coord(cell).to_string();
        let cells = remark.cells().iter().map(name).collect();
        Reason { kind: remark.kind().as_str().into(), text: remark.to_string(), cells }
    }
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct GradedMove {
    /// From 0.
    ply: usize,
    /// The move is played in `positions[index]`, and leads to the next.
    index: usize,
    player: char,
    round: u32,
    r#move: String,
    /// The same as `move` if nothing was better.
    best: String,
    /// How play might go on, starting with `best`.
    line: Vec<String>,
    /// The winning chance given away, from 0 to 1.
    loss: f64,
    /// `best`, `good`, `inaccuracy`, `mistake` or `blunder`.
    verdict: String,
    /// The mover's winning chance after the move.
    chance: f64,
    /// The weightiest first.
    reasons: Vec<Reason>,
}

impl GradedMove {
    pub fn new(grade: &Grade, index: usize) -> GradedMove {
        let position = grade.position();
        GradedMove {
            ply: grade.ply(),
            index,
            player: position.turn().letter(),
            round: position.round(),
            r#move: position.action(grade.played()).to_string(),
            best: position.action(grade.best()).to_string(),
            line: written(*position, grade.line()),
            loss: grade.loss(),
            verdict: grade.verdict().to_string(),
            chance: grade.winning_chance(),
            reasons: grade.remarks().iter().map(|remark| Reason::new(position, remark)).collect(),
        }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
struct PlayerReview {
    player: char,
    /// From 0 to 100, or null for a player who never moved.
    #[schema(required)]
    accuracy: Option<f64>,
    inaccuracies: usize,
    mistakes: usize,
    blunders: usize,
}

/// Stored reviews are read as this, so a new field needs a default.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Review {
    id: String,
    rules: String,
    /// The start, then one after each of the game's moves, resignations included.
    positions: Vec<Moment>,
    pub moves: Vec<GradedMove>,
    players: Vec<PlayerReview>,
    /// The plies that there is most to learn from, in order.
    turning_points: Vec<usize>,
}

impl Review {
    pub fn new(
        id: String,
        game: &Game,
        whole: &halma_engine::Review,
        moves: Vec<GradedMove>,
    ) -> Review {
        let players = game.rules().players().map(|player| PlayerReview {
            player: player.letter(),
            accuracy: whole.accuracy(player).map(|accuracy| (accuracy * 10.0).round() / 10.0),
            inaccuracies: whole.count(player, Verdict::Inaccuracy),
            mistakes: whole.count(player, Verdict::Mistake),
            blunders: whole.count(player, Verdict::Blunder),
        });
        Review {
            id,
            rules: game.rules().to_string(),
            positions: game.positions().iter().map(Moment::of).collect(),
            moves,
            players: players.collect(),
            turning_points: whole.turning_points().iter().map(|grade| grade.ply()).collect(),
        }
    }
}
