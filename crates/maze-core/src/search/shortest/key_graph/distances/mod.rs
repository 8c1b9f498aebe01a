//! Three ways to measure the edges of a key graph.

pub mod bitboard;
pub mod corridors;
pub mod queue;
