//! The ways into learning: the page that lists them, the puzzles and solitaire.

use maud::{Markup, html};

use super::frame::{Page, icon};
use super::front::GAMES;

/// Each way's address, symbol and name, and a line about it.
const WAYS: [(&str, &str, &str, &str); 6] = [
    ("/puzzles", "target", "Puzzles", "Get home in time, or find the best move. A new one daily."),
    ("/solitaire", "person", "Solitaire", "Cross the empty board in as few moves as you can."),
    ("/games", "graph", "Review a game", "Open any finished game to see where it turned, and why."),
    ("/analysis", "search", "Analysis board", "Try out moves, with the engine’s best three."),
    ("/editor", "pencil", "Editor", "Set up any position, to study it or to play on from it."),
    ("/rules", "book", "Rules", "All of them on one page, with diagrams."),
];

fn header(heading: &str, about: &str) -> Markup {
    html! { header.stack { h1 { (heading) } p.soft { (about) } } }
}

pub(super) fn index() -> Markup {
    Page { title: "Learn", module: "learn", class: "front stack loose" }.around(html! {
        (header("Learn", "From your first jump to the last move that cost you the game."))
        div.columns {
            @for (game, name, _) in GAMES {
                section.feature.card aria-label=(name) {
                    div.picture data-picture=(game) aria-hidden="true" {}
                    div.stack {
                        h2 { (name) }
                        p.soft { "The rules by playing them, in under three minutes." }
                        a.button.primary href={ "/learn/" (game) } data-tutorial=(game) {
                            "Start the tutorial"
                        }
                    }
                }
            }
        }
        ul.games {
            @for (link, symbol, name, about) in WAYS {
                li.game-card.way.card {
                    (icon(symbol))
                    div.stack { h3 { a href=(link) { (name) } } p.soft { (about) } }
                }
            }
        }
    })
}

/// For the front page, whose module shows it until it has been answered.
pub(super) fn tutorial_offer() -> Markup {
    html! {
        section #welcome .welcome.card.row.apart aria-label="Tutorial" hidden {
            p { strong { "New here?" } " Take a short tutorial on the real board." }
            div.row {
                @for (game, name, _) in GAMES {
                    a.button.small href={ "/learn/" (game) } { (name) }
                }
                button #decline .button.small.quiet type="button" { "No thanks" }
            }
        }
    }
}

pub(super) fn puzzles() -> Markup {
    Page { title: "Puzzles", module: "puzzles", class: "front stack loose" }.around(html! {
        header.row.apart {
            h1 { "Puzzles" }
            nav.row aria-label="Game" {
                @for (game, name, _) in GAMES {
                    a.tab href={ "/puzzles?game=" (game) } data-game=(game) { (name) }
                }
            }
        }
        div #features .columns {}
        dl #standing .standing-figures.card {}
        div #sets .columns {}
    })
}

pub(super) fn solitaire() -> Markup {
    Page { title: "Solitaire", module: "solitaire", class: "front stack loose" }.around(html! {
        (header(
            "Solitaire",
            "Cross the empty board in as few moves as you can. The trick is to build a ladder, \
             and to take it along with you.",
        ))
        div #boards .columns {}
    })
}
