//! The engine's workshop: self-play for the networks, and the matches that choose its numbers.

mod calibrate;
mod compare;
mod contender;
mod crowd;
mod duel;
mod games;
mod pace;
mod samples;
mod tune;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    Pace(pace::Args),
    Duel(duel::Args),
    Crowd(crowd::Args),
    Compare(compare::Args),
    Tune(tune::Args),
    Calibrate(calibrate::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Pace(args) => pace::run(&args),
        Command::Duel(args) => duel::run(&args),
        Command::Crowd(args) => crowd::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Calibrate(args) => calibrate::run(&args),
        Command::Tune(args) => tune::run(&args),
    }
}
