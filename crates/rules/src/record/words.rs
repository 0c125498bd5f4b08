//! The words among a record's moves, and telling a line of them from a title.

use super::Mark;
use crate::action::{is_dash, skip_joiner};
use crate::text::is_space;
use crate::{Action, ParseActionError, Player};

/// A result as a record states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Unfinished,
    Draw,
    Win(Player),
    /// `1-0`, `0-1` or `1/2-1/2`, with the winner. Only two players can score so.
    Score(Option<Player>),
}

impl Claim {
    pub fn read(text: &str) -> Option<Claim> {
        let plain = text.replace(is_space, "").replace(is_dash, "-").to_ascii_lowercase();
        Some(match plain.as_str() {
            "*" => Claim::Unfinished,
            "draw" => Claim::Draw,
            "1-0" => Claim::Score(Some(Player::A)),
            "0-1" => Claim::Score(Some(Player::B)),
            "1/2-1/2" | "½-½" => Claim::Score(None),
            letter => Claim::Win(letter.parse().ok()?),
        })
    }
}

pub(super) enum Word {
    RoundNumber,
    Action(Action, Option<Mark>),
    Mark(Option<Mark>),
    Result(Claim),
    Unknown(ParseActionError),
}

fn is_gap(character: char) -> bool {
    is_space(character) || matches!(character, ',' | '.' | '…' | '|' | '`')
}

/// Drops what may stand between words and means nothing.
pub(super) fn skip_gap(text: &str) -> &str {
    text.trim_start_matches(is_gap)
}

/// Drops a line's indent, and the `>` of quoted mail.
pub(super) fn skip_margin(line: &str) -> &str {
    line.trim_start_matches(|c| is_gap(c) || c == '>')
}

/// Reads the word that `text`, which is not empty, begins with. Gives it and its length.
pub(super) fn read(text: &str) -> (Word, usize) {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 && text[digits..].starts_with([')', ':']) {
        return (Word::RoundNumber, digits + 1);
    }
    let written = &text[..word_length(text)];
    let unmarked = written.trim_end_matches(['!', '?']);
    let is_glyph = written.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok());
    let word = if digits == written.len() {
        Word::RoundNumber
    } else if unmarked.is_empty() || is_glyph {
        Word::Mark(Mark::read(written))
    } else {
        match written.parse() {
            Ok(action) => Word::Action(action, Mark::read(&written[unmarked.len()..])),
            // A lone letter is more likely a move cut short than a winner.
            Err(error) => match Claim::read(written) {
                Some(Claim::Win(_)) | None => Word::Unknown(error),
                Some(claim) => Word::Result(claim),
            },
        }
    };
    (word, written.len())
}

/// A word goes on past spaces that have a joiner on either side, as in `h3 - g4`.
fn word_length(text: &str) -> usize {
    let ends_word = |c: char| is_gap(c) || "{}()[;*$".contains(c);
    let part_end = |from: usize| text[from..].find(ends_word).map_or(text.len(), |at| from + at);
    let mut end = part_end(text.chars().next().map_or(0, char::len_utf8));
    loop {
        let next = text[end..].trim_start_matches(is_space);
        let last = &text[text.floor_char_boundary(end - 1)..end];
        let goes_on = is_joined(last) || last == ":" || is_joined(next);
        if !goes_on || next.is_empty() || next.starts_with(ends_word) {
            return end;
        }
        end = part_end(text.len() - next.len());
    }
}

fn is_joined(text: &str) -> bool {
    skip_joiner(text).len() < text.len()
}

/// What follows the cell that `text` begins with.
fn after_cell(text: &str) -> Option<&str> {
    let rank = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    let rest = rank.trim_start_matches(|c: char| c.is_ascii_digit());
    matches!(rank.len() - rest.len(), 1 | 2).then_some(rest)
}

fn begins_with_move(text: &str) -> bool {
    after_cell(text).is_some_and(|rest| {
        let next = rest.trim_start_matches(is_space);
        let joined = skip_joiner(next).trim_start_matches(is_space);
        after_cell(if is_joined(next) { joined } else { rest }).is_some()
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
pub(super) fn is_only_moves(text: &str) -> bool {
    let mut rest = skip_gap(text);
    let (is_round, mut has_words) = (is_numbered(rest), false);
    let is_slip = |word: &str| {
        let is_mix = word.contains(char::is_alphabetic) && word.contains(char::is_numeric);
        is_mistyped_move(word) || (is_round && is_mix && !has_prose(word))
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

/// Whether `text` has two cells joined as a move.
pub(super) fn has_move(text: &str) -> bool {
    let before = std::iter::once(' ').chain(text.chars());
    (text.char_indices().zip(before))
        .any(|((at, _), before)| !before.is_alphabetic() && begins_with_move(&text[at..]))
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
    begins_with_prose(text) && !is_lone_word && !has_move(text)
}
