//! What the fuzzers find and what we keep of it: entries, which their target decodes, and
//! regressions, which also have a cause and the right answer.

pub mod change;
mod coverage;
mod kept;
pub mod merge;
mod review;
pub mod revision;
mod stored;

pub use crate::fuzz_input::{FuzzInput, Target};
pub use kept::Kept;
pub use review::{FailureDetails, Mark, MazeToDraw, Record, Reviewed};
pub use stored::{Stored, Unreadable};
