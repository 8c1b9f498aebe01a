//! Everything that holds the solvers to account.
//!
//! A [`Puzzle`] describes one puzzle, and the rest is written once for all of them: [`generate`]
//! makes a [`Case`], an [`experiment`] adds how to solve it, [`checks`] looks for a disagreement,
//! [`shrink`] makes that small, and [`corpus`] keeps it. The [`mistakes`] are wrong solvers that show what all this would catch.
//!
//! The crate serves the `maze` binary, the fuzz targets and the tests. Its Rust interface is
//! outside the compatibility promise.

#![allow(missing_docs, reason = "an internal crate: names that explain themselves go bare")]

mod case;
pub mod checks;
pub mod contrast;
pub mod corpus;
pub mod exhaustive;
pub mod experiment;
pub mod generate;
mod matrix;
mod mechanics;
pub mod mistakes;
mod outcome;
pub mod parallel;
mod problem;
pub mod puzzles;
pub mod shrink;
pub mod stages;
pub mod suite;

pub use case::{Case, Kit, cells};
pub use matrix::{Matrix, Place};
pub use mechanics::{Goal, Mechanics, Start};
pub use outcome::{Outcome, judge_answer};
pub use problem::Problem;
pub use puzzles::{PUZZLES, Puzzle};
