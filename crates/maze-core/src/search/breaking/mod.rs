//! The shortest way across a map, with a budget of walls to break.

pub mod bfs;
pub mod monotone;
