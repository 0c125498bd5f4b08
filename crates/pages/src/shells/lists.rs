//! The pages that list games or players.

use maud::{Markup, html};
use serde_json::json;

use super::frame::Page;
use super::{GAMES, of_game};
use crate::Site;

pub(super) fn section(site: &Site, id: &str, heading: &str) -> Markup {
    html! { section.stack { h2 { (site.say(heading)) } div.stack id=(id) {} } }
}

pub(super) fn header(site: &Site, heading: &str, link: &str, action: &str) -> Markup {
    html! {
        header.row.apart {
            h1 { (site.say(heading)) }
            a.button.primary href=(site.link(link)) { (site.icon("plus")) (site.say(action)) }
        }
    }
}

pub(super) fn my_games(site: &Site) -> Markup {
    let content = html! {
        (header(site, "nav-games", "/new", "nav-new"))
        (section(site, "current", "shell-games.current"))
        p #holiday-note .soft hidden {}
        (filter(site, &to_insights(site)))
        section #here .stack hidden {
            h2 { (site.say("shell-games.here")) }
            p.soft { (site.say("shell-games.here-about")) }
            div #finished-here .stack {}
        }
        (section(site, "finished", "shell-games.finished"))
        (device(site))
    };
    Page { title: "nav-games", module: "games", class: "stack loose" }.around(site, content)
}

/// The form that chooses among finished games, with `beside` it and a link to their records.
fn filter(site: &Site, beside: &Markup) -> Markup {
    let any = html! { option value="" { (site.say("shell-filter.any")) } };
    html! {
        div.filter {
            details {
                summary { (site.say("shell-filter")) }
                form #filter .card autocomplete="off" {
                    label.field {
                        (site.say("shell-filter.opponent"))
                        input.input name="opponent" type="search" maxlength="40";
                    }
                    label.field {
                        (site.say("shell-which-game"))
                        select.input name="rules" {
                            (any)
                            @for game in GAMES {
                                option value={ "any " (game) } { (of_game(site, "game-name", game)) }
                            }
                            optgroup #filter-rules label=(site.say("shell-filter.exact")) hidden {}
                        }
                    }
                    label.field {
                        (site.say("shell-filter.result"))
                        select.input name="result" {
                            (any)
                            option value="win" { (site.say("shell-filter.win")) }
                            option value="draw" { (site.say("shell-filter.draw")) }
                            option value="loss" { (site.say("shell-filter.loss")) }
                        }
                    }
                    label.field { (site.say("shell-filter.since")) input.input name="since" type="date" max="9999-01-01"; }
                    label.field { (site.say("shell-filter.until")) input.input name="until" type="date" max="9999-01-01"; }
                    button.button type="reset" { (site.say("shell-filter.clear")) }
                }
            }
            div.row {
                (beside)
                a #download .button.small hidden { (site.icon("download")) (site.say("shell-filter.download")) }
            }
        }
    }
}

fn to_insights(site: &Site) -> Markup {
    html! {
        a #insights .button.small href=(site.link("/insights")) {
            (site.icon("graph")) (site.say("shell-insights"))
        }
    }
}

pub(super) fn insights(site: &Site) -> Markup {
    let count = html! {
        select #count .input aria-label=(site.say("shell-insights.count")) autocomplete="off" {
            @for games in [10, 20, 50] {
                option value=(games) { (site.say_with("shell-insights.latest", json!({ "games": games }))) }
            }
        }
    };
    let content = html! {
        header.row.apart {
            h1 #heading { (site.say("shell-insights")) }
            a #practice .button.primary href=(site.link("/practice")) hidden {}
        }
        (filter(site, &count))
        div.row {
            p #state .soft role="status" {}
            progress #reviewed aria-label=(site.say("shell-review.progress")) hidden {}
        }
        div #cards .columns {}
    };
    Page { title: "shell-insights", module: "insights", class: "stack loose" }.around(site, content)
}

fn device(site: &Site) -> Markup {
    html! {
        section #device .card.stack {
            h2 { (site.say("shell-device")) }
            p #device-offline { (site.say("shell-device.loading")) }
            p #device-storage .soft {}
            div.row {
                button #device-add .button.primary type="button" hidden {
                    (site.say("shell-device.install"))
                }
                button #device-export .button type="button" {
                    (site.icon("download")) (site.say("shell-device.export"))
                }
                button #device-import .button type="button" { (site.say("shell-device.import")) }
                input #device-file type="file" accept=".json,application/json" hidden;
            }
            p #device-outcome role="status" {}
        }
    }
}

pub(super) fn lobby(site: &Site) -> Markup {
    let content = html! {
        (header(site, "nav-lobby", "/new?with=open&public", "shell-lobby.offer"))
        (section(site, "open", "shell-lobby.open"))
        (section(site, "playing", "shell-lobby.playing"))
        form.challenge.stack action="/new" {
            h2 { (site.say("shell-challenge.heading")) }
            p.soft { (site.linked("shell-challenge.about", &site.link("/members"))) }
            div.joined {
                input.input name="invite" aria-label=(site.say("shell-challenge.name"))
                    placeholder=(site.say("shell-challenge.name"))
                    autocapitalize="off" maxlength="20" required;
                button.button { (site.say("shell-challenge")) }
            }
        }
    };
    Page { title: "nav-lobby", module: "lobby", class: "stack loose" }.around(site, content)
}

pub(super) fn leaderboard(site: &Site) -> Markup {
    let content = html! {
        header.stack {
            h1 { (site.say("nav-leaderboard")) }
            p.soft { (site.say("shell-leaderboard")) }
            p { a href=(site.link("/members")) { (site.say("shell-members-all")) } }
        }
        div #boards .columns {}
    };
    Page { title: "nav-leaderboard", module: "leaderboard", class: "stack loose" }
        .around(site, content)
}

pub(super) fn player(site: &Site) -> Markup {
    let content = html! {
        header.row.apart {
            div { h1 #name { (site.say("shell-player")) } p #since .soft {} }
            div.row {
                a #challenge .button.primary hidden { (site.say("shell-challenge")) }
                div #conduct .row {}
            }
        }
        p #state .notice hidden {}
        div #ratings .columns {}
        (filter(site, &to_insights(site)))
        (section(site, "history", "shell-player.games"))
    };
    Page { title: "shell-player", module: "player", class: "stack loose" }.around(site, content)
}
