//! From a search to the walk that achieves its answer.

pub mod history;
pub mod trail;
pub mod tree_walk;
