//! Pictures of a maze and of why its answer is what it is: a [`Story`] of panels, put into words
//! and drawn for the terminal or as SVG.

mod story;
pub mod svg;
pub mod terminal;
mod words;

pub use story::Story;
