//! The opening explorer: what has been played from a position, in any order of moves and on either
//! side of the mirror.

use std::collections::{BTreeMap, HashSet};

use halma_rules::{Game, Move, Player, Position, Symmetry, mix};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::Result;
use crate::read::read_start;

/// What a win is worth. Any number of sides can share it evenly in a draw. It is stored.
pub const WIN_POINTS: i64 = 60;

/// Of a position and its mirror image, the one under which both are counted.
pub struct Canonical {
    /// It follows from the rules, the pieces and the turn. It is stored, so it must stay.
    pub key: i64,
    /// It leads from either position to the other, or changes nothing.
    symmetry: &'static Symmetry,
}

impl Canonical {
    pub fn of(position: &Position) -> Canonical {
        let keyed = |symmetry| Canonical { key: key(position, symmetry), symmetry };
        let images = position.rules().symmetries_in_place().map(keyed);
        images.min_by_key(|image| image.key).expect("one symmetry changes nothing")
    }

    /// A move of the position as it is in the canonical one, or the other way round.
    pub fn translate(&self, played: Move) -> Move {
        image(self.symmetry, played)
    }
}

fn image(symmetry: &Symmetry, played: Move) -> Move {
    match played.is_pass() {
        true => played,
        false => Move::new(symmetry.cell(played.from()), symmetry.cell(played.to())),
    }
}

fn key(position: &Position, symmetry: &Symmetry) -> i64 {
    let rules = position.rules();
    let owners = rules.board().cells().map(|cell| position.owner(symmetry.cell(cell)));
    let letters = owners.chain([Some(position.turn())]).map(|it| it.map_or('.', Player::letter));
    rules.to_string().chars().chain(letters).fold(0, |key, letter| mix(key ^ letter as u64)) as i64
}

/// One turn of a game, in the canonical position.
pub struct Turn {
    pub key: i64,
    pub played: Move,
    /// The mover's, once the game has ended.
    pub points: Option<i64>,
}

/// The turns of a game. A position that comes again counts the first time.
pub fn turns(game: &Game) -> impl Iterator<Item = Turn> {
    let mut seen = HashSet::new();
    game.positions().iter().zip(game.actions()).filter_map(move |(position, action)| {
        let (played, canonical) = (position.resolve(action).ok()?, Canonical::of(position));
        seen.insert(canonical.key).then(|| Turn {
            key: canonical.key,
            played: canonical.translate(played),
            points: points(game, position.turn()),
        })
    })
}

/// What a game that has ended is worth to `player`. Sides that share first place share the win.
pub fn points(game: &Game, player: Player) -> Option<i64> {
    game.outcome()?;
    let is_first = |&player: &Player| game.place(player) == Some(1);
    let sharing = game.rules().sides().filter(is_first).count().max(1) as i64;
    Some(if is_first(&player) { WIN_POINTS / sharing } else { 0 })
}

/// The games in which one move was played.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: i64,
    pub ended: i64,
    pub points: i64,
}

impl Tally {
    pub fn of_game(points: Option<i64>) -> Tally {
        Tally { games: 1, ended: points.is_some().into(), points: points.unwrap_or(0) }
    }

    pub fn add(&mut self, other: Tally) {
        self.games += other.games;
        self.ended += other.ended;
        self.points += other.points;
    }

    /// From 0 to 1 in thousandths, if any game has ended.
    pub fn score(self) -> Option<f64> {
        let share = self.points as f64 / (WIN_POINTS * self.ended) as f64;
        (self.ended > 0).then(|| (1000.0 * share).round() / 1000.0)
    }
}

