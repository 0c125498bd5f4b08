//! A computer player for Halma and Chinese Checkers, under any rules and for any number of players.
//!
//! ```
//! use halma_engine::{Engine, Limits};
//! use halma_rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::halma().start());
//! let analysis = Engine::new().search(&game, &Limits::new().depth(4));
//! game.play(analysis.best().expect("the game is not over"))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod baseline;
mod brain;
mod budget;
mod chance;
mod conduct;
mod course;
mod crowd;
mod duel;
mod engine;
mod haste;
mod job;
mod keys;
mod level;
mod limits;
mod network;
mod race;
mod review;
mod score;
mod sight;
mod solve;
mod table;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod tuning;

pub use analysis::{Analysis, Line};
pub use engine::Engine;
pub use level::{Level, LevelError};
pub use limits::Limits;
pub use review::{Grade, Remark, RemarkKind, Review, Reviewer, Verdict, way_home};
pub use score::Score;
pub use solve::{Solution, SolveError, SolveOptions, solve};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/solver.md")]
struct ManualPage;
