//! What every page has: its head, the masthead, the settings and the languages.

use maud::{DOCTYPE, Markup, html};
use serde_json::json;

use crate::bundle::{Bundle, FIRST_PAGES};
use crate::script::Part;
use crate::{Asset, Catalogue, Site};

/// In the order of the cascade.
pub(crate) const SHEETS: [&str; 21] = [
    "base",
    "controls",
    "board",
    "table",
    "players",
    "log",
    "table-screens",
    "family",
    "pages",
    "club",
    "notices",
    "setup",
    "competitions",
    "learn",
    "study",
    "review",
    "analysis",
    "study-screens",
    "insights",
    "languages",
    "large-text",
];

const THEMES: [(&str, &str); 3] = [
    ("auto", "settings-theme.auto"),
    ("light", "settings-theme.light"),
    ("dark", "settings-theme.dark"),
];

pub(super) struct Page {
    /// A message of the catalogue.
    pub title: &'static str,
    /// The file in `web/assets/js/pages/` that runs the page.
    pub module: &'static str,
    /// The classes of its `main` element.
    pub class: &'static str,
}

impl Page {
    pub fn around(&self, site: &Site, content: Markup) -> Markup {
        let parts = [(Bundle::First, Part::First), (Bundle::Rest, Part::Rest)];
        let needed = &parts[..if FIRST_PAGES.contains(&self.module) { 1 } else { 2 }];
        html! {
            (DOCTYPE)
            html lang=(site.language()) dir=(site.direction()) data-module=(self.module)
                data-files=[site.files_by_route()] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="description" content=(site.say("shell-description"));
                    title {
                        (site.say_with("shell-title", json!({ "page": site.say(self.title) })))
                    }
                    link rel="icon" href=(site.asset_address("logo.svg"));
                    link rel="apple-touch-icon" href=(site.asset_address("icon-192.png"));
                    link rel="manifest" href=(site.address(&site.file_name(Site::MANIFEST)))
                        crossorigin="use-credentials";
                    script src=(site.asset_address("js/theme.js")) {}
                    link rel="stylesheet" href=(site.asset_address(Asset::STYLES));
                    @for (bundle, messages) in needed {
                        script type="module" src=(site.asset_address(bundle.path())) {}
                        script type="module" src=(site.asset_address(&messages.path(site.language()))) {}
                    }
                }
                body {
                    a.skip href="#main" { (site.say("shell-skip")) }
                    (masthead(site))
                    main #main class=(self.class) {
                        noscript { p.notice { (site.say("shell-no-script")) } }
                        (content)
                    }
                    (settings(site))
                    (languages(site))
                    div #toasts .toasts role="status" {}
                    div #announcements .unseen aria-live="polite" {}
                }
            }
        }
    }
}

pub(super) fn switch(site: &Site, name: &str, label: &str) -> Markup {
    html! {
        label.switch {
            span { (site.rich(label)) }
            input type="checkbox" role="switch" name=(name);
        }
    }
}

