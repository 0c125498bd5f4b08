//! The input is a file of records.
#![no_main]

use std::io::{self, Read};

use halma_fuzz::assert_fit_to_show;
use halma_rules::{Record, RecordError, RecordReader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let most_lines = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() + 1;
    let games: Vec<_> = RecordReader::new(bytes).collect();
    for game in &games {
        match game {
            Ok(record) => assert_reads_back(record),
            Err(error) => {
                assert_fit_to_show(error);
                assert!((1..=most_lines).contains(&error.line()), "{error}");
            }
        }
    }

    let trickled: Vec<_> = RecordReader::new(Trickle(bytes)).reorient(true).collect();
    assert_eq!(trickled.len(), games.len());
    for (game, again) in games.iter().zip(&trickled) {
        match game.as_ref().err().and_then(RecordError::legal_if) {
            Some(_) => assert_reads_back(again.as_ref().expect("an offer to reorient is kept")),
            None => assert_eq!(written(game), written(again), "however the bytes arrive"),
        }
    }

    let is_plain = |text: &&str| !text.contains(['\0', '\r']) && !text.starts_with('\u{feff}');
    if let Some(text) = str::from_utf8(bytes).ok().filter(is_plain) {
        let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let notepad: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let again: Vec<_> = RecordReader::new(&notepad[..]).map(|game| written(&game)).collect();
        assert_eq!(again, games.iter().map(written).collect::<Vec<_>>(), "UTF-16 with CRLF");
    }
});

fn written(game: &Result<Record, RecordError>) -> Result<String, RecordError> {
    game.as_ref().map(Record::to_string).map_err(RecordError::clone)
}

fn assert_reads_back(record: &Record) {
    let text = record.to_string();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    let again: Record = text.parse().unwrap_or_else(|error| panic!("{error} in {text:?}"));
    assert_eq!(again.game(), record.game());
    assert!(again.tags().eq(record.tags()), "{text:?}");
    assert_eq!(again.to_string(), text);
}

/// Gives its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(1 + self.0.len() % 7);
        self.0.read(&mut buffer[..most])
    }
}
