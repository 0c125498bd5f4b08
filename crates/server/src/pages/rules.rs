//! The rules, for players. The diagrams are drawn by `web/assets/js/pages/rules.js`.

use maud::{Markup, html};

use super::frame::Page;

pub(super) fn rules() -> Markup {
    Page { title: "Rules", module: "rules", class: "prose stack loose" }.around(html! {
        header.stack {
            h1 { "How to play" }
            p {
                "Halma and Chinese Checkers are races. Your pieces start in your " em { "home" }
                ", and the first player to bring them all to the " em { "goal" }
                " straight across the board wins. Nothing is ever captured."
            }
            (figures(&[
                ("halma", "Halma.", "Two players have 15 stones each. Yours go from the bottom right camp to the top left, in any of eight directions."),
                ("star", "Chinese Checkers.", "Two, three, four or six players have 10 pegs each. Yours go from the bottom triangle to the top, in any of six directions."),
            ]))
        }
        (moving())
        (triangles())
        (endings())
        (controls())
        section.stack {
            h2 { "Other ways to play" }
            p {
                "Under " em { "More options" } " a " a href="/new" { "new game" }
                " has smaller and larger boards, 15 pegs, long jumps and other house rules, each \
                 explained there. With one player it is a puzzle: cross the board in as few moves \
                 as you can."
            }
        }
    })
}

fn figures(diagrams: &[(&str, &str, &str)]) -> Markup {
    html! {
        div.figures {
            @for (diagram, title, caption) in diagrams {
                figure {
                    div.picture data-diagram=(diagram) aria-hidden="true" {}
                    figcaption { strong { (title) } " " (caption) }
                }
            }
        }
    }
}

fn moving() -> Markup {
    html! {
        section.stack {
            h2 { "Moving" }
            p {
                "A coin flip decides who starts, and play goes clockwise. On your turn you move one \
                 piece, by a step or by jumps, never both. You pass only if you have no move at all."
            }
            (figures(&[
                ("step", "Step", "to any empty neighbouring cell."),
                ("jump", "Jump", "over one neighbour, yours or anyone's, to the empty cell just behind it."),
                ("chain", "Chain", "as many jumps as you like, turning as you go. You may stop after any of them."),
            ]))
            p {
                "Games are won with chains. Space your pieces into a " em { "ladder" }
                " for the others to climb, use your opponent's ladders, and leave no straggler behind."
            }
        }
    }
}

fn triangles() -> Markup {
    html! {
        section.stack {
            h2 { "Two more rules on the star" }
            (figures(&[
                ("lock", "A peg that has arrived stays.", "It may move within its destination triangle, but never out of it."),
                ("corner", "Keep out of other players' triangles.", "A chain may pass through one, but no move may end there. Triangles that nobody uses are free to all."),
            ]))
        }
    }
}

fn endings() -> Markup {
    html! {
        section.stack {
            h2 { "How a game ends" }
            ul {
                li { strong { "Arrival. " } "Fill your goal with your own pieces and you win." }
                li {
                    strong { "The 50-move rule. " }
                    "Your home must be empty after your 50th move (your 80th on the largest board), \
                     so that nobody can win by blocking it. Otherwise you are out, and so you are if \
                     you end a move there later. If everyone is late, it is a draw."
                }
                li {
                    strong { "Resigning, or running out of time. " }
                    "You are out. The last player left wins; while two or more are left they play \
                     on, and your pieces leave the board."
                }
                li {
                    strong { "A draw. " }
                    "By agreement, after 500 rounds, or when the same position comes up for the \
                     third time after the 50th move (at any time, if that rule is off)."
                }
            }
        }
    }
}

fn controls() -> Markup {
    const CONTROLS: [(&str, &str, &str); 5] = [
        ("Pick a piece", "Click or tap it", "Arrow keys or N, then Enter"),
        ("Move it", "Click any marked cell, or drag it there", "Arrow keys or N, then Enter"),
        ("Go hop by hop", "Click each landing in turn", "Enter on each landing"),
        ("Stop a chain early", "Click the piece again, or Stop here", "Enter again"),
        ("Back out", "Back, or pick another piece", "Backspace, or Escape"),
    ];
    html! {
        section.stack {
            h2 { "At the board" }
            table.data {
                thead { tr { th { "To" } th { "Mouse or finger" } th { "Keyboard" } } }
                tbody {
                    @for (aim, pointer, keys) in CONTROLS {
                        tr { th scope="row" { (aim) } td { (pointer) } td { (keys) } }
                    }
                }
            }
        }
    }
}
