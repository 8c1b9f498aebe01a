//! The generators, the shrinker and the stored formats, on our puzzles.

mod near;
mod notes;
mod raw;
mod strength;
