//! What users build on. All of it is under the compatibility promise.

mod failure;
mod generated;
mod harness;
mod kept;
mod limits;

pub use failure::Failure;
pub use generated::Generated;
pub use harness::{Harness, Passed};
