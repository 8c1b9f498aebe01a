//! One module for each command, with its arguments.

pub mod corpus;
pub mod generate;
pub mod mistakes;
#[cfg(unix)]
pub mod pathfinder;
pub mod show;
pub mod solve;
#[cfg(unix)]
pub mod stress;
mod suite;
pub mod verify;
