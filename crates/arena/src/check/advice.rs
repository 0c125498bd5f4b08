//! What to do about a fault, in plain words.

use crate::ugi::{Fault, FaultKind, Protocol};

pub const SLOW: &str = "Look at the clock as you search, and answer before the time that you are \
                        given is up. A move that is a second late loses the game.";

pub fn on_passing(protocol: Protocol) -> &'static str {
    match protocol {
        Protocol::Ugi => {
            "A player who has no move must answer bestmove pass. This position is sent as \
             position fen, so the bot must read that too."
        }
        Protocol::Lines => "A player who has no move must answer with the word pass.",
    }
}

/// For a fault in the handshake.
pub fn on_starting(fault: &Fault) -> &'static str {
    match fault.kind {
        FaultKind::Hang | FaultKind::Flood => {
            "Answer the line ugi with ugiok, and isready with readyok, and flush the output after \
             each. If the bot expects a line of JSON on each turn, give protocol=lines."
        }
        FaultKind::Memory => on_moving(fault, Protocol::Ugi),
        _ => {
            "Run the command by hand, and see that it starts and waits for input. If the bot \
             expects a line of JSON on each turn, give protocol=lines."
        }
    }
}

pub fn on_moving(fault: &Fault, protocol: Protocol) -> &'static str {
    match (fault.kind, protocol) {
        (FaultKind::Time, _) => SLOW,
        (FaultKind::Memory, _) => "Keep less in memory: a smaller table or tree, say.",
        (FaultKind::Flood, _) => "End each answer with a new line, and log to standard error.",
        (FaultKind::Crash, _) => {
            "Mend the error that ended it; --show-stderr shows all that it said. A bot must go on \
             reading until its input ends."
        }
        (FaultKind::Hang, Protocol::Ugi) => {
            "Answer go with a line such as bestmove h3-g4 within the time, and flush the output."
        }
        (FaultKind::Hang, Protocol::Lines) => {
            "Read one line at a time. Answer each within the time, end the answer with a new \
             line, and flush the output. If the bot speaks UGI, leave out protocol=lines."
        }
        (FaultKind::Illegal, Protocol::Ugi) => {
            "Give bestmove a legal move, such as h3-g4. `halma moves --position` lists those of \
             any position, to compare with your own."
        }
        (FaultKind::Illegal, Protocol::Lines) => {
            "Print one of the moves in \"legal\", without quotes, and nothing else. Anything \
             more must go to standard error."
        }
    }
}
