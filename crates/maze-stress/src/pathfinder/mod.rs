//! Takes a pathfinder in any language through scenarios, by a few lines of JSON.

mod adapter;
mod hunt;
mod protocol;
mod rules;
mod slips;

pub use adapter::{Adapter, AdapterError};
pub use hunt::{Hunt, HuntProgress, PathfinderFailure};
pub use rules::{PathRules, StepRule};
pub use slips::{Fit, Slip};
