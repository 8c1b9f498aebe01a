//! The checks of our own solvers and readers, and the fuzz targets that run them.
//!
//! The targets, quickcheck, the exhaustive sweep, corpus review and `maze verify` differ only in
//! what they feed a [`Checker`], and in how long they let each solver work. The crate serves them
//! alone, and is outside the compatibility promise.
#![allow(missing_docs, reason = "an internal crate: names that explain themselves go bare")]

mod aim;
mod audit;
mod blame;
mod bytes;
mod check;
mod checker;
pub mod configuration;
mod construction;
// No fuzz target needs it, so it stays out of their build.
#[cfg(not(fuzzing))]
pub mod corpus;
mod cost;
mod domain;
mod engine;
mod examination;
pub mod exhaustive;
mod fuzz_finding;
mod fuzz_input;
mod input;
mod log;
mod mutate;
mod patience;
pub mod properties;
mod reading;
pub mod references;
mod relation;
mod run;
mod shrink;
mod tally;
pub mod target;
pub mod worker;

pub use bytes::ReaderBytes;
pub use check::Checked;
pub use checker::Checker;
pub use domain::TunedMazes;
pub use examination::{Comparison, Examination, Solved};
pub use fuzz_finding::{FuzzFinding, read_every_way};
pub use fuzz_input::{FuzzInput, Target};
pub use input::MazeInput;
pub use log::{Log, SolverFinding, cause, report};
pub use reading::{read_and_drop, reading_allowance};
pub use tally::Tally;
