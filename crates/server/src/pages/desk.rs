//! The pages with a board to learn on: tutorial, puzzle, review, analysis and editor.

use maud::{Markup, html};

use super::frame::{Page, switch};
use super::front::GAMES;
use super::table::{board, move_field, prompt, steps};

/// The board and its prompt, after a heading with `beside` it and before the `rest`.
fn desk(page: &Page, beside: &Markup, rest: &Markup) -> Markup {
    page.around(html! {
        header.desk-head { h1 #heading { (page.title) } (beside) }
        (board())
        (prompt())
        (rest)
    })
}

fn about() -> Markup {
    html! { small #about {} }
}

fn actions(stepping: bool) -> Markup {
    html! {
        div.desk-actions {
            @if stepping { div.actions.steps { (steps()) } }
            div #actions .actions {}
        }
    }
}

fn typed() -> Markup {
    html! { form #typed .log-foot { (move_field()) } }
}

pub(super) fn tutorial() -> Markup {
    let page = Page { title: "Tutorial", module: "tutorial", class: "table desk tutorial" };
    let leave = html! { a.button.small.quiet href="/learn" { "Leave" } };
    let rest = html! {
        nav.log.card aria-label="Lessons" { ol #lessons .log-lines {} (typed()) }
    };
    desk(&page, &leave, &rest)
}

pub(super) fn puzzle() -> Markup {
    let page = Page { title: "Puzzle", module: "puzzle", class: "table desk puzzle" };
    let rest = html! {
        (actions(false))
        dl #standing .desk-extra.standing-figures.card {}
        section.log.card aria-label="Moves" {
            ol #moves .log-lines data-empty="No moves yet." {}
            (typed())
        }
    };
    desk(&page, &about(), &rest)
}

pub(super) fn review() -> Markup {
    let page = Page { title: "Review", module: "review", class: "table desk review" };
    let rest = html! {
        (actions(true))
        section.desk-extra.stack aria-label="The whole game" {
            progress #reviewed aria-label="Moves reviewed" {}
            div #graph {}
            ul #players .scores aria-label="Accuracy" {}
        }
        section.log.card aria-label="Moves" {
            div.row {
                button #points-tab .tab type="button" aria-pressed="true" { "Turning points" }
                button #moves-tab .tab type="button" aria-pressed="false" { "All moves" }
            }
            ol #points .log-lines aria-label="Turning points" {}
            ol #moves .log-lines aria-label="All moves" hidden {}
            (typed())
        }
    };
    desk(&page, &about(), &rest)
}

pub(super) fn analysis() -> Markup {
    let page = Page { title: "Analysis", module: "analysis", class: "table desk analysis" };
    let rest = html! {
        (actions(true))
        section.desk-extra.engine.card aria-label="Engine" {
            label.switch {
                span { "Engine " small #engine-state {} }
                input #engine type="checkbox" role="switch";
            }
            div #lines .lines {}
        }
        section.log.card aria-label="Moves" {
            div #tree .log-lines.tree data-empty="Move any side, or paste a record or a position." {}
            div #branch .log-foot {}
            (typed())
        }
    };
    desk(&page, &about(), &rest)
}

pub(super) fn editor() -> Markup {
    Page { title: "Editor", module: "editor", class: "table desk editor" }.around(html! {
        header.desk-head { h1 { "Editor" } (about()) }
        div #board .table-board {}
        p #keys .unseen {
            "Arrow keys go from cell to cell. Enter puts a piece down or takes it off, and so do \
             the players’ letters, A to F. Delete empties the cell."
        }
        fieldset #palette .palette aria-label="Piece to put down" {}
        (prompt())
        (actions(false))
        form #setup .desk-form.card.stack autocomplete="off" {
            div.pair {
                label.field { "To move" select.input name="turn" {} }
                label.field { "Round" input.input name="round" type="number" min="1" required; }
                label.field {
                    "Game"
                    select.input name="game" {
                        @for (game, name, _) in GAMES { option value=(game) { (name) } }
                    }
                }
                label.field { "Players" select.input name="players" {} }
            }
            details.options {
                summary { "More rules" }
                div.stack {
                    (switch("deadline", "The deadline", "Home must be empty in time."))
                    div #options .stack {}
                    label.field { "Rules string" input.input name="rules" spellcheck="false"; }
                }
            }
            label.field { "Position string" input.input name="position" spellcheck="false"; }
            p #problem .problem role="alert" {}
        }
    })
}
