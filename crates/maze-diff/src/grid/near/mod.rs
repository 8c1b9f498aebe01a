//! Explains a failure by near inputs that pass. Each was run; what it lacks is a lead, and no proof.

mod choice;
mod features;
mod input;
mod variations;

pub use choice::most_telling;
pub use features::{Feature, features};
pub use input::NearInput;
pub use variations::inputs;
