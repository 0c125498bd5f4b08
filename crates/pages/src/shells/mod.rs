//! The HTML of each page, before its script has filled it.

mod account;
mod club;
mod competitions;
pub(crate) mod frame;
mod front;
mod learn;
mod lists;
mod notices;
mod rules;
mod study;
mod table;

use maud::Markup;
use serde_json::json;

use crate::Site;

/// As in rules strings.
const GAMES: [&str; 2] = ["halma", "chinese-checkers"];

/// A message that depends on the game.
fn of_game(site: &Site, id: &str, game: &str) -> String {
    site.say_with(id, json!({ "game": game }))
}

/// A page's HTML, which is the same for everyone who reads one language.
#[derive(Clone, Copy, Debug)]
pub struct Shell {
    /// Its address on a server, where `{name}` stands for any one segment.
    pub route: &'static str,
    /// Its name as a file, if it works with no server.
    pub(crate) file: Option<&'static str>,
    render: Render,
}

type Render = fn(&Site) -> Markup;

const fn anywhere(route: &'static str, file: &'static str, render: Render) -> Shell {
    Shell { route, file: Some(file), render }
}

const fn on_server(route: &'static str, render: Render) -> Shell {
    Shell { route, file: None, render }
}

impl Shell {
    pub(crate) const GAME: Shell = anywhere("/game/{id}", "game.html", table::game);

    /// Every page.
    pub const ALL: &[Shell] = &[
        anywhere("/", "index.html", front::home),
        anywhere("/new", "new.html", front::new_game),
        Shell::GAME,
        anywhere("/games", "games.html", lists::my_games),
        on_server("/lobby", lists::lobby),
        on_server("/competitions", competitions::list),
        on_server("/competitions/new", competitions::form),
        on_server("/competition/{id}", competitions::competition),
        on_server("/leaderboard", lists::leaderboard),
        on_server("/members", club::members),
        on_server("/admin", club::admin),
        on_server("/game/{id}/try", study::trial),
        on_server("/player/{name}", lists::player),
        on_server("/account", account::account),
        on_server("/password", notices::forgotten_password),
        on_server("/notices", notices::list),
        on_server("/mail", notices::mail),
        anywhere("/rules", "rules.html", rules::rules),
        anywhere("/learn", "learn.html", learn::index),
        anywhere("/learn/{game}", "tutorial.html", study::tutorial),
        anywhere("/game/{id}/review", "game-review.html", study::review),
        anywhere("/review", "review.html", study::review),
        anywhere("/analysis", "analysis.html", study::analysis),
        anywhere("/insights", "insights.html", lists::insights),
        anywhere("/practice", "practice.html", study::practice),
        anywhere("/editor", "editor.html", study::editor),
        anywhere("/puzzles", "puzzles.html", learn::puzzles),
        anywhere("/puzzles/{id}", "puzzle.html", study::puzzle),
        anywhere("/solitaire", "solitaire.html", learn::solitaire),
    ];

    /// The page for any other address.
    pub const NOT_FOUND: Shell = on_server("/404", front::not_found);

    /// The page for one that needs the server, when that cannot be reached.
    pub(crate) const OFFLINE: Shell = anywhere("/offline", "offline.html", front::offline);

    /// The whole document.
    pub fn html(&self, site: &Site) -> String {
        (self.render)(site).into_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A missing message panics, and a tag that was not made an element shows.
    #[test]
    fn every_shell_is_worded() {
        let site = Site::served(crate::Catalogue::english());
        for shell in Shell::ALL.iter().chain([&Shell::NOT_FOUND, &Shell::OFFLINE]) {
            for words in crate::Catalogue::all() {
                let html = shell.html(&site.in_language(words));
                assert!(html.contains("Halma</title>") && !html.contains("&lt;"), "{html}");
            }
        }
    }
}
