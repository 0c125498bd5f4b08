//! What reinforcement learning needs, as plain slices. The Python package is its interface.

mod batch;
mod encoding;
mod episode;
mod gumbel;
pub mod payoff;
mod rating;
mod reward;
mod self_play;
mod starts;
mod threads;
mod view;

pub use batch::{Batch, Task};
pub use encoding::{Encoding, Mirror, Version};
pub use episode::Episode;
pub use gumbel::{Choice, Gumbel, Tree};
pub use rating::rate;
pub use reward::{Reward, Scoring};
pub use self_play::{Samples, SelfPlay};
pub use starts::{Starts, near_finish};
