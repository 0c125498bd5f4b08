//! What a game is worth to each player.

use halma_rules::{Game, Player, Position};

/// 1 for the winning side, -1 for one that has lost or is out, and otherwise 0.
#[inline]
pub fn by_result(position: &Position, player: Player) -> i8 {
    let is_won = position.outcome().is_some_and(|outcome| outcome.winner().is_some());
    if position.has_first_place(player) { is_won.into() } else { -1 }
}

/// With `places=on`: the sides behind less those ahead, as a share of all rivals. It is 0 until the
/// place is settled.
pub fn by_place(game: &Game, player: Player) -> f64 {
    let Some(place) = game.place(player) else { return 0.0 };
    let (rules, ahead) = (game.rules(), place - 1);
    let level = rules.sides().filter(|&side| game.place(side) == Some(place)).count();
    let behind = rules.side_count() - ahead - level;
    (behind as f64 - ahead as f64) / (rules.side_count() - 1) as f64
}

/// The one of those that the rules call for.
pub fn of(game: &Game, player: Player) -> f64 {
    match game.rules().plays_for_places() {
        true => by_place(game, player),
        false => by_result(game.position(), player).into(),
    }
}
