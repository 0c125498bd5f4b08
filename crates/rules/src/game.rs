//! A game's history: what was played, repetition, and taking back.

use std::collections::HashMap;

use crate::{
    Action, CellSet, IllegalKind, IllegalMove, Move, Outcome, Player, Position, Reason, Rules,
};

/// A start and all that has been played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each action.
    positions: Vec<Position>,
    actions: Vec<Action>,
    ply: usize,
    occurrences: HashMap<([CellSet; Player::MAX], Player), u8>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Game {
        let mut game = Game {
            positions: Vec::new(),
            actions: Vec::new(),
            ply: 0,
            occurrences: HashMap::new(),
        };
        game.enter(start);
        game
    }

    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        self.start().rules()
    }

    /// The first position.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.actions.len()]
    }

    /// The start, then the position after each of [`actions`](Self::actions).
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// All that has been played. Every chain has its landings: as written, or a shortest path.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// How many turns have been played. Passes count; resignations and timeouts do not.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If it is not legal, in which case nothing changes.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.apply(&chosen.written(self.rules().board()))
    }

    /// Plays a written move, a pass, a resignation, a timeout or an agreed draw.
    ///
    /// # Errors
    /// If the rules refuse it, in which case nothing changes.
    pub fn apply(&mut self, action: &Action) -> Result<(), IllegalMove> {
        let mut next = *self.position();
        let mut recorded = None;
        match *action {
            _ if next.outcome().is_some() => return Err(next.refuse(IllegalKind::GameOver)),
            Action::Resign(player) | Action::Timeout(player) if !next.is_in(player) => {
                return Err(next.refuse(IllegalKind::NotPlaying(player)));
            }
            Action::Resign(player) => next.put_out(player, Reason::Resigned),
            Action::Timeout(player) => next.put_out(player, Reason::Timeout),
            Action::Agreed => next.end(None, Reason::Agreed),
            Action::Move(_) | Action::Pass => {
                let legal = next.resolve(action)?;
                if matches!(action, Action::Move(path) if path.len() == 2) {
                    recorded = Some(next.action(legal));
                }
                next.play_unchecked(legal);
                self.ply += 1;
            }
        }
        self.actions.push(recorded.unwrap_or_else(|| action.clone()));
        self.enter(next);
        Ok(())
    }

    /// Takes back the last action and returns it, unless nothing has been played.
    pub fn undo(&mut self) -> Option<Action> {
        let action = self.actions.pop()?;
        let left = self.positions.pop()?;
        self.ply -= usize::from(action.is_turn());
        let counted = left.outcome().is_none_or(|end| end.reason() == Reason::Repetition);
        let key = left.repetition_key();
        if counted && left.counts_for_repetition() {
            match self.occurrences.get_mut(&key) {
                Some(count) if *count > 1 => *count -= 1,
                _ => _ = self.occurrences.remove(&key),
            }
        }
        Some(action)
    }

    fn enter(&mut self, mut position: Position) {
        if position.outcome().is_none() && position.counts_for_repetition() {
            let count = self.occurrences.entry(position.repetition_key()).or_default();
            *count += 1;
            if *count == 3 {
                position.end(None, Reason::Repetition);
            }
        }
        self.positions.push(position);
    }
}
