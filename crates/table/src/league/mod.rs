//! Leagues: who meets whom, and who is ahead. Entrants are numbered from 0.

mod csv;
mod pairings;
mod rounds;
mod standings;

pub use self::csv::csv_field;
pub use self::pairings::{Pairing, gauntlet, round_robin, round_robin_size};
pub use self::rounds::{Round, bracket, rounds};
pub use self::standings::{Points, Standing, standings};
