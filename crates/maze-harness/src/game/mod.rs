//! Users' solvers of their own puzzles.

mod fields;
#[cfg(any(feature = "quickcheck", feature = "arbitrary"))]
pub mod generated;
mod sequence;
mod solvers;
mod source;
