//! A table at a glance, and how its players stand.

use halma_rules::{Action, Cell, CellSet, Player, Position, Shape};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Setup, Status, Table, Uptime};

/// Why a player is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Out {
    Resigned,
    Timeout,
    Deadline,
}

/// All that a list shows of a table. It is stored as JSON, so that lists need replay no games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Digest {
    pub setup: Setup,
    pub status: Status,
    pub version: i64,
    pub position: String,
    pub turn: char,
    pub round: u32,
    pub ply: usize,
    pub last_move: Option<String>,
    pub result: String,
    pub reason: Option<String>,
    pub standings: Vec<Standing>,
    /// When the clocks read as the standings say.
    pub as_of: Uptime,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub left_ms: Option<i64>,
    pub progress: f64,
    pub at_home: usize,
    pub in_goal: usize,
    pub out: Option<Out>,
}

impl Table {
    pub fn digest(&self) -> Digest {
        let (position, rules, outcome) =
            (self.game.position(), self.game.rules(), self.game.outcome());
        let standing = |player| Standing {
            left_ms: self.clocks.left(player),
            progress: progress(position, player),
            at_home: (position.pieces(player) & rules.home(player)).len(),
            in_goal: (position.pieces(player) & rules.goal(player)).len(),
            out: self.exit(player).map(|(_, why)| why),
        };
        let last_move =
            self.game.actions().iter().rfind(|action| matches!(action, Action::Move(_)));
        Digest {
            setup: self.setup.clone(),
            status: self.status,
            version: self.version,
            position: position.to_string(),
            turn: position.turn().letter(),
            round: position.round(),
            ply: self.game.ply(),
            last_move: last_move.map(Action::to_string),
            result: outcome.map_or("*".into(), |outcome| outcome.to_string()),
            reason: outcome.map(|outcome| outcome.reason().to_string()),
            standings: rules.players().map(standing).collect(),
            as_of: self.clocks.as_of(),
        }
    }

    /// After how many actions `player` was out, and why.
    fn exit(&self, player: Player) -> Option<(usize, Out)> {
        let after = self.game.positions().iter().position(|position| !position.is_in(player))?;
        let why = match after.checked_sub(1).map(|last| &self.game.actions()[last]) {
            Some(&Action::Timeout(late)) if late == player => Out::Timeout,
            Some(&Action::Resign(loser)) if loser == player => Out::Resigned,
            Some(_) => Out::Deadline,
            None => Out::Resigned,
        };
        Some((after, why))
    }

    /// Each player's place, from 1: the winner, then all who stayed in, then the last to go out.
    pub fn places(&self) -> Vec<usize> {
        let winner = self.game.outcome().and_then(|outcome| outcome.winner());
        let merit = |player| {
            (winner == Some(player), self.exit(player).map_or(usize::MAX, |(after, _)| after))
        };
        let merits: Vec<_> = self.game.rules().players().map(merit).collect();
        merits.iter().map(|own| 1 + merits.iter().filter(|&other| other > own).count()).collect()
    }
}

/// How much of the way from home to goal `player`'s pieces have covered, from 0 to 1.
pub fn progress(position: &Position, player: Player) -> f64 {
    let (rules, pieces) = (position.rules(), position.pieces(player));
    let (board, home, goal) = (rules.board(), rules.home(player), rules.goal(player));
    // Steps along files and ranks on the square, where that makes the goal the nearest cells.
    let apart = |a: Cell, b: Cell| match (board.shape(), board.coord(a), board.coord(b)) {
        (Shape::Square, a, b) => a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()),
        (Shape::Star, ..) => board.distance(a, b),
    };
    let way = |cells: CellSet, to| f64::from(cells.iter().map(|cell| apart(cell, to)).sum::<u32>());
    match goal.iter().max_by_key(|&cell| way(home, cell) as u32) {
        Some(tip) if !pieces.is_empty() => {
            let share = (way(home, tip) - way(pieces, tip)) / (way(home, tip) - way(goal, tip));
            (share.clamp(0.0, 1.0) * 1000.0).round() / 1000.0
        }
        _ => 0.0,
    }
}
