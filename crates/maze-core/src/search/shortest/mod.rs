//! The fewest moves until certain keys are held: what `escape` and `collect` both ask.

pub mod cell_bfs;
pub mod flood;
pub mod fronts;
pub mod key_graph;
pub mod nearest;
mod question;

pub use crate::context::MOST_ROBOTS;
pub use question::{EXIT, Pausable, Question, for_each_mark, is_mark};
