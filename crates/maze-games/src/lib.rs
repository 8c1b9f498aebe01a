//! A user's own puzzle: its tiles, maps and rules, and [scenarios](scenario) under them.
//!
//! What `maze-harness` exports of it is for users. The rest serves the other members, and is outside
//! the compatibility promise.

mod cost;
mod map;
mod moves;
mod passed;
mod rules;
mod tile_set;
mod tile_text;

pub mod files;
#[allow(missing_docs, reason = "internal: names that explain themselves go bare")]
pub mod level;
#[allow(missing_docs, reason = "internal")]
pub mod path;
#[allow(missing_docs, reason = "internal")]
pub mod reply;
#[allow(missing_docs, reason = "internal")]
pub mod scenario;
#[allow(missing_docs, reason = "internal")]
pub mod spec;
#[allow(missing_docs, reason = "internal")]
pub mod tally;

pub use cost::Cost;
pub use map::Map;
pub use moves::{Corners, Hex, Moves};
pub use passed::Passed;
pub use reply::OnAWall;
pub use rules::Game;
pub use tile_set::TileSet;
