//! Limits, threads, and any position at all.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use halma_engine::{Engine, Limits};
use halma_rules::{Cell, Game, Player, Position, Rules};

use crate::{engine, seeded, start};

const KINDS_OF_SEARCH: [&str; 3] = ["halma", "chinese-checkers,players=3", "halma,players=1"];

#[test]
fn the_tightest_limits_still_give_a_legal_move() {
    let stopped = Limits::new().stop(Arc::new(AtomicBool::new(true)));
    let (none, forever) = (Duration::ZERO, Duration::MAX);
    for limits in [
        stopped,
        Limits::new().nodes(0),
        Limits::new().depth(0),
        Limits::new().time(none),
        Limits::new().clock(none, forever),
        Limits::new().clock(forever, forever).time(forever).depth(2),
    ] {
        for mut game in KINDS_OF_SEARCH.map(start) {
            for mut engine in [engine(8, 0), seeded(Engine::baseline(), 8, 0)] {
                game.play(engine.search(&game, &limits).best().unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn nodes_and_depth_are_kept_to() {
    for game in KINDS_OF_SEARCH.map(start) {
        let nodes = engine(8, 0).search(&game, &Limits::new().nodes(50_000)).nodes();
        assert!((50_000..52_000).contains(&nodes), "{nodes}");
        let mut depths = Vec::new();
        engine(8, 0)
            .search_with(&game, &Limits::new().depth(4), |so_far| depths.push(so_far.depth()));
        assert_eq!(depths, [1, 2, 3, 4]);
    }
}

#[test]
fn a_flag_stops_every_thread_of_an_endless_search() {
    for mut game in KINDS_OF_SEARCH.map(start) {
        let (mut engine, flag) = (engine(8, 0), Arc::new(AtomicBool::new(false)));
        engine.set_threads(3);
        let analysis = engine.search_with(&game, &Limits::new().stop(flag.clone()), |so_far| {
            flag.store(so_far.depth() >= 8, Ordering::Relaxed);
        });
        assert_eq!(analysis.depth(), 8);
        game.play(analysis.best().unwrap()).unwrap();
    }
}

#[test]
fn one_engine_plays_legally_in_scattered_positions_under_changing_rules() {
    let all_rules = [
        "halma,size=8,goal=filled,deadline=3",
        "halma,lock=on,limit=2",
        "halma,size=16,players=4,jumps=long",
        "halma,size=8,players=1,lock=on",
        "chinese-checkers,deadline=off",
        "chinese-checkers,players=6,corners=open,deadline=2",
        "chinese-checkers,players=3,corners=closed,goal=filled",
    ];
    let (mut rng, mut engine) = (fastrand::Rng::with_seed(5), engine(8, 0));
    for rules in all_rules.repeat(30) {
        let rules: Rules = rules.parse().unwrap();
        let mut cells: Vec<Cell> = rules.board().cells().collect();
        // Half the time the pieces are packed together, which leaves few moves or none.
        let room =
            if rng.bool() { cells.len() } else { rules.piece_count() * rules.player_count() };
        rng.shuffle(&mut cells[..room]);
        let mut pieces = Vec::new();
        for player in rules.players().flat_map(|player| [player].repeat(rules.piece_count())) {
            let free = cells.iter().position(|&cell| rules.may_end(player).contains(cell)).unwrap();
            pieces.push((cells.remove(free), player));
        }
        let mut game = Game::new(Position::from_pieces(rules, pieces, Player::A, 1).unwrap());
        engine.set_level(halma_engine::Level::new(rng.u8(1..=8)).unwrap());
        engine.set_lines(rng.usize(1..=3));
        for _ in 0..6 {
            match engine.search(&game, &Limits::new().nodes(2_000)).best() {
                Some(best) => game.play(best).unwrap(),
                None => assert!(game.outcome().is_some(), "{:?}", game.position()),
            }
        }
    }
}
