//! Finding a position in which the player to move must pass.

use halma_rules::{CellSet, Player, Position, Rules};

/// One under these rules, if an army can be walled in at home, or with its last piece elsewhere.
pub fn position(rules: Rules) -> Option<Position> {
    let (home, goal) = (rules.home(Player::A), rules.goal(Player::A));
    let outside = rules.may_end(Player::A) - goal;
    let but_one = |hole| outside.iter().map(move |last| (goal - CellSet::from(hole)) | last.into());
    [home].into_iter().chain(goal.iter().flat_map(but_one)).find_map(|own| walled_in(rules, own))
}

/// The others stand wherever `own` could go, and the rest of their pieces anywhere.
fn walled_in(rules: Rules, own: CellSet) -> Option<Position> {
    let mut wall = CellSet::EMPTY;
    while let Some(open) = rules.moves(Player::A, own, own | wall).iter().find(|it| !it.is_pass()) {
        wall = wall | open.to().into();
    }
    let mut pieces: Vec<_> = own.iter().map(|cell| (cell, Player::A)).collect();
    let mut free = rules.board().all() - own;
    for other in rules.players().skip(1) {
        let allowed = free & rules.may_end(other);
        let cells = (allowed & wall).iter().chain((allowed - wall - rules.goal(other)).iter());
        for cell in cells.take(rules.piece_count()) {
            pieces.push((cell, other));
            free = free - cell.into();
        }
    }
    let position = Position::from_pieces(rules, pieces, Player::A, 1).ok()?;
    (position.outcome().is_none() && position.legal_moves().must_pass()).then_some(position)
}
