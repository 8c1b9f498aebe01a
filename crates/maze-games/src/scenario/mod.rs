//! A pathfinder that lives on, through edits and repeated queries.

mod author;
mod domain;
mod play;
mod report;
mod script;
mod shrink;
mod steps;

pub use domain::{ScenarioLimits, Scenarios};
pub use play::{CallResult, Pathfinder, ScenarioFinding, ScenarioVerdict, Way, play};
pub use report::{regression, report};
pub use steps::{Action, Round, Scenario, Step};
