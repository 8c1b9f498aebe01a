//! The one path from a maze to a verdict, and on to a report.
//!
//! A [`Solver`] answers a batch of inputs. [`verdict()`] holds its reply against a reference's. A
//! [`Finding`] is then [shrunk](Finding::shrink) and [explained](Finding::explain) by running its
//! [`Check`] on other inputs, and shown as a [`Report`].
#![allow(missing_docs, reason = "an internal crate: names that explain themselves go bare")]

mod deadline;
mod finding;
pub mod grid;
pub mod inert;
mod outcome;
mod panics;
mod report;
mod shrink;
mod solver;
pub mod store;
mod verdict;

pub use deadline::{Clock, Deadline};
pub use finding::{Evidence, Finding};
pub use outcome::{Answer, Outcome, Symptom, judge_answer};
pub use panics::catch;
pub use report::Report;
pub use solver::{PerMaze, Reply, Solver};
pub use verdict::{Check, Verdict, compare, verdict};
