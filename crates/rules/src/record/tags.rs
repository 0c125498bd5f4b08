//! Tags: `[Name "value"]`.

use std::fmt;

use super::{EditError, Record};
use crate::text::{QUOTES, excerpt, is_space, is_unsafe};

/// The tags that say what the game is, and so are never stored beside it.
pub(super) const DERIVED: [&str; 4] = ["Rules", "Position", "Result", "Reason"];

impl Record {
    /// The names and values of the tags, in order. `Rules`, `Position`, `Result` and `Reason` are
    /// not among them, since the [`game`](Self::game) holds those.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of one of the [`tags`](Self::tags), named in either letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Adds or replaces a tag. In `value`, line breaks, control characters and those that reorder
    /// text become spaces.
    ///
    /// # Errors
    /// If the name is malformed or one that the game supplies, or there are too many tags.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        if name.is_empty() || leading_name(name) != name {
            return Err(EditError::TagName(excerpt(name)));
        } else if let Some(derived) = derived(name) {
            return Err(EditError::DerivedTag(derived));
        }
        let value = value.replace(is_unsafe, " ");
        match self.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(index) => self.tags[index].1 = value,
            None if self.tags.len() == Self::MOST_TAGS => return Err(EditError::TooManyTags),
            None => self.tags.push((name.into(), value)),
        }
        Ok(())
    }
}

pub(super) fn derived(name: &str) -> Option<&'static str> {
    DERIVED.into_iter().find(|derived| derived.eq_ignore_ascii_case(name))
}

fn leading_name(text: &str) -> &str {
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '-');
    if text.starts_with(char::is_alphabetic) { &text[..end.unwrap_or(text.len())] } else { "" }
}

/// The name of the tag that `text` begins with, and all that follows the name.
///
/// `[Club evening]` is no tag, but `[Rules halma]` is a faulty one and must not pass for a title.
pub(super) fn opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_space);
    let name = leading_name(inside);
    let rest = inside[name.len()..].trim_start_matches(is_space);
    let is_quoted = rest.trim_start_matches([':', '=', ' ']).starts_with(is_opening_quote);
    (!name.is_empty() && (is_quoted || derived(name).is_some())).then_some((name, rest))
}

/// An apostrophe opens nothing, or `[Bob’s game]` would be a tag.
fn is_opening_quote(character: char) -> bool {
    QUOTES.contains(&character) || character == '‘'
}

/// Where the first tag in `text` begins.
pub(super) fn find(text: &str) -> Option<usize> {
    text.match_indices('[').map(|(at, _)| at).find(|&at| opening(&text[at..]).is_some())
}

/// Reads `"value"]`, and gives the value and what follows the bracket.
pub(super) fn read_value(text: &str) -> Option<(String, &str)> {
    if let Some(inside) = text.strip_prefix('‘') {
        return read_until(inside, &['’']);
    }
    let Some(inside) = text.strip_prefix('"') else {
        return read_until(text.strip_prefix(QUOTES)?, &QUOTES);
    };
    // After a straight quote a curly one is text, unless it ends the line and nothing else closes.
    read_until(inside, &['"'])
        .or_else(|| read_until(inside, &QUOTES).filter(|(_, after)| after.trim().is_empty()))
}

fn read_until<'a>(text: &'a str, closers: &[char]) -> Option<(String, &'a str)> {
    let (mut value, mut characters) = (String::new(), text.chars());
    loop {
        let character = characters.next()?;
        let rest = characters.as_str();
        if character == '\\' && rest.starts_with(['"', '\\']) {
            value.extend(characters.next());
        } else if closers.contains(&character)
            && let Some(after) = rest.trim_start_matches(is_space).strip_prefix(']')
        {
            return Some((value, after));
        } else {
            value.push(character);
        }
    }
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
}
