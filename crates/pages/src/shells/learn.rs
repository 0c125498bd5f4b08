//! The ways into learning: the page that lists them, the puzzles and solitaire.

use maud::{Markup, html};

use super::frame::Page;
use super::{GAMES, of_game};
use crate::Site;

/// Each way's address, symbol and name, and a line about it.
const WAYS: [(&str, &str, &str, &str); 8] = [
    ("/puzzles", "target", "nav-puzzles", "shell-learn.puzzles"),
    ("/solitaire", "person", "shell-solitaire", "shell-solitaire.about"),
    ("/games", "graph", "shell-review.link", "shell-review.about"),
    ("/insights", "eye", "shell-insights", "shell-insights.about"),
    ("/practice", "bulb", "shell-practice", "shell-practice.about"),
    ("/analysis", "search", "shell-analysis.link", "shell-analysis.about"),
    ("/editor", "pencil", "shell-editor", "shell-editor.about"),
    ("/rules", "book", "nav-rules", "shell-learn.rules"),
];

fn header(site: &Site, heading: &str, about: &str) -> Markup {
    html! { header.stack { h1 { (site.say(heading)) } p.soft { (site.say(about)) } } }
}

pub(super) fn index(site: &Site) -> Markup {
    let content = html! {
        (header(site, "nav-learn", "shell-learn.about"))
        div.columns {
            @for game in GAMES {
                section.feature.card aria-label=(of_game(site, "game-name", game)) {
                    div.picture data-picture=(game) aria-hidden="true" {}
                    div.stack {
                        h2 { (of_game(site, "game-name", game)) }
                        p.soft { (site.say("shell-tutorial.about")) }
                        a.button.primary href=(site.link_with("/learn/{game}", "game", game)) data-tutorial=(game) {
                            (site.say("shell-tutorial.start"))
                        }
                    }
                }
            }
        }
        ul.games.ways {
            @for (link, symbol, name, about) in WAYS {
                li.game-card.way.card {
                    (site.icon(symbol))
                    div.stack {
                        h3 { a href=(site.link(link)) { (site.say(name)) } } p.soft { (site.say(about)) }
                    }
                }
            }
        }
    };
    Page { title: "nav-learn", module: "learn", class: "front stack loose" }.around(site, content)
}

/// For the front page, whose module shows it until it has been answered.
pub(super) fn tutorial_offer(site: &Site) -> Markup {
    html! {
        section #welcome .welcome.card.row.apart aria-label=(site.say("shell-tutorial")) hidden {
            p { (site.rich("shell-welcome")) }
            div.row {
                @for game in GAMES {
                    a.button.small href=(site.link_with("/learn/{game}", "game", game)) { (of_game(site, "game-name", game)) }
                }
                button #decline .button.small.quiet type="button" {
                    (site.say("shell-welcome.decline"))
                }
            }
        }
    }
}

pub(super) fn puzzles(site: &Site) -> Markup {
    let content = html! {
        header.row.apart {
            h1 { (site.say("nav-puzzles")) }
            nav.row aria-label=(site.say("shell-which-game")) {
                @for game in GAMES {
                    a.tab href=(site.link_with("/puzzles", "game", game)) data-game=(game) {
                        (of_game(site, "game-name", game))
                    }
                }
            }
        }
        div #features .columns {}
        dl #standing .standing-figures.card {}
        div #sets .columns {}
    };
    Page { title: "nav-puzzles", module: "puzzles", class: "front stack loose" }
        .around(site, content)
}

pub(super) fn solitaire(site: &Site) -> Markup {
    let content = html! {
        (header(site,
            "shell-solitaire",
            "shell-solitaire.advice",
        ))
        div #boards .columns {}
    };
    Page { title: "shell-solitaire", module: "solitaire", class: "front stack loose" }
        .around(site, content)
}
