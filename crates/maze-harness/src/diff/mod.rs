//! The one path from a maze to a verdict, and on to a report.
//!
//! A [`Solver`] answers a batch of inputs. [`verdict()`] holds its reply against a reference's. A
//! [`Finding`] is then [shrunk](Finding::shrink) and [explained](Finding::explain) by running its
//! [`Check`] on other inputs, and shown as a [`Report`].

mod deadline;
mod finding;
pub mod inert;
mod narrow;
pub mod near;
mod outcome;
mod panics;
mod report;
mod solver;
mod verdict;

pub use deadline::{Clock, Deadline};
pub use finding::{Evidence, Finding};
pub use outcome::{Answer, Outcome, Symptom, judge_answer};
pub use panics::catch;
pub use report::Report;
pub use solver::{PerMaze, Reply, Solver};
pub use verdict::{Check, Verdict, compare, verdict};
