//! What several targets assert.

use std::fmt::Display;

/// However long the input, a refusal is a short line that a terminal only prints.
pub fn assert_fit_to_show(error: &impl Display) {
    let message = error.to_string();
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    assert!((1..2000).contains(&message.len()), "a message of {} bytes", message.len());
    assert!(!message.contains(|c: char| c.is_control() || turns_text(c)), "{message:?}");
}
