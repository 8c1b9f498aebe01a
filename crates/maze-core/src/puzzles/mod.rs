//! The public types: each gives its format to the reader, and its question to the strategy.

mod breach;
mod collect;
mod escape;
mod heist;

pub use breach::Breach;
pub use collect::{Collect, SplitError};
pub use escape::Escape;
pub use heist::Heist;
