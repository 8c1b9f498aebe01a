//! What is kept in files. Every later release must open it.

mod files;
mod regression;
mod stored;

pub use files::{files, inputs, replace, save, write_all_new, write_new};
pub use regression::Regression;
pub use stored::{OpenError, Stored};
