//! What `maze stress` found, for people and for programs.

mod hint;
mod json;
pub mod quote;
mod table;
mod tested;
mod text;

pub use json::json;
pub use table::several;
pub use tested::Tested;
pub use text::{activity, text};
