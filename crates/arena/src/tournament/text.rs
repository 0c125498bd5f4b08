//! The standings as text: a table for the terminal, CSV, and the records.

use std::fmt::Write;
use std::ops::Range;

use halma_table::league::csv_field;
use unicode_width::UnicodeWidthStr;

use super::results::Results;
use super::row::Row;
use crate::words::{count, printable};

/// These of the figures, in columns.
fn columns(results: &Results, figures: Range<usize>) -> String {
    let line = |place: String, name: String, all: &[String]| {
        [&[place, name], &all[figures.clone()]].concat()
    };
    let mut lines =
        vec![line("#".into(), "Engine".into(), &Row::FIGURES.map(|name| name.0.into()))];
    let rows = results.rows.iter();
    lines.extend(rows.map(|row| line(row.shown_place(), printable(row.name), &row.figures())));
    let widest = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..lines[0].len()).map(widest).collect();

    let mut text = String::new();
    for line in &lines {
        let padded = line.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let gap = " ".repeat(width - cell.width());
            if column == 1 { format!("{cell}{gap}") } else { format!("{gap}{cell}") }
        });
        let _ = writeln!(text, "{}", padded.collect::<Vec<_>>().join("  ").trim_end());
    }
    text
}

pub fn table(results: &Results) -> String {
    let mut text = format!("{}\n{}\n", printable(&results.plan.name), results.summary());
    for figures in [0..Row::RESULTS, Row::RESULTS..Row::FIGURES.len()] {
        let _ = write!(text, "\n{}", columns(results, figures));
    }
    text.extend(results.warnings().iter().map(|warning| format!("\n{warning}\n")));
    let mut gap = "\n";
    for row in &results.rows {
        if let Some(cause) = row.faults.first() {
            let games = count(row.faults.len(), "game");
            let line = format!("{} forfeited {games}, first by {cause}", row.name);
            let _ = writeln!(text, "{}{}", std::mem::take(&mut gap), printable(&line));
        }
    }
    text
}

pub fn csv(results: &Results) -> String {
    let mut text = format!("place,name,{}\r\n", Row::FIGURES.map(|name| name.1).join(","));
    for row in &results.rows {
        let _ = write!(
            text,
            "{},{},{}\r\n",
            row.shown_place(),
            csv_field(&printable(row.name)),
            row.figures().join(",")
        );
    }
    // Excel reads a file without this mark in the system's old code page.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// Every game, numbered as the page numbers it.
pub fn records(results: &Results) -> anyhow::Result<String> {
    let mut text = String::new();
    for game in &results.games {
        let mut record = game.record()?;
        record.set_tag("Event", &results.plan.name)?;
        record.set_tag("Game", &game.number.to_string())?;
        writeln!(text, "{record}")?;
    }
    Ok(text)
}
