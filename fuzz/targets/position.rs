//! The input is a rules string, a line break and a position string.
#![no_main]

use halma_fuzz::assert_fit_to_show;
use halma_rules::{Position, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = String::from_utf8_lossy(bytes);
    let (rules, text) = input.split_once('\n').unwrap_or(("", &input));
    let rules: Rules = rules.parse().unwrap_or_default();
    let read = Position::parse(rules, text);
    let messy = text.to_ascii_uppercase().replace(' ', "\u{a0}\t");
    assert_eq!(Position::parse(rules, &messy).ok(), read.clone().ok(), "capitals and spaces");
    let position = match read {
        Ok(position) => position,
        Err(error) => return assert_fit_to_show(&error),
    };
    assert_reads_back(&position);

    let moves = position.legal_moves();
    assert_eq!(moves.is_empty(), position.outcome().is_some());
    for legal in moves.iter() {
        assert_eq!(position.resolve(&legal.written(rules.board())), Ok(legal));
        assert_eq!(position.resolve(&position.action(legal)), Ok(legal));
    }
    if let Some(legal) = moves.iter().nth(bytes.len() % moves.len().max(1)) {
        assert_reads_back(&position.after_unchecked(legal));
    }
});

fn assert_reads_back(position: &Position) {
    let again = Position::parse(*position.rules(), &position.to_string()).expect("reads back");
    assert_eq!(again.to_string(), position.to_string());
    assert_eq!(again.outcome().is_some(), position.outcome().is_some());
}
