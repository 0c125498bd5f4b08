//! The standings as one HTML file that needs no other, with every game to replay.

use std::collections::BTreeMap;

use halma_rules::text::how;
use halma_rules::{Action, Cell, Position, Rules, Shape};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde::Serialize;

use super::results::{Counted, Results};
use super::row::Row;
use crate::words::{count, printable};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// What `page.js` is given. It knows no rules, so it is told all that happens on the board.
#[derive(Serialize)]
struct Data {
    star: bool,
    cells: Vec<CellData>,
    /// By entrant.
    names: Vec<String>,
    games: Vec<Replay>,
}

#[derive(Serialize)]
struct CellData {
    name: String,
    x: f64,
    y: f64,
    /// The player whose piece starts here, and the one who is bound here.
    piece: Option<usize>,
    goal: Option<usize>,
}

#[derive(Serialize)]
struct Replay {
    number: usize,
    seats: Vec<usize>,
    points: Vec<String>,
    ending: String,
    /// As in the record, with spaces between.
    moves: String,
    /// For each of the moves, the digit of the player who made it.
    movers: String,
    /// By move: its comment, and the cells whose pieces then left the board.
    notes: BTreeMap<usize, String>,
    removed: BTreeMap<usize, Vec<String>>,
}

fn cells(start: &Position) -> Vec<CellData> {
    let (rules, board) = (start.rules(), start.rules().board());
    let describe = |cell: Cell| {
        let coord = board.coord(cell);
        let (file, rank) = (f64::from(coord.file()), f64::from(coord.rank()));
        let (x, y) = match board.shape() {
            Shape::Star => (file + rank / 2.0, -rank * 0.866),
            Shape::Square => (file, -rank),
        };
        let goal = rules.players().position(|player| rules.goal(player).contains(cell));
        CellData {
            name: coord.to_string(),
            x,
            y,
            piece: start.owner(cell).map(|p| p.index()),
            goal,
        }
    };
    board.cells().map(describe).collect()
}

fn replay(counted: &Counted, rules: Rules) -> anyhow::Result<Replay> {
    let record = counted.record()?;
    let game = record.game();
    let (mut movers, mut notes, mut removed) = (String::new(), BTreeMap::new(), BTreeMap::new());
    for (index, node) in record.main_line().enumerate() {
        let (before, after) = (&game.positions()[index], &game.positions()[index + 1]);
        let mover = match game.actions()[index] {
            Action::Resign(player) | Action::Timeout(player) => player,
            _ => before.turn(),
        };
        movers += &mover.index().to_string();
        if !record.comment(node).is_empty() {
            notes.insert(index, record.comment(node).to_owned());
        }
        let gone = rules.players().filter(|&player| after.pieces(player).is_empty());
        // A mover who goes out does so after the move, so its last landing is cleared as well.
        let mut cells: Vec<String> = Vec::new();
        for player in gone.filter(|&player| !before.pieces(player).is_empty()) {
            let name = |cell| rules.board().coord(cell).to_string();
            cells.extend(before.pieces(player).iter().map(name));
            if let Action::Move(path) = &game.actions()[index] {
                cells.extend(path.last().filter(|_| player == mover).map(ToString::to_string));
            }
        }
        if !cells.is_empty() {
            removed.insert(index, cells);
        }
    }
    let seats = &counted.finished.seats;
    let ending = match game.outcome().map(|outcome| (outcome.winner(), how(outcome))) {
        _ if counted.is_void(game) => "All forfeit.".into(),
        Some((Some(winner), how)) => {
            let how = if counted.walkover.is_some() { "by forfeit" } else { how };
            let name = &seats[winner.index()].name;
            format!("{} wins {how}.", printable(name))
        }
        Some((None, how)) => format!("Drawn {how}."),
        None => String::new(),
    };
    Ok(Replay {
        number: counted.number,
        seats: counted.seats.to_vec(),
        points: counted.points.iter().map(ToString::to_string).collect(),
        ending,
        moves: game.actions().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        movers,
        notes,
        removed,
    })
}

fn data(results: &Results) -> anyhow::Result<String> {
    let (plan, rules) = (results.plan, results.plan.conditions.rules);
    let games = results.games.iter().map(|game| replay(game, rules));
    let data = Data {
        star: rules.board().shape() == Shape::Star,
        cells: cells(&plan.start),
        names: plan.entrants.iter().map(|entrant| printable(&entrant.contestant.name)).collect(),
        games: games.collect::<anyhow::Result<_>>()?,
    };
    // With no `<` in it, nothing in a name or a comment can end the script element.
    Ok(serde_json::to_string(&data)?.replace('<', "\\u003c"))
}

