//! The routes for learning the game.

mod engine;
mod explanations;
mod explorer;
mod fair_play;
mod notation;
mod puzzles;
mod saved;
mod scores;
mod sides;
