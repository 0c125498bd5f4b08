//! What people may type as a name, a password or a line of chat.

use halma_rules::text::is_unsafe;

use crate::refusal::{Cause, Result};

const LONGEST_SEAT_NAME: usize = 40;
const LONGEST_CHAT_LINE: usize = 400;

/// A seat's name, or `None` if it was left blank.
pub fn seat_name(typed: Option<&str>) -> Result<Option<String>> {
    let name = typed.unwrap_or_default().trim();
    let fits = name.chars().count() <= LONGEST_SEAT_NAME;
    Cause::Invalid.unless(fits, "A name may have at most 40 characters.")?;
    Cause::Invalid.unless(!name.contains(is_unsafe), "A name must be one line of plain text.")?;
    Ok((!name.is_empty()).then(|| name.into()))
}

/// A line of chat, with each run of white space as one space.
pub fn chat_line(typed: &str) -> Result<String> {
    let line = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = line.chars().count() <= LONGEST_CHAT_LINE;
    Cause::TooLarge.unless(fits, "A message may have at most 400 characters.")?;
    Cause::Invalid.unless(!line.is_empty(), "The message is empty.")?;
    Cause::Invalid.unless(!line.contains(is_unsafe), "A message must be plain text.")?;
    Ok(line)
}

/// A name that an account may have. Keeping to ASCII means that no two look alike.
#[derive(Clone, Debug)]
pub struct AccountName(String);

impl AccountName {
    pub fn new(typed: &str) -> Result<AccountName> {
        let name = typed.trim();
        let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        Cause::Invalid.unless(
            plain && (2..=20).contains(&name.len()),
            "A name needs 2 to 20 characters: letters from a to z, digits, - or _.",
        )?;
        Ok(AccountName(name.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What is equal for names that differ only in capitals.
    pub fn key(&self) -> String {
        self.0.to_ascii_lowercase()
    }
}

pub fn check_password(password: &str) -> Result<()> {
    let fits = (8..=256).contains(&password.chars().count());
    Cause::Invalid.unless(fits, "A password needs 8 to 256 characters.")
}
