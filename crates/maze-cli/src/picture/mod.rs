//! Pictures of a maze and of why its answer is what it is: a [`Picture`] is a row of panels, put into words
//! and drawn for the terminal or as SVG.

mod panels;
pub mod svg;
pub mod terminal;
mod words;

pub use panels::Picture;
