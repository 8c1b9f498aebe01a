//! What is kept in files: corpus entries and regressions. Every later release must open them.

mod entry;
mod files;
pub mod fuzzing;
pub mod raw;
mod regression;

pub use entry::Entry;
pub use files::{files, inputs, replace, save, write_all_new, write_new};
pub use regression::Regression;
