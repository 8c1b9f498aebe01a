//! What users build on. All of it is under the compatibility promise.

mod bounds;
mod failure;
mod generated;
mod harness;

pub use failure::Failure;
pub use generated::Generated;
pub use harness::{Harness, Passed};
