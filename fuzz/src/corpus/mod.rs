//! What the fuzzers find and what we keep of it: entries, which their target decodes, and
//! regressions, which also have a cause and the right answer.

mod input;
mod kept;
mod review;
mod stored;

pub use input::{FuzzInput, Target};
pub use kept::Kept;
pub use review::{Mark, Reviewed};
pub use stored::{Stored, Unreadable};
