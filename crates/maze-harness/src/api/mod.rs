//! What users build on. All of it is under the compatibility promise.

mod constructors;
mod failure;
mod generated;
mod generated_map;
mod harness;
mod kept;
mod limits;
mod path;
mod sequence;
mod settings;
mod tally;
mod trial;
mod watchdog;

pub use failure::Failure;
pub use generated::Generated;
pub use generated_map::{GeneratedMap, Tiled};
pub use harness::{Harness, Passed};
