//! Playing a draft through, to make a record of it.

use super::draft::{Draft, Tag, Token};
use super::words::Claim;
use super::{NodeId, Orientation, Record, RecordError, extend_comment, tags};
use crate::text::excerpt;
use crate::{Action, Game, Player, Position, Rules};

impl Draft {
    /// The record, with the board seen as written or in another way. The earliest fault is told.
    pub fn build(
        &self,
        assumed: &Position,
        seen: Option<Orientation>,
    ) -> Result<Record, RecordError> {
        let mut game = Game::new(self.start(assumed, seen)?);
        let mut record = Record::empty(game.clone());
        for tag in self.tags.iter().filter(|tag| tags::derived(&tag.name).is_none()) {
            record.set_tag(&tag.name, &tag.value).map_err(|e| RecordError::new(tag.line, e))?;
        }
        let tagged = self.tag("Result").map(read_result).transpose()?;
        let mut last = self.play_tokens(&mut record, &mut game, seen)?;
        self.fault
            .clone()
            .map_or(Ok(()), |fault| Err(fault.after_moves(record.nodes.len() - 1)))?;
        for (claim, line) in tagged.into_iter().chain(self.result) {
            let implied = ending(claim, game.position()).map_err(|e| RecordError::new(line, e))?;
            for action in &implied {
                last =
                    record.play(last, &mut game, action).map_err(|e| RecordError::new(line, e))?;
            }
        }
        record.game = game;
        Ok(record)
    }

    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn start(
        &self,
        assumed: &Position,
        seen: Option<Orientation>,
    ) -> Result<Position, RecordError> {
        let usual = match self.tag("Rules") {
            Some(tag) => {
                tag.value.parse::<Rules>().map_err(|e| RecordError::new(tag.line, e))?.start()
            }
            None => *assumed,
        };
        let Some(tag) = self.tag("Position") else { return Ok(usual) };
        let text = seen.map_or_else(|| tag.value.clone(), |seen| seen.position(&tag.value));
        Position::parse(*usual.rules(), &text).map_err(|error| RecordError::new(tag.line, error))
    }

    /// Leaves `game` at the end of the main line, and gives that node.
    fn play_tokens(
        &self,
        record: &mut Record,
        game: &mut Game,
        seen: Option<Orientation>,
    ) -> Result<NodeId, RecordError> {
        let mut at = NodeId::START;
        // For each open variation: the node that it replaces, and the game's length before that.
        let mut replaced: Vec<(NodeId, usize)> = Vec::new();
        // Some between a variation's bracket and its first move.
        let mut preface: Option<String> = None;
        for token in &self.tokens {
            match token {
                Token::Action { action, mark, line } => {
                    let turned = seen.map(|seen| seen.action(game.rules().board(), action));
                    let played = record.play(at, game, turned.as_ref().unwrap_or(action));
                    at = played.map_err(|error| {
                        let (written, round) =
                            (excerpt(&action.to_string()), game.position().round());
                        // The reason names cells as they are on our board, not as the writer saw them.
                        let reason = seen.map_or(format!(": {error}"), |_| String::new());
                        let cause = format!("{written} is illegal in round {round}{reason}");
                        RecordError::new(*line, cause).after_moves(record.nodes.len() - 1)
                    })?;
                    record.nodes[at.0].mark = *mark;
                    record.nodes[at.0].preface = preface.take().unwrap_or_default();
                }
                Token::Comment(text) => {
                    extend_comment(
                        preface.as_mut().unwrap_or(&mut record.nodes[at.0].comment),
                        text,
                    );
                }
                Token::Open => {
                    game.undo();
                    replaced.push((at, game.actions().len()));
                    at = record.parent(at).expect("a variation follows a move");
                    preface = Some(String::new());
                }
                Token::Close => {
                    let length;
                    (at, length) = replaced.pop().expect("a draft's variations are balanced");
                    while game.actions().len() > length {
                        game.undo();
                    }
                    let action = record.action(at).expect("a variation follows a move");
                    game.apply(action).expect("this was legal before the variation");
                }
            }
        }
        Ok(at)
    }
}

fn read_result(tag: &Tag) -> Result<(Claim, usize), RecordError> {
    Claim::read(&tag.value).map(|claim| (claim, tag.line)).ok_or_else(|| {
        let allowed = "the winner's letter, draw or *, or for two players 1-0, 0-1 or 1/2-1/2";
        let cause = format!("\"{}\" is not a result: write {allowed}", excerpt(&tag.value));
        RecordError::new(tag.line, cause)
    })
}

/// What must still be played for the game to end as claimed.
fn ending(claim: Claim, position: &Position) -> Result<Vec<Action>, String> {
    let winner = match claim {
        Claim::Unfinished => return Ok(Vec::new()),
        Claim::Score(_) if position.rules().player_count() != 2 => {
            return Err(
                "a score is a result for two players: write the winner's letter or draw".into()
            );
        }
        Claim::Score(winner) => winner,
        Claim::Win(winner) => Some(winner),
        Claim::Draw => None,
    };
    let describe = |winner: Option<Player>| match winner {
        Some(winner) => format!("a win for player {winner}"),
        None => "a draw".into(),
    };
    let contradiction = |fact: &str| Err(format!("the result is {}, but {fact}", describe(winner)));
    match (position.outcome(), winner) {
        (Some(outcome), _) if outcome.winner() == winner => Ok(Vec::new()),
        (Some(outcome), _) => {
            let (actual, reason) = (describe(outcome.winner()), outcome.reason());
            contradiction(&format!("that contradicts the game's ending, {actual} ({reason})"))
        }
        (None, None) => Ok(vec![Action::Agreed]),
        (None, Some(winner)) if !position.is_in(winner) => {
            contradiction("that player is not in the game")
        }
        (None, Some(_)) if position.rules().player_count() == 1 => {
            contradiction("solitaire is won only by filling the goal")
        }
        (None, Some(winner)) => {
            let mut losers: Vec<Player> = position.players_in().filter(|&p| p != winner).collect();
            // With the mover last, no turn is skipped, so no new round can end the game otherwise.
            losers.sort_by_key(|&loser| loser == position.turn());
            Ok(losers.into_iter().map(Action::Resign).collect())
        }
    }
}
