//! Our four puzzles, with their references, their judges and their catalogued mistakes.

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

pub use judge::{Judge, Method, Sample};
pub use list::PUZZLES;
pub use mistakes::{Mistake, Order};
pub use problem::Problem;
pub use puzzle::{BETWEEN_MAPS, Puzzle};
pub use references::{FULL_CAP, OracleLimit, PATIENT_CAP, STEPS_PER_STATE};
pub use stream::{MazeStream, Mazes, Source};
pub use {breach::BREACH, collect::COLLECT, escape::ESCAPE, heist::HEIST};
