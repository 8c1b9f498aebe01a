//! One module for each command, with its arguments.

pub mod corpus;
pub mod generate;
pub mod mistakes;
pub mod solve;
pub mod verify;
