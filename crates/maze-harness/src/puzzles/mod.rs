//! Our four puzzles, for users' solvers of them.

#[cfg(any(feature = "quickcheck", feature = "arbitrary"))]
pub mod generated;
mod solvers;
mod source;
