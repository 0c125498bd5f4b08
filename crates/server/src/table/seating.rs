//! Colours, and how they and the coin flip decide who sits where.

use halma_rules::{Rules, Shape};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::refusal::{Cause, Refusal};

/// The colour of a player's pieces. On the star these are the triangles, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Green,
    Yellow,
    Blue,
    Purple,
    White,
}

use Colour::*;
const CLOCKWISE: [Colour; 6] = [Red, Green, Yellow, Blue, Purple, White];
/// The order in which the square hands colours out, the easiest to tell apart first.
const BY_CONTRAST: [Colour; 6] = [Red, Blue, Yellow, Green, Purple, White];

pub struct Seating {
    pub rules: Rules,
    /// In turn order: which of the listed seats, and its colour.
    pub seats: Vec<(usize, Colour)>,
}

/// Seats the players so that the one listed at `first` starts, if their colours allow it.
/// With `fixed`, the rules' own `seating` must stay, because a position depends on it.
pub fn arrange(
    rules: Rules,
    fixed: bool,
    wished: &[Option<Colour>],
    first: usize,
) -> Option<Seating> {
    let listed: Vec<usize> = (0..wished.len()).map(|step| (first + step) % wished.len()).collect();
    if rules.board().shape() == Shape::Square {
        let mut spare = BY_CONTRAST.into_iter().filter(|&colour| !wished.contains(&Some(colour)));
        let colours = wished.iter().map(|wish| wish.or_else(|| spare.next()));
        let colours = colours.collect::<Option<Vec<Colour>>>()?;
        return Some(Seating { rules, seats: listed.iter().map(|&i| (i, colours[i])).collect() });
    }
    let layouts = [Some(rules), other_seating(rules).filter(|_| !fixed)].into_iter().flatten();
    let turned = layouts.flat_map(|rules| (0..6).map(move |turn| (rules, turn)));
    let fitting = turned.filter_map(|(rules, turn)| {
        let colours: Vec<_> = triangles(rules).iter().map(|t| CLOCKWISE[(t + turn) % 6]).collect();
        Some(Seating { rules, seats: fill(&colours, wished, &listed)? })
    });
    // The first of the best: in the order listed, with the first listed in red.
    fitting.min_by_key(|seating| {
        let as_listed = seating.seats.iter().map(|seat| seat.0).eq(listed.iter().copied());
        (!as_listed, !seating.seats.contains(&(0, Red)))
    })
}

/// Gives each colour to the seat that wants it, or else to the next seat that wants none.
fn fill(
    colours: &[Colour],
    wished: &[Option<Colour>],
    listed: &[usize],
) -> Option<Vec<(usize, Colour)>> {
    let mut indifferent = listed.iter().copied().filter(|&seat| wished[seat].is_none());
    let seats = colours.iter().map(|&colour| {
        let keen = wished.iter().position(|&wish| wish == Some(colour));
        Some((keen.or_else(|| indifferent.next())?, colour))
    });
    seats.collect::<Option<Vec<_>>>().filter(|seats| seats[0].0 == listed[0])
}

const FAR: &str = ",seating=far";

/// The players' triangles, clockwise from `a`'s.
fn triangles(rules: Rules) -> &'static [usize] {
    match rules.player_count() {
        1 => &[0],
        2 => &[0, 3],
        3 => &[0, 2, 4],
        4 if rules.to_string().contains(FAR) => &[0, 2, 3, 5],
        4 => &[0, 1, 3, 4],
        _ => &[0, 1, 2, 3, 4, 5],
    }
}

/// The same rules seen from the next triangle, where `seating` is an option.
fn other_seating(rules: Rules) -> Option<Rules> {
    let text = rules.to_string();
    if text.contains(FAR) { text.replace(FAR, "") } else { text + FAR }.parse().ok()
}

/// Says which colours would have fitted.
pub fn refusal(rules: Rules, fixed: bool) -> Refusal {
    Cause::Invalid.because(match rules.player_count() {
        2 => "Two players sit opposite each other: red and blue, green and purple, or yellow and white.",
        3 => "Three players take every other triangle: red, yellow and purple, or green, blue and white.",
        _ if fixed => "These colours do not sit as the position and its seating option say.",
        _ => "Four players take two opposite pairs out of red and blue, green and purple, and yellow and white.",
    })
}
