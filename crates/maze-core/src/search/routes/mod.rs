//! From an answer to the walk that achieves it.

pub mod history;
pub mod walker;
