//! Holds your own maze solver to account, as it does ours.
//!
//! - A [`Harness`] runs it on samples, directed and generated mazes and your regressions, in a `#[test]`.
//! - [`fuzz_target!`] makes a cargo-fuzz target of that, with a mutator that edits grids.
//! - [`Generated`] is a maze for properties of your own, with `quickcheck` or `arbitrary`.
//!
//! ```
//! use maze_harness::Harness;
//!
//! /// Wrong: it never looks at the map.
//! fn solve(rows: &[&str]) -> Option<u64> {
//!     Some(rows[0].len() as u64 - 1)
//! }
//!
//! let failure = Harness::escape(solve).max_side(10).run().unwrap_err();
//! assert!(failure.to_string().contains("expected:"));
//! ```
//!
//! What these pages don't show serves the `maze` binary and our own tests, and is outside the
//! compatibility promise.

mod face;
pub use face::{Failure, Generated, Harness, Passed};

#[doc(hidden)]
mod case;
#[doc(hidden)]
pub mod checks;
#[doc(hidden)]
pub mod contrast;
#[doc(hidden)]
pub mod corpus;
#[doc(hidden)]
pub mod exhaustive;
#[doc(hidden)]
pub mod experiment;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod fuzzing;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod inert;
#[doc(hidden)]
mod matrix;
#[doc(hidden)]
mod mechanics;
#[doc(hidden)]
pub mod mistakes;
#[doc(hidden)]
mod outcome;
#[doc(hidden)]
pub mod parallel;
#[doc(hidden)]
mod problem;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod shrink;
#[doc(hidden)]
pub mod stages;
#[doc(hidden)]
pub mod suite;

#[doc(hidden)]
pub use {
    case::{Case, Kit, cells},
    matrix::{Matrix, Place},
    mechanics::{Goal, Mechanics, Start},
    outcome::{Outcome, judge_answer},
    problem::Problem,
    puzzles::{PUZZLES, Puzzle},
};