/// A table that may be wider than the screen, and can then be scrolled by keyboard too.
fn wide_table(label: &str, head: Markup, body: Markup) -> Markup {
    html! {
        div.scroll role="group" aria-label=(label) tabindex="0" {
            table { thead { tr { th { "Place" } th.name { "Engine" } (head) } } tbody { (body) } }
        }
    }
}

fn ranking(results: &Results) -> Markup {
    let head = html! { @for (heading, _) in Row::FIGURES { th { (heading) } } };
    let body = html! {
        @for row in &results.rows {
            tr {
                td { (row.shown_place()) }
                th.name scope="row" {
                    a href={ "#engine-" (row.standing.entrant) } { bdi { (printable(row.name)) } }
                }
                @for figure in row.figures() { td { (figure) } }
            }
        }
    };
    html! {
        section {
            h2 { "Standings" }
            (wide_table("Standings", head, body))
            p.soft {
                "Played % leaves out wins by forfeit. Elo rests on the games that were played out, "
                "has a mean of 0, and is given with its 95% interval."
            }
            @for warning in results.warnings() { p { (warning) } }
            @for row in &results.rows {
                @if let Some(cause) = row.faults.first() {
                    p.fault {
                        bdi { (printable(row.name)) } " forfeited " (count(row.faults.len(), "game"))
                        ", first by " code { (printable(cause)) }
                    }
                }
            }
        }
    }
}

fn crosstable(results: &Results) -> Markup {
    let rows = &results.rows;
    // In a gauntlet, the fixed opponents' columns hold all results.
    let is_gauntlet = rows.iter().any(|row| row.place.is_none());
    let columns = || rows.iter().filter(|row| !is_gauntlet || row.place.is_none());
    let head = html! {
        @for row in columns() { th.turned scope="col" { bdi { (printable(row.name)) } } }
    };
    let body = html! {
        @for row in rows {
            tr {
                td { (row.shown_place()) }
                th.name scope="row" { bdi { (printable(row.name)) } }
                @for other in columns() {
                    @if let Some(points) = row.standing.against[other.standing.entrant] {
                        td { a href={ "#engine-" (row.standing.entrant) "-" (other.standing.entrant) } { (points) } }
                    } @else {
                        td.own[row.standing.entrant == other.standing.entrant] {}
                    }
                }
            }
        }
    };
    html! {
        section.cross {
            h2 { "Head to head" }
            p.soft { "The points that each row's engine won in games with each column's." }
            (wide_table("Head to head", head, body))
        }
    }
}

fn viewer(results: &Results) -> Markup {
    let engines = html! {
        option value="" { "Any" }
        @for row in &results.rows { option value=(row.standing.entrant) { (printable(row.name)) } }
    };
    html! {
        section #games {
            h2 { "Games" }
            noscript { p { "Replaying needs JavaScript. The games are also in games.hgn." } }
            div.choices {
                label { "Engine" select #engine { (engines) } }
                label { "Opponent" select #opponent { (engines) } }
                label.wide { "Game" select #game {} }
            }
            p #none .soft hidden { "No such game has been played." }
            div #viewer hidden {
                div.stage {
                    svg #board role="img" tabindex="0" {}
                    input #ply type="range" min="0" aria-label="Move";
                    div.buttons {
                        button #first { "Start" }
                        button #back { "Back" }
                        button #play { "Play" }
                        button #next { "Next" }
                        button #last { "End" }
                    }
                }
                div.side {
                    ul #players {}
                    p #ending {}
                    p #status role="status" {}
                    ol #moves aria-label="Moves" {}
                    p.soft { "Keys: ← and → step, Home and End jump." }
                }
            }
        }
    }
}

pub fn page(results: &Results) -> anyhow::Result<String> {
    let name = printable(&results.plan.name);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (name) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                main {
                    header { h1 { (name) } p.soft { (results.summary()) } }
                    (ranking(results))
                    (viewer(results))
                    (crosstable(results))
                }
                script #data type="application/json" { (PreEscaped(data(results)?)) }
                script type="module" { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    Ok(page.into_string())
}
