//! The fewest moves until certain keys are held: what `escape` and `collect` both ask.

pub mod cell_bfs;
pub mod key_graph;
mod problem;

pub use problem::{EXIT, MOST_ROBOTS, Problem, for_each_mark, is_mark};
