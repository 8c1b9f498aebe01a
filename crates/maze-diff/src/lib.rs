//! Differential testing of any kind of input.
//!
//! A [`Domain`] says what an input is, and a [`Check`] says whether inputs pass. Each loop is written
//! once over those two:
//!
//! | To | Call |
//! |---|---|
//! | Try generated inputs | [`search()`], with [`Domain::generate`] |
//! | Fuzz | [`fuzz_target!`] |
//! | Shrink a failure | [`Finding::shrink`] |
//! | Explain it | [`Finding::explain`], and a [`Report`] |
//! | Keep it | [`Regression::of`](store::Regression::of), and [`keep`](store::Regression::keep) |
//! | Replay what was kept | [`search()`], with what [`Stored::open`](store::Stored::open) gives |
//!
//! [`grid`] has the parts for a domain whose inputs are maps. The crate serves the other members, and
//! is outside the compatibility promise.
#![allow(missing_docs, reason = "an internal crate: names that explain themselves go bare")]

mod bad_line;
mod check;
mod deadline;
mod domain;
mod explain;
mod finding;
pub mod fuzz;
pub mod grid;
pub mod inert;
mod outcome;
mod panics;
mod pass;
mod report;
mod search;
mod shrink;
pub mod store;
pub mod watchdog;

pub use bad_line::BadLine;
pub use check::{Check, Verdict};
pub use deadline::{Clock, Deadline};
pub use domain::{Domain, Near};
pub use explain::Explanation;
pub use fastrand::Rng;
pub use finding::{Evidence, Finding};
pub use outcome::{Answer, Outcome, Symptom, judge_answer, list};
pub use panics::catch;
pub use pass::{Pass, runs};
pub use report::Report;
pub use search::search;
