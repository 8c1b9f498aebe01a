//! What `maze stress` found, for people and for programs.

mod json;
mod outcome;
mod quote;
mod table;
mod text;

pub use json::json;
pub use outcome::Outcome;
pub use table::several;
pub use text::{activity, text};
