//! The algorithms. None knows of text; each takes a grid and a budget.

pub mod blog;
pub mod breaking;
pub mod flood;
mod levels;
mod quest;
pub mod regions;
mod sweep;
mod tour;
pub mod vector;
pub mod walk;

pub use quest::{Goal, Quest};
