//! The input is a rules string.
#![no_main]

use halma_fuzz::assert_fit_to_show;
use halma_rules::{Position, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let read = text.parse::<Rules>();
    let messy = text.to_ascii_uppercase().replace(',', " ,\t").replace('=', "\u{a0}= ");
    assert_eq!(messy.parse::<Rules>().ok(), read.clone().ok(), "capitals and spaces mean nothing");
    let rules = match read {
        Ok(rules) => rules,
        Err(error) => return assert_fit_to_show(&error),
    };
    assert_eq!(rules.to_string().parse(), Ok(rules));

    let start = rules.start();
    assert_eq!(Position::parse(rules, &start.to_string()), Ok(start));
    assert!(start.outcome().is_none() && !start.legal_moves().is_empty());
});