#[derive(Serialize, ToSchema)]
pub struct ExploredMove {
    /// With its path.
    pub r#move: String,
    pub games: i64,
    /// The mover's, from 0 to 1. It is null if none of those games has ended.
    #[schema(required)]
    pub score: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct Explored {
    /// How many went on from the position.
    pub games: i64,
    /// The most played first.
    pub moves: Vec<ExploredMove>,
}

impl Explored {
    /// The moves of `tallies` are those of the canonical position. In a position that is its own
    /// mirror image, a move and its image are one, under the name that was played more.
    pub fn new(position: &Position, tallies: impl IntoIterator<Item = (Move, Tally)>) -> Explored {
        let (canonical, mut by_move) = (Canonical::of(position), BTreeMap::new());
        for (played, tally) in tallies {
            let played = canonical.translate(played);
            if position.legal_moves().contains(played) {
                let name = position.action(played).to_string();
                by_move.entry(name).or_insert((played, Tally::default())).1.add(tally);
            }
        }
        let mut named: Vec<_> = by_move.into_iter().collect();
        named.sort_by_key(|(_, (_, tally))| -tally.games);
        let mut merged: Vec<(String, Move, Tally)> = Vec::new();
        for (name, (played, tally)) in named {
            match merged.iter_mut().find(|known| are_twins(position, known.1, played)) {
                Some(twin) => twin.2.add(tally),
                None => merged.push((name, played, tally)),
            }
        }
        merged.sort_by_key(|(.., tally)| -tally.games);
        let listed = |(r#move, _, tally): (_, _, Tally)| ExploredMove {
            r#move,
            games: tally.games,
            score: tally.score(),
        };
        let moves: Vec<_> = merged.into_iter().map(listed).collect();
        Explored { games: moves.iter().map(|it| it.games).sum(), moves }
    }
}

/// Whether two moves lead to one position, or to mirror images.
fn are_twins(position: &Position, one: Move, other: Move) -> bool {
    let [one, other] = [one, other].map(|it| Canonical::of(&position.after_unchecked(it)).key);
    one == other
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub struct BookQuery {
    /// A rules string. The default is `halma`.
    rules: Option<String>,
    /// The default is the start.
    position: Option<String>,
}

impl BookQuery {
    pub fn position(&self) -> Result<Position> {
        read_start(self.rules.as_deref(), self.position.as_deref())
    }
}

#[derive(Serialize, ToSchema)]
struct BookMove {
    /// With its path.
    r#move: String,
    /// The mover's lead after it, in moves.
    lead: f64,
}

#[derive(Serialize, ToSchema)]
pub struct Book {
    /// The best first. There are none if the book does not have the position.
    moves: Vec<BookMove>,
}

impl Book {
    pub fn of(position: &Position) -> Book {
        let (mut known, mut moves) = (halma_engine::book_moves(position), Vec::new());
        known.sort_by_key(|&(_, lead)| -lead);
        for (index, &(played, lead)) in known.iter().enumerate() {
            if !known[..index].iter().any(|earlier| are_twins(position, earlier.0, played)) {
                let r#move = position.action(played).to_string();
                moves.push(BookMove { r#move, lead: f64::from(lead) / 100.0 });
            }
        }
        Book { moves }
    }
}

/// `player`'s first moves from the usual start, in whichever mirror image is first by name.
pub(crate) fn opening(game: &Game, player: Player, length: usize) -> Option<String> {
    let turns = game.positions().iter().zip(game.actions()).filter(|it| it.0.turn() == player);
    let own: Vec<Move> =
        turns.map_while(|(position, action)| position.resolve(action).ok()).take(length).collect();
    let write = |symmetry| {
        let name = |&played| image(symmetry, played).written(game.rules().board()).to_string();
        own.iter().map(name).collect::<Vec<_>>().join(" ")
    };
    let is_usual = own.len() == length && *game.start() == game.rules().start();
    game.rules().symmetries_in_place().map(write).min().filter(|_| is_usual)
}

#[cfg(test)]
mod tests {
    use halma_rules::Rules;

    use super::*;

    #[test]
    fn keys_are_stored_and_so_never_change() {
        let keys = [Rules::halma(), Rules::chinese_checkers()].map(|it| Canonical::of(&it.start()));
        assert_eq!(keys.map(|it| it.key), [-4004533458205428451, -8276533767725328689]);
    }

    #[test]
    fn the_book_lists_one_of_two_mirrored_moves() {
        let start = Rules::halma().start();
        let listed = Book::of(&start).moves;
        assert!(listed.len() >= 2 && listed.len() < halma_engine::book_moves(&start).len());
        assert!(listed.is_sorted_by(|a, b| a.lead >= b.lead));
    }
}
