//! What every page has: its head, the masthead and the settings.

use maud::{DOCTYPE, Markup, html};

/// In the order of the cascade.
const SHEETS: [&str; 14] = [
    "base",
    "controls",
    "board",
    "table",
    "players",
    "log",
    "table-screens",
    "pages",
    "setup",
    "learn",
    "desk",
    "review",
    "analysis",
    "desk-screens",
];

pub(super) struct Page {
    pub title: &'static str,
    /// The file in `web/assets/js/pages/` that runs the page.
    pub module: &'static str,
    /// The classes of its `main` element.
    pub class: &'static str,
}

impl Page {
    pub fn around(&self, content: Markup) -> Markup {
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="description" content="Play Halma and Chinese Checkers.";
                    title { (self.title) " · Halma" }
                    link rel="icon" href="/assets/logo.svg";
                    script src="/assets/js/theme.js" {}
                    @for sheet in SHEETS {
                        link rel="stylesheet" href={ "/assets/css/" (sheet) ".css" };
                    }
                    script type="module" src={ "/assets/js/pages/" (self.module) ".js" } {}
                }
                body {
                    a.skip href="#main" { "Skip to the content" }
                    (masthead())
                    main #main class=(self.class) {
                        noscript { p.notice { "Playing needs JavaScript, which is turned off." } }
                        (content)
                    }
                    (settings())
                    div #toasts .toasts role="status" {}
                    div #announcements .unseen aria-live="polite" {}
                }
            }
        }
    }
}

/// A symbol of `icons.svg`.
pub(super) fn icon(name: &str) -> Markup {
    html! { svg.icon aria-hidden="true" { use href={ "/assets/icons.svg#" (name) } {} } }
}

pub(super) fn switch(name: &str, label: &str, help: &str) -> Markup {
    html! {
        label.switch {
            span { (label) " " small { (help) } }
            input type="checkbox" role="switch" name=(name);
        }
    }
}

fn masthead() -> Markup {
    html! {
        header.masthead {
            a.brand href="/" { img src="/assets/logo.svg" alt="" width="28" height="28"; "Halma" }
            nav aria-label="Site" {
                a.tab.wide-only href="/new" { "New game" }
                a.tab href="/lobby" { "Lobby" }
                a.tab href="/games" { "My games " span #waiting-count .badge {} }
                a.tab.wide-only href="/learn" { "Learn" }
                a.tab.roomy-only href="/puzzles" { "Puzzles" }
                a.tab.wide-only href="/leaderboard" { "Leaderboard" }
                a.tab.wide-only href="/rules" { "Rules" }
            }
            a.tab.wide-only href="/account" { (icon("person")) span data-account { "Log in" } }
            button.tab.wide-only type="button" data-settings aria-label="Settings" {
                (icon("settings"))
            }
            button.tab.narrow-only type="button" popovertarget="menu" aria-label="Menu" {
                (icon("menu"))
            }
            div #menu .menu.card popover {
                a.tab href="/new" { "New game" }
                a.tab href="/learn" { "Learn" }
                a.tab href="/puzzles" { "Puzzles" }
                a.tab href="/leaderboard" { "Leaderboard" }
                a.tab href="/rules" { "Rules" }
                a.tab href="/account" data-account { "Log in" }
                button.tab type="button" data-settings { "Settings" }
            }
        }
    }
}

fn settings() -> Markup {
    html! {
        dialog #settings .card aria-labelledby="settings-title" {
            form.stack method="dialog" {
                h2 #settings-title { "Settings" }
                fieldset.segments aria-label="Theme" {
                    @for (theme, label) in [("auto", "Auto"), ("light", "Light"), ("dark", "Dark")] {
                        label.pick { input type="radio" name="theme" value=(theme); (label) }
                    }
                }
                (switch("confirmMoves", "Confirm each move", "See it on the board before it is sent."))
                (switch("notify", "Notify me", "When it is my turn and Halma is open in another tab."))
                (switch("sound", "Sounds", "A quiet tap for each hop."))
                (switch("coordinates", "Coordinates", "Letters and numbers beside the cells."))
                (switch("magnify", "Magnify", "Come closer when I tap a piece and the cells are small."))
                p #settings-problem .problem role="alert" {}
                div.row { button.button.primary { "Done" } }
            }
        }
    }
}
