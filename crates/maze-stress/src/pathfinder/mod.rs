//! Takes a pathfinder in any language through scenarios, by a few lines of JSON.

mod adapter;
mod edges;
mod hunt;
mod protocol;
mod rules;
mod run;
mod slips;

pub use adapter::AdapterError;
pub use hunt::{HuntProgress, PathfinderFailure};
pub use rules::{PathRules, StepRule};
pub use run::{Diagnosed, PathfinderPlan, PathfinderRun};
pub use slips::{Fit, Slip};
