//! A user's own puzzle: its tiles, its maps and its rules.

mod cost;
mod map;
mod moves;
mod rules;
mod spec;
mod tile_set;

pub use cost::{Cost, Total};
pub use map::Map;
pub use moves::{Corners, Moves};
pub use rules::Game;
pub use spec::GameSpec;
pub use tile_set::TileSet;
