//! Tests any grid solver, under your rules or ours, and shrinks the maze that breaks it.
//!
//! - A [`Harness`] runs your solver on your regressions and on generated mazes, in a `#[test]`.
//! - [`Moves`] are the rules of the usual grids, and a [`Game`] on a [`TileSet`] is any others.
//! - [`fuzz_target!`] makes a cargo-fuzz target of a harness, with a mutator that edits grids.
//! - [`GeneratedMap`] and [`Generated`] are mazes for properties of your own, with `quickcheck` or
//!   `arbitrary`.
//!
//! ```
//! use maze_harness::{Harness, Map, Moves};
//!
//! /// Wrong: it never looks at the walls.
//! fn solve(map: &Map) -> Option<usize> {
//!     Some(map.start().0.abs_diff(map.goal().0) + map.start().1.abs_diff(map.goal().1))
//! }
//!
//! let failure = Harness::cost(Moves::four_way(), solve).run().unwrap_err();
//! assert!(failure.to_string().contains("expected: no way"));
//! ```

mod api;
mod game;

pub use api::{Failure, Generated, GeneratedMap, Harness, Passed, Tiled};
pub use game::{Corners, Cost, Game, Map, Moves, TileSet};
pub use maze_diff::fuzz_target;
pub use maze_diff::grid::{BadLine, Position};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rules.md")]
struct Manual;
