//! A user's own puzzle: its tiles, its maps and its rules.

mod cost;
#[cfg(any(feature = "quickcheck", feature = "arbitrary"))]
pub mod generated;
mod map;
mod moves;
mod rules;
mod sequence;
mod solvers;
mod spec;
mod tile_set;

pub use cost::Cost;
pub use map::Map;
pub use moves::{Corners, Moves};
pub use rules::Game;
pub use tile_set::TileSet;
