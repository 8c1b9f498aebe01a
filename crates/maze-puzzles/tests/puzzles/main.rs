//! The generators, the readers and the near inputs, on our puzzles.

mod near;
mod notes;
mod strength;
