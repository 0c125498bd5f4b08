//! The way to a game: the front page and the form for a new one.

use maud::{Markup, html};

use super::frame::{Page, icon, switch};

/// Each game's name in rules strings and for people, and a line about it.
pub(super) const GAMES: [(&str, &str, &str); 2] = [
    ("halma", "Halma", "Race your stones from corner to corner."),
    ("chinese-checkers", "Chinese Checkers", "Cross the star, with two to six players."),
];

pub(super) fn home() -> Markup {
    Page { title: "Play", module: "home", class: "front stack loose" }.around(html! {
        header.hero {
            h1 { "Step, jump, get there first." }
            p {
                "Two classic races for family and friends, with no sign-up. "
                a href="/rules" { "Learn the rules" } " in two minutes."
            }
        }
        (super::learn::tutorial_offer())
        div.columns {
            @for (game, name, about) in GAMES {
                @let link = format!("/new?game={game}");
                section.offer.card aria-label=(name) {
                    a.picture href=(link) data-picture=(game) aria-label={ "New game of " (name) } {}
                    div { h2 { (name) } p.soft { (about) } }
                    div.ways {
                        a.button.primary href={ (link) "&with=computer" } {
                            (icon("computer")) "Play the computer"
                        }
                        a.button href={ (link) "&with=me" } { (icon("people")) "Share a screen" }
                        a.button href={ (link) "&with=open" } { (icon("link")) "Invite a friend" }
                    }
                }
            }
        }
        section #current .stack hidden { h2 { "Carry on playing" } div #current-games {} }
    })
}

pub(super) fn new_game() -> Markup {
    Page { title: "New game", module: "new", class: "" }.around(html! {
        form #setup .setup autocomplete="off" {
            div.setup-side.stack {
                h1 { "New game" }
                fieldset.game-picks aria-label="Game" {
                    @for (game, name, _) in GAMES {
                        label.pick {
                            input type="radio" name="game" value=(game);
                            span.picture data-picture=(game) aria-hidden="true" {}
                            (name)
                        }
                    }
                }
                div #preview .picture {}
            }
            div.setup-form.card.stack {
                div.stack {
                    div.row.apart {
                        h2 #players-title { "Players" }
                        fieldset #counts .segments aria-labelledby="players-title" {}
                    }
                    div #seats .stack {}
                }
                div #deadline-row {
                    label.switch {
                        span { span #deadline-name {} " " small #deadline-help {} }
                        input type="checkbox" role="switch" name="deadline";
                    }
                }
                div #timing .pair {
                    label.field { "Clock" select.input name="clock" {} }
                    label.field {
                        "Who starts"
                        select.input name="order" {
                            option value="random" { "Flip a coin" }
                            option value="given" { "Player 1" }
                        }
                    }
                }
                div #online .stack hidden {
                    (switch("public", "List in the lobby", "Anyone may join or watch. Otherwise only your link leads here."))
                    (switch("rated", "Rated", "Needs an account in every seat, and the usual rules."))
                }
                details.options { summary { "More options" } div #options .pair {} }
                div.start.stack {
                    p #problem .problem role="alert" {}
                    button #start .button.primary.large disabled { "Start the game" }
                }
            }
        }
    })
}
