//! Telling a title or a remark from moves, mistyped ones included.

use super::words::{Word, after_cell, is_joined, read, skip_gap};
use crate::Player;
use crate::action::{is_dash, skip_joiner, skip_to};
use crate::text::is_space;

/// Whether a line before a game's moves may be passed over.
pub(super) fn is_title(text: &str) -> bool {
    !has_move(text) && !is_only_moves(text) && !has_slip(text)
}

pub(super) fn begins_with_move(text: &str) -> bool {
    after_cell(text).is_some_and(|rest| {
        let next = rest.trim_start_matches(is_space);
        let joined = skip_joiner(next).trim_start_matches(is_space);
        after_cell(skip_to(rest).unwrap_or(if is_joined(next) { joined } else { rest })).is_some()
    })
}

fn has_prose(word: &str) -> bool {
    word.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() > 2)
}

/// Whether a word that is no move was meant for one: it has a cell and a joiner, or a player after
/// a colon, and nothing of a longer word.
fn is_mistyped_move(word: &str) -> bool {
    let has = |test: fn(&str) -> bool| word.char_indices().any(|(at, _)| test(&word[at..]));
    let names_player = word.split_once(':').is_some_and(|(verb, letter)| {
        letter.len() == 1
            && letter.parse::<Player>().is_ok()
            && verb.starts_with(['r', 't', 'R', 'T'])
    });
    names_player || (has(|rest| after_cell(rest).is_some()) && has(is_joined) && !has_prose(word))
}

/// Whether `text` begins as `1.` or `1)` do, but not as a date.
fn is_numbered(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let rest = text.trim_start_matches(is_digit).strip_prefix(['.', ')', '…']);
    let is_number = |rest: &str| !rest.is_empty() && matches!(read(rest).0, Word::RoundNumber);
    text.starts_with(is_digit) && rest.is_some_and(|rest| !is_number(skip_gap(rest)))
}

/// Whether `text` has nothing but numbers, moves and results, up to any comment or variation.
/// After a round's number, any short mix of letters and digits was meant for a move: `1. h3 g4`.
fn is_only_moves(text: &str) -> bool {
    let mut rest = skip_gap(text);
    let (is_round, mut has_words) = (is_numbered(rest), false);
    let is_slip = |word: &str| {
        let is_mix = word.contains(char::is_alphabetic) && word.contains(char::is_numeric);
        let has_joiner = word.contains(is_dash) && word.contains(char::is_alphabetic);
        is_mistyped_move(word) || (is_round && (is_mix || has_joiner) && !has_prose(word))
    };
    while !rest.is_empty() && !rest.starts_with(['{', '(', ';']) {
        let (word, length) = read(rest);
        if matches!(word, Word::Unknown(_)) && !is_slip(&rest[..length]) {
            return false;
        }
        has_words |= !matches!(word, Word::RoundNumber | Word::Mark(_));
        rest = skip_gap(&rest[length..]);
    }
    has_words || rest.starts_with('{')
}

/// `text` from the start of each of its words.
fn from_each_word(text: &str) -> impl Iterator<Item = &str> {
    let before = std::iter::once(' ').chain(text.chars());
    let starts = text.char_indices().zip(before).filter(|(_, before)| !before.is_alphabetic());
    starts.map(|((at, _), _)| &text[at..])
}

/// Whether `text` has two cells joined as a move.
fn has_move(text: &str) -> bool {
    from_each_word(text).any(begins_with_move)
}

/// What follows a cell that some board has, if `text` begins with one that is no part of a word.
fn after_board_cell(text: &str) -> Option<&str> {
    let rest = after_cell(text).filter(|_| text.as_bytes()[0].to_ascii_lowercase() <= b'q')?;
    Some(rest).filter(|rest| is_joined(rest) || !rest.starts_with(char::is_alphanumeric))
}

/// Whether a move was attempted among other words: a cell with another beside it or joined to a
/// scrap, or after a round's number, a cell that comes first or has a second.
fn has_slip(text: &str) -> bool {
    let is_scrap = |rest: &str| {
        let scrap = rest.trim_start_matches(is_space).chars().take_while(|c| c.is_alphanumeric());
        let scrap: String = scrap.take(4).collect();
        scrap.chars().count() < 4 && !has_prose(&scrap)
    };
    let goes_on = |rest: &str| {
        let next = rest.trim_start_matches(is_space);
        let joined = skip_to(rest).or(is_joined(next).then(|| skip_joiner(next)));
        after_board_cell(next).is_some() || joined.is_some_and(is_scrap)
    };
    let cells = || from_each_word(text).filter_map(after_board_cell);
    let first = text.trim_start_matches(|c: char| !c.is_alphabetic());
    cells().any(goes_on)
        || (is_numbered(text) && (cells().count() > 1 || after_board_cell(first).is_some()))
}

/// Whether the first word of `text`, which is not empty, was surely not meant for a move.
pub(super) fn begins_with_prose(text: &str) -> bool {
    let (word, length) = read(text);
    matches!(word, Word::Unknown(_))
        && !text.starts_with(['{', '(', ')', ';'])
        && after_cell(text).is_none()
        && !is_mistyped_move(&text[..length])
}

/// Whether a line that follows a game's moves is surely not more of them. A lone word in small
/// letters may be a mistyped `pass` or `agreed`.
pub(super) fn is_plain_prose(text: &str) -> bool {
    let is_lone_word = text.starts_with(char::is_lowercase) && !text.trim().contains(is_space);
    begins_with_prose(text) && !is_lone_word && !has_move(text) && !has_slip(text)
}
