//! Text for people at a terminal.

use halma_rules::text::is_unsafe;
use halma_rules::{Player, Position, Reason};

/// Escapes what a terminal would act on, for text that came from a file, an engine or a user.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if is_unsafe(character) && character != '\n' {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// `1 game`, `2 games`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Whose turn it is, or who won and why, as a sentence.
pub fn state(position: &Position) -> String {
    let Some(outcome) = position.outcome() else {
        return format!("Round {}: player {} is to move.", position.round(), position.turn());
    };
    let reason = how(outcome.reason());
    match outcome.winner() {
        Some(winner) => format!("Player {winner} wins {reason}."),
        None => format!("The game is drawn {reason}."),
    }
}

/// How a game was won or drawn, as the end of a sentence.
pub fn how(reason: Reason) -> &'static str {
    match reason {
        Reason::Arrived => "by filling the goal",
        Reason::Deadline => "as pieces were at home after the deadline",
        Reason::Limit => "as the last round has been played",
        Reason::Repetition => "by repetition",
        Reason::Resigned => "by resignation",
        Reason::Timeout => "on time",
        Reason::Agreed => "by agreement",
        other => other.as_str(),
    }
}

/// The tag that holds a player's name in a record, such as `PlayerA`.
pub fn player_tag(player: Player) -> String {
    format!("Player{}", player.letter().to_ascii_uppercase())
}

/// Today's date as a record's `Date` tag holds it.
pub fn today() -> String {
    jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string()
}
