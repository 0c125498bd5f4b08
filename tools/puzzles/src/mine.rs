//! Playing games, and keeping the positions that make puzzles.

use std::collections::{BTreeMap, HashSet};

use halma_engine::{Engine, Level, Limits};
use halma_rules::{CellSet, Game, Player, Position, Rules};

use crate::puzzle::{Grade, Kind, Puzzle};
use crate::{best, home};

/// Weaker levels bring more varied positions, and chances that a strong player would not give.
const LEVELS: [u8; 4] = [4, 5, 6, 8];
const PLAYING_NODES: u64 = 1000;
const LONGEST_GAME: usize = 200;
/// Openings are a matter of taste.
const OPENING_PLIES: usize = 10;
/// A chance that was missed is still there next turn, so a puzzle's neighbours are skipped.
const PLIES_APART: usize = 3;

struct Collection {
    kind: Kind,
    most: usize,
    puzzles: BTreeMap<Grade, Vec<Puzzle>>,
    armies: HashSet<CellSet>,
}

impl Collection {
    fn wants(&self, grade: Grade) -> bool {
        let count = |grade| self.puzzles.get(&grade).map_or(0, Vec::len);
        // Some grades are rare, so the others may have somewhat more than a third each.
        self.armies.len() < self.most && 100 * count(grade) < 45 * self.most
    }

    /// Keeps the position's puzzle, and says whether it had one.
    fn consider(&mut self, engine: &mut Engine, position: &Position) -> bool {
        let found = match self.kind {
            Kind::Home => home::find(position, |grade| self.wants(grade)),
            Kind::Best => best::find(engine, position, |grade| self.wants(grade)),
        };
        let Some(puzzle) = found.filter(|_| self.armies.insert(position.pieces(Player::A))) else {
            return false;
        };
        self.puzzles.entry(puzzle.grade).or_default().push(puzzle);
        true
    }
}

pub fn mine(
    rules: Rules,
    kind: Kind,
    most: usize,
    seeds: impl Iterator<Item = u64>,
) -> Vec<Puzzle> {
    let mut collection =
        Collection { kind, most, puzzles: BTreeMap::new(), armies: HashSet::new() };
    let (mut player, mut judge) = (Engine::new(), Engine::new());
    for (games, seed) in (1..).zip(seeds) {
        if collection.armies.len() >= most {
            break;
        }
        let game = self_play(&mut player, rules, seed);
        let mut positions = game.positions().iter().skip(OPENING_PLIES);
        while let Some(position) = positions.next() {
            if as_player_a(position)
                .is_some_and(|position| collection.consider(&mut judge, &position))
            {
                positions.nth(PLIES_APART - 1);
            }
        }
        if games % 20 == 0 {
            let counts = collection.puzzles.iter().map(|(group, puzzles)| (group, puzzles.len()));
            eprintln!("{games} games: {:?}", counts.collect::<Vec<_>>());
        }
    }
    collection.puzzles.into_values().flatten().collect()
}

fn self_play(engine: &mut Engine, rules: Rules, seed: u64) -> Game {
    engine.set_seed(seed);
    engine.set_level(Level::new(LEVELS[seed as usize % LEVELS.len()]).expect("it is a level"));
    let mut game = Game::new(rules.start());
    while game.ply() < LONGEST_GAME
        && let Some(best) = engine.search(&game, &Limits::new().nodes(PLAYING_NODES)).best()
    {
        game.play(best).expect("the engine's move is legal");
    }
    game
}

/// The position turned so that the mover is player `a`, unless the game is over.
fn as_player_a(position: &Position) -> Option<Position> {
    let turn = position.rules().turn_to_first(position.turn());
    turn.position(position).filter(|_| position.outcome().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn player_b_is_turned_into_player_a() {
        let mut game = Game::new(Rules::halma().start());
        game.apply(&"j2-h4".parse().unwrap()).unwrap();
        let turned = as_player_a(game.position()).unwrap();
        assert_eq!(turned.to_string(), "bbbbb5/1bbb6/bbb7/bbb7/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1");
    }
}
