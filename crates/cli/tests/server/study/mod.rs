//! The routes for learning the game.

mod engine;
mod notation;
mod puzzles;
