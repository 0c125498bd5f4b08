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
mod book;
mod budget;
mod chance;
mod courtesy;
mod crowd;
mod duel;
mod engine;
mod geometry;
mod head_start;
mod job;
mod level;
mod limits;
#[doc(hidden)]
pub mod matching;
mod move_tree;
mod network;
mod race;
mod review;
mod root_moves;
mod score;
mod searcher;
mod sides;
mod skill;
mod solve;
mod strength;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod transposition;
mod tuning;
mod urgency;

pub use analysis::{Analysis, Line};
#[doc(hidden)]
pub use book::moves as book_moves;
pub use engine::Engine;
#[doc(hidden)]
pub use head_start::head_start;
pub use level::{Level, LevelError};
pub use limits::Limits;
pub use review::{Fact, Grade, Lesson, Remark, RemarkKind, Review, Reviewer, Verdict, way_home};
pub use score::Score;
pub use solve::{Solution, SolveError, SolveOptions, solve};
pub use strength::{Strength, StrengthError};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/solver.md")]
struct ManualPage;
