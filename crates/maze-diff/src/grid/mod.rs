//! A maze as plain data, and the legend of its cells. Generating, mutating and shrinking know only
//! the legend.

mod case;
pub mod entry;
pub mod generate;
mod legend;
mod matrix;
pub mod mutate;
pub mod near;
#[cfg(feature = "arbitrary")]
pub mod raw;
mod reach;
pub mod shrink;
mod spec;
mod straighten;
mod tile;

pub use case::{Case, Parameters, cells};
pub use legend::{Goal, Legend, Start};
pub use matrix::{Matrix, Position};
pub use spec::Spec;
pub use tile::{Count, TileKind};
