//! Our four puzzles, with their references, their judges and their catalogued mistakes.
//!
//! The crate serves the other members, and is outside the compatibility promise.
#![allow(missing_docs, reason = "an internal crate: names that explain themselves go bare")]

mod breach;
mod collect;
mod escape;
mod heist;
mod judge;
mod list;
pub mod mistakes;
mod problem;
mod puzzle;
mod references;
mod stream;

pub use judge::{Judge, Method, Sample, shapes};
pub use list::PUZZLES;
pub use mistakes::{Mistake, Order};
pub use problem::Problem;
pub use puzzle::{BETWEEN_MAPS, Puzzle, bad_line};
pub use references::{FULL_CAP, OracleLimit, PATIENT_CAP, STEPS_PER_STATE};
pub use stream::{MazeStream, Mazes, Source};
pub use {breach::BREACH, collect::COLLECT, escape::ESCAPE, heist::HEIST};
