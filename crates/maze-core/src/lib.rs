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
//! let route = maze.route(&Options::new())?.expect("there is a way out");
//! assert_eq!(route.legs()[0].moves(), "LRRRRRR");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod claims;
mod context;
mod grid;
mod keys;
mod maze;
mod metered;
mod options;
mod puzzles;
mod reader;
mod route;
#[doc(hidden)]
pub mod scope;
mod search;
mod simd;
mod solution;
mod text;
#[doc(hidden)]
pub mod tuning;

pub use grid::{Grid, MAX_CELLS};
pub use keys::KeySet;
pub use maze::Maze;
pub use options::{MemoryLimit, Options, Progress, Solver};
pub use puzzles::{Breach, Collect, Escape, Heist, SplitError};
pub use reader::{Format, Reader};
pub use route::{Leg, Route};
pub use text::{Cause, InputError, Notes, Rules};
#[doc(hidden)]
pub use {context::Report, solution::Solution};
