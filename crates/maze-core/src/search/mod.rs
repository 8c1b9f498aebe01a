//! The algorithms, grouped by the question that they answer. None knows of text, and none chooses
//! another: that is left to the [`strategy`].

mod blog;
mod breaking;
mod neighbours;
mod reach;
mod routes;
pub mod shortest;
pub mod strategy;
