//! The pages with a board to learn on: tutorial, puzzle, practice, review, analysis and editor.

use maud::{Markup, html};
use serde_json::json;

use super::frame::{Page, switch};
use super::table::{board, move_field, prompt, steps};
use super::{GAMES, of_game};
use crate::Site;

/// The board and its prompt, after a heading with `beside` it and before the `rest`.
fn beside_board(site: &Site, page: &Page, beside: &Markup, rest: &Markup) -> Markup {
    let content = html! {
        header.study-head { h1 #heading { (site.say(page.title)) } (beside) }
        (board(site))
        (prompt(site))
        (rest)
    };
    page.around(site, content)
}

fn about() -> Markup {
    html! { small #about {} }
}

fn actions(site: &Site, stepping: bool) -> Markup {
    html! {
        div.study-actions {
            @if stepping { div.actions.steps { (steps(site)) } }
            div #actions .actions {}
        }
    }
}

fn typed(site: &Site) -> Markup {
    html! { form #typed .log-foot { (move_field(site)) } }
}

pub(super) fn tutorial(site: &Site) -> Markup {
    let page = Page { title: "shell-tutorial", module: "tutorial", class: "table study tutorial" };
    let leave = html! { a.button.small.quiet href=(site.link("/learn")) { (site.say("shell-tutorial.leave")) } };
    let rest = html! {
        nav.log.card aria-label=(site.say("shell-tutorial.lessons")) {
            ol #lessons .log-lines {}
            (typed(site))
        }
    };
    beside_board(site, &page, &leave, &rest)
}

pub(super) fn puzzle(site: &Site) -> Markup {
    let page = Page { title: "shell-puzzle", module: "puzzle", class: "table study puzzle" };
    let rest = html! {
        (actions(site, false))
        dl #standing .study-extra.standing-figures.card {}
        section.log.card aria-label=(site.say("shell-moves")) {
            ol #moves .log-lines data-empty=(site.say("shell-moves.none")) {}
            (typed(site))
        }
    };
    beside_board(site, &page, &about(), &rest)
}

pub(super) fn practice(site: &Site) -> Markup {
    let page = Page { title: "shell-practice", module: "practice", class: "table study practice" };
    beside_board(site, &page, &about(), &html! { div.typed-only.card { (typed(site)) } })
}

pub(super) fn trial(site: &Site) -> Markup {
    let page = Page { title: "shell-trial", module: "trial", class: "table study puzzle" };
    let leave = html! { a #leave .button.small.quiet { (site.say("shell-trial.leave")) } };
    let rest = html! {
        (actions(site, true))
        section.log.card aria-label=(site.say("shell-moves")) {
            ol #moves .log-lines data-empty=(site.say("shell-trial.empty")) {}
            (typed(site))
        }
    };
    beside_board(site, &page, &leave, &rest)
}

pub(super) fn review(site: &Site) -> Markup {
    let page = Page { title: "shell-review", module: "review", class: "table study review" };
    let rest = html! {
        (actions(site, true))
        section.study-extra.stack aria-label=(site.say("shell-review.whole")) {
            progress #reviewed aria-label=(site.say("shell-review.progress")) {}
            div #graph {}
            ul #players .scores aria-label=(site.say("shell-review.accuracy")) {}
        }
        section.log.card aria-label=(site.say("shell-moves")) {
            div.row {
                button #points-tab .tab type="button" aria-pressed="true" {
                    (site.say("shell-review.points"))
                }
                button #moves-tab .tab type="button" aria-pressed="false" {
                    (site.say("shell-review.moves"))
                }
            }
            ol #points .log-lines aria-label=(site.say("shell-review.points")) {}
            ol #moves .log-lines aria-label=(site.say("shell-review.moves")) hidden {}
            (typed(site))
        }
    };
    beside_board(site, &page, &about(), &rest)
}

fn engine_options(site: &Site) -> Markup {
    let seconds =
        |seconds: u32| site.say_with("shell-engine.seconds", json!({ "seconds": seconds }));
    html! {
        div.engine-options {
            details {
                summary { (site.say("shell-engine")) }
                form #engine-options .pair autocomplete="off" {
                    label.field {
                        (site.say("shell-engine.lines"))
                        select.input name="lines" {
                            @for lines in [1, 2, 3, 4, 5, 8] { option selected[lines == 3] { (lines) } }
                        }
                    }
                    label.field {
                        (site.say("shell-engine.time"))
                        select.input name="time" {
                            @for time in [2, 10, 30, 120] {
                                option value=(time) selected[time == 10] { (seconds(time)) }
                            }
                            option value="infinite" { (site.say("shell-engine.infinite")) }
                        }
                    }
                    (switch(site, "threat", "shell-engine.threat"))
                }
            }
            button #engine-stop .button.small.quiet type="button" hidden {}
        }
    }
}

fn explorer(site: &Site) -> Markup {
    html! {
        details #explorer {
            summary { (site.say("shell-explorer")) }
            form #explorer-form .pair autocomplete="off" {
                label.field {
                    (site.say("shell-explorer.source"))
                    select.input name="source" {
                        option value="book" { (site.say("shell-explorer.book")) }
                        option value="public" { (site.say("shell-explorer.public")) }
                        option value="mine" { (site.say("nav-games")) }
                        option value="player" { (site.say("shell-explorer.player")) }
                    }
                }
                label.field hidden {
                    (site.say("shell-explorer.side"))
                    select.input name="side" { option value="" { (site.say("shell-filter.any")) } }
                }
                label.field hidden {
                    (site.say("shell-challenge.name"))
                    input.input name="player" autocapitalize="off" maxlength="20";
                }
            }
            div #explored .explored {}
        }
    }
}

