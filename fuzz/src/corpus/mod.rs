//! What the fuzzers find and what we keep of it: entries, which their target decodes, and
//! regressions, which also have a cause and the right answer.

pub mod change;
mod coverage;
mod failure;
pub mod merge;
pub mod regression;
mod review;
pub mod revision;
mod stored;

pub use crate::fuzz_input::{FuzzInput, Target};
pub use failure::{FailureDetails, MazeToDraw};
pub use review::{Mark, Record, Reviewed, check_fully};
pub use stored::{Unreadable, open};