fn masthead(site: &Site) -> Markup {
    // A server has more tabs, so these are the first to be left to the menu.
    let (spare, menu) = if site.has_server() {
        ("roomy-only", "unless-roomy")
    } else {
        ("wide-only", "narrow-only")
    };
    html! {
        header.masthead {
            a.brand href=(site.link("/")) {
                img src=(site.asset_address("logo.svg")) alt="" width="28"
                    height="28"; (site.say("shell-site-name"))
            }
            nav aria-label=(site.say("nav-site")) {
                a.tab.wide-only href=(site.link("/new")) { (site.say("nav-new")) }
                @if site.has_server() {
                    a.tab href=(site.link("/lobby")) { (site.say("nav-lobby")) }
                    a.tab.wide-only href=(site.link("/competitions")) { (site.say("nav-competitions")) }
                }
                a.tab href=(site.link("/games")) { (site.say("nav-games")) " " span #waiting-count .badge {} }
                a.tab.wide-only href=(site.link("/learn")) { (site.say("nav-learn")) }
                a.tab.(spare) href=(site.link("/puzzles")) { (site.say("nav-puzzles")) }
                @if site.has_server() {
                    a.tab.roomy-only href=(site.link("/leaderboard")) { (site.say("nav-leaderboard")) }
                }
                a.tab.(spare) href=(site.link("/rules")) { (site.say("nav-rules")) }
            }
            @if site.has_server() {
                (super::club::admin_link(site, "tab roomy-only"))
                a #bell .tab.bell href=(site.link("/notices")) hidden {
                    (site.icon("bell"))
                    span.unseen { (site.say("nav-notices")) " " }
                    span #notice-count .badge {}
                }
                a.tab.wide-only href=(site.link("/account")) {
                    (site.icon("person")) span data-account { (site.say("nav-log-in")) }
                }
            }
            button.tab.(spare) type="button" data-languages
                aria-label=(site.say("settings-language")) {
                (site.icon("globe"))
            }
            button.tab.wide-only type="button" data-settings
                aria-label=(site.say("settings-title")) {
                (site.icon("settings"))
            }
            button #open-menu .tab.(menu) type="button" aria-haspopup="dialog"
                aria-label=(site.say("nav-menu")) {
                (site.icon("menu"))
            }
            dialog #menu .menu.card aria-label=(site.say("nav-menu")) {
                a.tab href=(site.link("/new")) { (site.say("nav-new")) }
                a.tab href=(site.link("/learn")) { (site.say("nav-learn")) }
                a.tab href=(site.link("/puzzles")) { (site.say("nav-puzzles")) }
                @if site.has_server() {
                    a.tab href=(site.link("/competitions")) { (site.say("nav-competitions")) }
                    a.tab href=(site.link("/leaderboard")) { (site.say("nav-leaderboard")) }
                    a.tab href=(site.link("/members")) { (site.say("nav-members")) }
                    (super::club::admin_link(site, "tab"))
                }
                a.tab href=(site.link("/rules")) { (site.say("nav-rules")) }
                @if site.has_server() {
                    a.tab href=(site.link("/account")) data-account { (site.say("nav-log-in")) }
                }
                button.tab.narrow-only type="button" data-settings { (site.say("settings-title")) }
                button.tab type="button" data-languages {
                    (site.icon("globe")) (site.say("settings-language"))
                }
            }
        }
    }
}

fn languages(site: &Site) -> Markup {
    html! {
        dialog #languages .card aria-labelledby="languages-title" {
            form.stack method="dialog" {
                h2 #languages-title { (site.say("settings-language")) }
                div.languages {
                    @for words in Catalogue::all() {
                        @let is_own = words.language() == site.language();
                        button.button type="button" lang=(words.language()) autofocus[is_own]
                            aria-current=[is_own.then_some("true")] { (words.own_name()) }
                    }
                }
                p #language-problem .problem role="alert" {}
                div.row { button.button.primary { (site.say("settings-done")) } }
            }
        }
    }
}

fn settings(site: &Site) -> Markup {
    html! {
        dialog #settings .card aria-labelledby="settings-title" {
            form.stack method="dialog" {
                h2 #settings-title { (site.say("settings-title")) }
                fieldset.segments aria-label=(site.say("settings-theme")) {
                    @for (theme, label) in THEMES {
                        label.pick {
                            input type="radio" name="theme" value=(theme); span {
                                (site.say(label))
                            }
                        }
                    }
                }
                (switch(site, "confirmMoves", "settings-confirm"))
                div hidden[!site.has_server()] { (switch(site, "notify", "settings-notify")) }
                (switch(site, "sound", "settings-sound"))
                (switch(site, "coordinates", "settings-coordinates"))
                (switch(site, "magnify", "settings-magnify"))
                p #settings-problem .problem role="alert" {}
                div.row { button.button.primary { (site.say("settings-done")) } }
            }
        }
    }
}
