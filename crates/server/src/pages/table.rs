//! The page of one game.

use maud::{Markup, html};

use super::frame::{Page, icon};

const STEPS: [(&str, &str); 4] = [
    ("first", "Go to the start"),
    ("previous", "One move back"),
    ("next", "One move on"),
    ("last", "Go to the last move"),
];

pub(super) fn game() -> Markup {
    Page { title: "Game", module: "game", class: "" }.around(html! {
        template #table {
            h1 #heading .unseen {}
            ul #players .players aria-label="Players" {}
            section #invite .invite.card.stack aria-label="Invitation" hidden {}
            (board())
            (prompt())
            div #offers .offers role="status" {}
            div #actions .actions {}
            section.log.card aria-label="Moves and chat" {
                div.row {
                    button #moves-tab .tab type="button" aria-pressed="true" { "Moves" }
                    button #chat-tab .tab type="button" aria-pressed="false" hidden {
                        "Chat " span #unread .badge {}
                    }
                    small #about {}
                }
                (moves())
                (chat())
            }
        }
    })
}

pub(super) fn board() -> Markup {
    html! {
        div #board .table-board {}
        p #keys .unseen {
            "Arrow keys go from cell to cell, and Enter chooses one. N goes to the next piece \
             or destination. Backspace takes back a jump, and Escape puts the piece down."
        }
    }
}

pub(super) fn prompt() -> Markup {
    html! {
        section #prompt .prompt.card aria-label="Turn" {
            div.prompt-words { h2 #prompt-title {} p #prompt-detail {} }
            div #prompt-buttons .row {}
        }
    }
}

pub(super) fn move_field() -> Markup {
    html! {
        input.input name="move" aria-label="Type a move" placeholder="Type a move"
            autocomplete="off" autocapitalize="off" spellcheck="false" maxlength="200";
    }
}

pub(super) fn steps() -> Markup {
    html! {
        @for (step, label) in STEPS {
            button.button.quiet id=(step) type="button" aria-label=(label) title=(label) {
                (icon(step))
            }
        }
    }
}

fn moves() -> Markup {
    html! {
        div #moves-pane .log-pane {
            ol #moves .log-lines aria-label="Moves" data-empty="No moves yet." {}
            form #typed .log-foot {
                (move_field())
                (steps())
            }
        }
    }
}

fn chat() -> Markup {
    html! {
        div #chat-pane .log-pane hidden {
            div #chat .log-lines role="log" aria-label="Chat" tabindex="0"
                data-empty="Only the players can read this." {}
            form #say .log-foot {
                input.input name="text" aria-label="Message" placeholder="Say something kind"
                    autocomplete="off" maxlength="400" required;
                button.button.quiet { "Send" }
                button #mute .button.quiet type="button" { "Mute" }
            }
        }
    }
}
