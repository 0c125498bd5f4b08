//! Single positions with a known answer.

use halma_engine::{Engine, Limits, Score};
use halma_rules::{Game, Player};

use crate::{choice, engine, game_at, quick, seeded, start};

fn every_player() -> impl Iterator<Item = Engine> {
    (1..=8).flat_map(|level| [engine(level, 3), seeded(Engine::baseline(), level, 3)])
}

#[track_caller]
fn assert_all_choose(game: &Game, is_right: impl Fn(&str) -> bool) {
    for (index, mut engine) in every_player().enumerate() {
        let chosen = choice(&mut engine, game, &quick());
        assert!(is_right(&chosen), "player {index} chose {chosen}");
    }
}

const WIN_IN_ONE: &str = "a/aa/aaa/aaa1/7a5/12/11/10/9/10/11/12/bbbbbbbbbb3/4/3/2/1 a 30";
const LAST_CHANCE: &str = "6bbbb/6bbbb/4bbbbbb/2b7/10/10/10/aaaaaa1a2/aaaa6/aaaa6 a 50";

#[test]
fn a_win_in_one_is_taken_and_announced() {
    let game = game_at("chinese-checkers", WIN_IN_ONE);
    assert_all_choose(&game, |chosen| chosen == "h13-h14");
    for lines in [1, 3] {
        let mut engine = engine(8, 0);
        engine.set_lines(lines);
        let analysis = engine.search(&game, &quick());
        assert_eq!(analysis.lines()[0].score(), Score::Win(1));
        assert_eq!(analysis.lines()[0].winning_chance(), 1.0);
    }
}

#[test]
fn the_last_piece_leaves_home_on_the_last_move() {
    assert_all_choose(&game_at("halma", LAST_CHANCE), |chosen| chosen.starts_with("h3-"));
}

#[test]
fn a_lost_player_does_not_park_in_the_other_goal() {
    // Without a deadline, staying on h3 would hold b off for ever.
    let game = game_at(
        "halma,deadline=off",
        "10/10/10/10/aaaaaaa3/aaaaaaa2b/6b1bb/7abb/6bbbb/5bbbbb a 60",
    );
    for level in 1..=8 {
        assert!(choice(&mut engine(level, 0), &game, &quick()).starts_with("h3-"), "level {level}");
    }
}

#[test]
fn a_race_is_counted() {
    // Each has one piece to bring in, by steps alone: a needs two, and b three.
    let game = game_at("halma", "aaaaa5/aaaa6/aa8/aa8/a3a5/9b/8bb/4b3bb/6bbbb/5bbbbb a 40");
    let analysis = engine(8, 0).search(&game, &Limits::new().depth(8));
    assert_eq!(analysis.lines()[0].score(), Score::Win(2));
    assert_eq!(analysis.lines()[0].moves().len(), 3);
}

#[test]
fn a_third_repetition_is_a_draw() {
    // b is far ahead, and a can bring the first position back for the third time.
    let mut game = game_at(
        "halma,deadline=off",
        "10/10/10/10/10/5b4/4bbbb2/aaaaabbbb1/aaaaa1bbbb/aaaaa3bb b 20",
    );
    for action in "f5-g5 a3-a4 g5-f5 a4-a3 f5-g5 a3-a4 g5-f5".split(' ') {
        game.apply(&action.parse().unwrap()).unwrap();
    }
    let analysis = engine(8, 0).search(&game, &quick());
    assert_eq!(analysis.best().unwrap().written(game.rules().board()).to_string(), "a4-a3");
    assert_eq!(analysis.lines()[0].score(), Score::Lead(0));
}

#[test]
fn the_side_that_is_ahead_finds_its_way_through_a_standoff() {
    // Whoever goes straight on gives the other a jump, and both can wait. But h5-g4 wins.
    let mut game = game_at("halma", "aa1aa5/aaaa6/aa2b5/aa3b4/a5a3/7a1b/8bb/7b2/6bbbb/5bbbbb a 51");
    let (mut engines, limits) = ([engine(8, 0), engine(8, 1)], Limits::new().nodes(1_000_000));
    while let Some(best) = engines[game.ply() % 2].search(&game, &limits).best() {
        game.play(best).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner(), Some(Player::A));
}

#[test]
fn a_squatter_who_can_still_leave_is_not_taken_for_lost() {
    // a's peg on m1 has twelve moves to get out, and then the whole board to cross.
    let game = game_at(
        "chinese-checkers",
        "1/a1/1aa/aa2/13/6a5/11/10/2b6/2bbaa4/4babb3/8b3/13/1b2/b2/b1/a b 38",
    );
    let score = engine(8, 0).search(&game, &Limits::new().nodes(50_000)).lines()[0].score();
    assert!(matches!(score, Score::Lead(0..1000)), "{score}");
}

#[test]
fn full_strength_opens_from_the_book_unless_it_is_asked_about_other_moves() {
    let (rules, book) = ("chinese-checkers", include_str!("../../books/chinese-checkers.tsv"));
    // One look at each move is too little to find the book's best by chance so often.
    let glance = Limits::new().depth(1);
    for line in book.lines().take(40) {
        let (position, moves) = line.split_once('\t').unwrap();
        let game = game_at(rules, position);
        let played = choice(&mut engine(8, 0), &game, &glance);
        assert!(moves.contains(&format!("{played} ")) || is_symmetric(&game), "{line}: {played}");
    }
    let game = start(rules);
    for only in game.position().legal_moves().iter() {
        assert_eq!(engine(8, 0).search(&game, &glance.clone().among([only])).best(), Some(only));
    }
}

/// A book lists only one of two moves that are mirror images there.
fn is_symmetric(game: &Game) -> bool {
    let mut mirrors = game.rules().board().symmetries().iter().filter(|it| it.is_mirrored());
    mirrors.any(|mirror| mirror.position(game.position()) == Some(*game.position()))
}

#[test]
fn lines_are_distinct_legal_and_in_order() {
    let race = game_at("halma,players=1", "aaaa6/aaa7/aa8/a2aa5/4aa4/5a4/10/10/10/10 a 20");
    let games = [start("halma"), start("chinese-checkers,players=3"), race];
    for (game, seed) in games.iter().flat_map(|game| (0..6).map(move |seed| (game, seed))) {
        let mut engine = engine(if seed < 3 { 8 } else { 7 }, seed);
        engine.set_lines(3);
        let analysis = engine.search(game, &Limits::new().nodes(100_000));
        let lines = analysis.lines();
        assert_eq!(lines.len(), 3);
        for (index, line) in lines.iter().enumerate() {
            let mut played = game.clone();
            line.moves().iter().for_each(|&legal| played.play(legal).unwrap());
            assert!(lines[..index].iter().all(|better| better.moves()[0] != line.moves()[0]));
            assert!(
                lines[..index]
                    .iter()
                    .all(|better| better.winning_chance() >= line.winning_chance())
            );
        }
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let mut game = start("halma");
    game.apply(&"resign:b".parse().unwrap()).unwrap();
    assert!(every_player().all(|mut engine| engine.search(&game, &quick()).best().is_none()));
}
