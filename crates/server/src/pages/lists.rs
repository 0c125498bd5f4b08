//! The pages that list games or players.

use maud::{Markup, html};

use super::frame::{Page, icon};

fn section(id: &str, heading: &str) -> Markup {
    html! { section.stack { h2 { (heading) } div.stack id=(id) {} } }
}

fn header(heading: &str, link: &str, action: &str) -> Markup {
    html! {
        header.row.apart {
            h1 { (heading) }
            a.button.primary href=(link) { (icon("plus")) (action) }
        }
    }
}

pub(super) fn my_games() -> Markup {
    Page { title: "My games", module: "games", class: "stack loose" }.around(html! {
        (header("My games", "/new", "New game"))
        (section("current", "In play"))
        (section("finished", "Finished"))
    })
}

pub(super) fn lobby() -> Markup {
    Page { title: "Lobby", module: "lobby", class: "stack loose" }.around(html! {
        (header("Lobby", "/new?with=open&public", "Offer a game"))
        (section("open", "Open games"))
        (section("playing", "Games to watch"))
        form.challenge.stack action="/new" {
            h2 { "Challenge a player" }
            p.soft { "Give the name of their account, and they find it in My games." }
            div.joined {
                input.input name="invite" aria-label="Player's name" placeholder="Player's name"
                    autocapitalize="off" maxlength="20" required;
                button.button { "Challenge" }
            }
        }
    })
}

pub(super) fn leaderboard() -> Markup {
    Page { title: "Leaderboard", module: "leaderboard", class: "stack loose" }.around(html! {
        header.stack {
            h1 { "Leaderboard" }
            p.soft {
                "Ratings come from rated games between accounts. A question mark means too few \
                 games to be sure. A bot is somebody's program."
            }
        }
        div #boards .columns {}
    })
}

pub(super) fn player() -> Markup {
    Page { title: "Player", module: "player", class: "stack loose" }.around(html! {
        header.row.apart {
            div { h1 #name { "Player" } p #since .soft {} }
            a #challenge .button.primary hidden { "Challenge" }
        }
        div #ratings .columns {}
        (section("history", "Games"))
    })
}
