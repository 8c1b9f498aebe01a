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
//! The four modules that these are built from are hidden, and outside the compatibility promise.

mod api;
pub use api::{Failure, Generated, Harness, Passed};

#[doc(hidden)]
pub mod diff;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod store;
