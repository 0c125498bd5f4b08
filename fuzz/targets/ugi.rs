//! The input is what a program sends to `halma engine`. It is read, and nothing is searched.
#![no_main]

#[path = "../../crates/cli/src/engine/command.rs"]
#[allow(dead_code, reason = "the engine's loop reads more of a command")]
mod command;
#[path = "../../crates/cli/src/engine/go.rs"]
#[allow(dead_code, reason = "there is no search to narrow")]
mod go;
#[path = "../../crates/cli/src/engine/settings.rs"]
#[allow(dead_code, reason = "there is no engine to apply them to")]
mod settings;

use command::{Command, LONGEST_LINE};
use halma_fuzz::assert_fit_to_show;
use halma_rules::text::Lines;
use halma_rules::{Game, Player, Rules};
use settings::Settings;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut settings = Settings::new(Rules::halma());
    for line in Lines::of_dialogue(bytes, LONGEST_LINE) {
        let line = line.expect("no bytes end the dialogue");
        let start = settings.rules.start();
        let command = Command::parse(&line, &settings, &start);
        let messy =
            Command::parse(&line.to_ascii_uppercase().replace(' ', "\t\u{a0}"), &settings, &start);
        assert_eq!(messy.is_ok(), command.is_ok(), "capitals and spaces mean nothing");
        match command {
            Ok(Command::Set(changed)) => settings = changed,
            Ok(Command::Position(game)) => {
                assert!(matches!(messy, Ok(Command::Position(same)) if same == game));
                assert_reads_back(&game, &settings);
            }
            Ok(Command::Go(go)) => {
                let (_, is_endless) = go.limits(Player::A);
                assert!(is_endless == go.infinite || is_endless && go.faults.is_empty());
                go.faults.iter().for_each(assert_fit_to_show);
            }
            Ok(_) => {}
            Err(cause) => assert_fit_to_show(&cause),
        }
    }
});

fn assert_reads_back(game: &Game, settings: &Settings) {
    assert_eq!(*game.rules(), settings.rules);
    let moves: Vec<String> = game.actions().iter().map(ToString::to_string).collect();
    let line = format!("position fen {} moves {}", game.start(), moves.join(" "));
    let Ok(Command::Position(again)) = Command::parse(&line, settings, game.start()) else {
        panic!("{line}")
    };
    assert_eq!(again.actions(), game.actions());
    assert_eq!(again.position().to_string(), game.position().to_string());
}
