//! The input is lines: a rules string, perhaps a position string, and then typed moves.
#![no_main]

use halma_fuzz::assert_fit_to_show;
use halma_rules::{Action, Game, Position, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = String::from_utf8_lossy(bytes);
    let mut lines = input.lines().peekable();
    let rules: Rules = lines.next().unwrap_or_default().parse().unwrap_or_default();
    let start = lines.peek().and_then(|line| Position::parse(rules, line).ok());
    let mut game = Game::new(start.unwrap_or(rules.start()));
    for line in lines {
        let read = line.parse::<Action>();
        let messy = line.to_ascii_uppercase().replace('-', "–");
        assert_eq!(messy.parse::<Action>().ok(), read.clone().ok(), "capitals and en dashes");
        match read {
            Ok(action) => play(&mut game, &action),
            Err(error) => assert_fit_to_show(&error),
        }
    }
});

fn play(game: &mut Game, action: &Action) {
    assert_eq!(action.to_string().parse().as_ref(), Ok(action));
    let before = game.clone();
    let board = game.rules().board();
    let ends = match action {
        Action::Move(path) => Action::Move(vec![path[0], path[path.len() - 1]]),
        other => other.clone(),
    };
    let is_listed = game.position().legal_moves().iter().any(|legal| legal.written(board) == ends);
    if let Err(error) = game.apply(action) {
        assert_fit_to_show(&error);
        assert!(!is_listed || ends != *action, "a generated move is accepted");
        return assert_eq!(*game, before, "a refusal changes nothing");
    }
    assert_eq!(is_listed, action.is_turn(), "an accepted move is one that is generated");
    let after = game.clone();
    let recorded = game.undo().expect("something was played");
    assert_eq!(*game, before);
    game.apply(&recorded).expect("what is recorded is legal");
    assert_eq!(*game, after);
}
