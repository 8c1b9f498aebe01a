//! Explains a failure by near inputs that pass. These are things seen, so they are never false.

mod choice;
mod features;
mod input;
mod variations;

pub use choice::most_telling;
pub use features::{Feature, features};
pub use input::NearInput;
pub use variations::inputs;
