//! Tests any grid solver, under your rules or ours, and shrinks the maze that breaks it.
//!
//! - A [`Harness`] runs your solver on your regressions and on generated mazes, in a `#[test]`.
//! - [`Harness::pathfinder`] takes an object that lives on, through edits and repeated queries.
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
//!
//! The features `puzzles`, `quickcheck` and `arbitrary` are on by default. A game needs none of them.

mod alone;
mod failure;
mod game;
mod guard;
mod harness;
mod maps;
mod pathfinder;
#[cfg(any(feature = "quickcheck", feature = "arbitrary"))]
mod properties;
#[cfg(feature = "puzzles")]
mod puzzles;
mod session;
mod settings;
mod stateless;

pub use failure::Failure;
#[cfg(any(feature = "quickcheck", feature = "arbitrary"))]
pub use game::generated::{GeneratedMap, Tiled};
pub use harness::Harness;
/// ```text
/// #![no_main]
/// maze_harness::fuzz_target!(maze_harness::Harness::escape(my_crate::solve).max_side(12));
/// ```
///
/// Each maze is cut down to the [`Harness`]'s limits. A finding is printed as the harness's test
/// prints it, and its artifact can go into the folder of regressions as it is.
///
#[doc(inline)]
pub use maze_diff::fuzz_target;
#[doc(inline)]
pub use maze_diff::{BadLine, grid::Position};
#[doc(inline)]
pub use maze_games::{Corners, Cost, Game, Hex, Map, Moves, OnAWall, Passed, TileSet};
#[cfg(all(feature = "puzzles", any(feature = "quickcheck", feature = "arbitrary")))]
pub use puzzles::generated::Generated;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rules.md")]
struct Manual;