pub(super) fn analysis(site: &Site) -> Markup {
    let page = Page { title: "shell-analysis", module: "analysis", class: "table study analysis" };
    let rest = html! {
        (actions(site, true))
        section.study-extra.engine.card aria-label=(site.say("shell-analysis.engine")) {
            label.switch {
                span { (site.say("shell-analysis.engine")) " " small #engine-state {} }
                input #engine type="checkbox" role="switch";
            }
            div #lines .lines {}
            (engine_options(site))
            (explorer(site))
        }
        section.log.card aria-label=(site.say("shell-moves")) {
            div #tree .log-lines.tree data-empty=(site.say("shell-analysis.empty")) {}
            div #branch .log-foot {}
            (typed(site))
        }
    };
    beside_board(site, &page, &about(), &rest)
}

pub(super) fn editor(site: &Site) -> Markup {
    let content = html! {
        header.study-head { h1 { (site.say("shell-editor")) } (about()) }
        div #board .table-board {}
        p #keys .unseen { (site.say("shell-editor.keys")) }
        fieldset #palette .palette.tiles aria-label=(site.say("shell-editor.palette")) {}
        (prompt(site))
        (actions(site, false))
        form #setup .study-form.card.stack autocomplete="off" {
            div.pair {
                label.field { (site.say("shell-editor.turn")) select.input name="turn" {} }
                label.field {
                    (site.say("shell-editor.round"))
                    input.input name="round" type="number" min="1" required;
                }
                label.field {
                    (site.say("shell-which-game"))
                    select.input name="game" {
                        @for game in GAMES {
                            option value=(game) { (of_game(site, "game-name", game)) }
                        }
                    }
                }
                label.field { (site.say("shell-players")) select.input name="players" {} }
            }
            fieldset #finishers .stack aria-describedby="finishers-help" hidden {
                legend.field { (site.say("shell-editor-finished")) }
                div #finished .pair {}
                small #finishers-help { (site.say("shell-editor-finished.help")) }
            }
            details.options {
                summary { (site.say("shell-editor.more")) }
                div.stack {
                    (switch(site, "deadline", "shell-editor.deadline"))
                    div #options .stack {}
                    label.field {
                        (site.say("shell-editor.rules"))
                        input.input name="rules" spellcheck="false";
                    }
                }
            }
            label.field {
                (site.say("shell-editor.position"))
                input.input name="position" spellcheck="false";
            }
            p #problem .problem role="alert" {}
        }
    };
    Page { title: "shell-editor", module: "editor", class: "table study editor" }
        .around(site, content)
}
