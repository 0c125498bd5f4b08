//! Registering, logging in, and looking after an account.

use maud::{Markup, html};

use super::frame::{Page, icon};

pub(super) fn account() -> Markup {
    Page { title: "Account", module: "account", class: "account stack loose" }.around(html! {
        h1 #heading { "Your account" }
        div #visitor .columns hidden {
            (form("login", "Log in", "Log in", html! {
                (name(""))
                (password("password", "Password", "current-password"))
            }))
            (form("register", "New here?", "Register", html! {
                p.soft { "An account keeps your games, those played so far too, on every device, and gets a rating." }
                (name("2 to 20 letters, digits, - or _"))
                (password("password", "Password", "new-password"))
            }))
        }
        div #member .stack hidden {
            div.row {
                a #profile .button { (icon("person")) "My profile" }
                button #logout .button type="button" { "Log out" }
            }
            (form("password", "Change password", "Change password", html! {
                (password("old", "Current password", "current-password"))
                (password("new", "New password", "new-password"))
            }))
        }
        div #data .columns hidden {
            section.card.stack {
                h2 { "Export" }
                p.soft { "All your games as one file of records." }
                a.button href="/api/me/export" download { (icon("download")) "Export all games" }
            }
            form #delete .card.stack method="post" {
                h2 { "Delete" }
                p.soft { "Resigns your games in play, and erases your name, chat and ratings." }
                (password("password", "Password", "current-password"))
                p.problem role="alert" {}
                button.button.danger { "Delete my account" }
            }
        }
    })
}

/// It says `post` so that no password reaches an address, even if its script fails.
fn form(id: &str, heading: &str, action: &str, fields: Markup) -> Markup {
    html! {
        form.card.stack id=(id) method="post" aria-label=(action) {
            h2 { (heading) }
            (fields)
            p.problem role="alert" {}
            button.button.primary { (action) }
        }
    }
}

fn name(help: &str) -> Markup {
    html! {
        label.field {
            span { "Name " small { (help) } }
            input.input name="name" autocomplete="username" autocapitalize="off" required;
        }
    }
}

fn password(name: &str, label: &str, autocomplete: &str) -> Markup {
    html! {
        label.field {
            span { (label) @if autocomplete == "new-password" { " " small { "8 characters or more" } } }
            input.input type="password" name=(name) autocomplete=(autocomplete) required;
        }
    }
}
