//! Asking an engine for a move, and checking its answer.

use std::fmt::Write;

use halma_rules::{Action, Game, Position};

use super::fault::{Fault, FaultKind};
use super::limits::{Clock, Limits};

/// A game's `position` line, which grows as the game does.
pub struct History {
    line: String,
    actions: usize,
}

impl History {
    pub fn new(start: &Position) -> History {
        let is_usual = *start == start.rules().start();
        let line =
            if is_usual { "position startpos".into() } else { format!("position fen {start}") };
        History { line, actions: 0 }
    }

    /// The `position` and `go` lines for the player to move.
    pub fn request(&mut self, game: &Game, limits: &[Limits]) -> String {
        for action in &game.actions()[self.actions..] {
            self.line += if self.actions == 0 { " moves " } else { " " };
            let _ = match action {
                Action::Move(path) => write!(self.line, "{}-{}", path[0], path[path.len() - 1]),
                other => write!(self.line, "{other}"),
            };
            self.actions += 1;
        }
        let own = &limits[game.position().turn().index()];
        let mut request = format!("{}\ngo", self.line);
        if let Some(own) = own.clock {
            for (number, other) in (1..).zip(limits) {
                // Engines expect every player's time, so one with no clock borrows the mover's.
                let Clock { time, increment } = other.clock.unwrap_or(own);
                let (time, increment) = (time.as_millis(), increment.as_millis());
                let _ = write!(request, " p{number}time {time} p{number}inc {increment}");
            }
        }
        request.extend(own.fixed().map(|(name, limit)| format!(" {name} {limit}")));
        request + "\n"
    }
}

/// Plays what an engine answered, if that is a legal move or pass.
pub fn play_answer(game: &mut Game, answer: &str) -> Result<Action, Fault> {
    let illegal = |cause: String| FaultKind::Illegal.because(cause);
    let action: Action = answer.parse().map_err(|error| illegal(format!("{error}")))?;
    if !action.is_turn() {
        return Err(illegal(format!("{action} is neither a move nor a pass")));
    }
    game.apply(&action).map_err(|error| illegal(format!("{action}: {error}")))?;
    Ok(action)
}
