//! The mazes near a failing one, and which of those that pass tell most.

mod choice;
mod contrast;
mod features;
mod variations;

pub use choice::most_telling;
pub use contrast::Contrast;
pub use features::{Feature, features};
pub use variations::inputs;
