//! Fast exact solvers for key-and-door grid mazes.
//!
//! There is a type for each puzzle: [`Heist`], [`Escape`], [`Breach`] and [`Collect`]. Build one
//! from rows or stream many with a [`Reader`], solve it through the [`Maze`] trait, and write it
//! with `Display`.
//!
//! ```
//! use maze_core::{Escape, Maze, Options};
//!
//! let maze = Escape::from_rows(["f0.F..1"])?;
//! assert_eq!(maze.solve()?, Some(7));
//!
//! let (moves, route) = maze.solve_with_route(&Options::new())?.expect("there is a way out");
//! assert_eq!((moves, route.to_string()), (7, "(0, 1) LRRRRRR".into()));
//! assert_eq!((route.keys(maze.grid()), route.doors(maze.grid())), (vec!['f'], vec!['F']));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod claims;
mod context;
mod grid;
mod keys;
mod maze;
mod metered;
mod options;
mod puzzles;
mod reachable;
mod reader;
mod route;
pub mod scope;
mod search;
mod simd;
#[cfg(fuzzing)]
mod sizes;
mod solution;
mod text;
pub mod tuning;

pub use grid::{Grid, MAX_CELLS, Position};
pub use keys::{KeySet, Keys};
pub use maze::Maze;
pub use options::{MemoryLimit, Options, Progress, SearchError, Solver, Unfinished};
pub use puzzles::{Breach, Collect, Escape, Heist, SplitError};
pub use reachable::{Reach, Shut, ShutDoor};
pub use reader::{Format, Reader};
pub use route::{Leg, Route};
pub use text::{Cause, InputError, Notes, Rules};
#[doc(hidden)]
pub use {context::SearchReport, solution::Solution};
