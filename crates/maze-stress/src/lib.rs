//! Finds a maze that breaks someone's solution, and shrinks it.
//!
//! The [`stages`] are the inputs that it is tried on, and a [`suite`] is a judge's pick of them. A
//! campaign goes through the stages with an outside program as the engine's check, on
//! [`JudgeFiles`]. Nothing here prints or reads a clock of its own. The crate serves the `maze` binary, and is
//! outside the compatibility promise.
#![allow(missing_docs, reason = "an internal crate: names that explain themselves go bare")]

#[cfg(unix)]
mod campaign;
mod files;
#[cfg(unix)]
pub mod pathfinder;
pub mod stages;
pub mod suite;
pub mod worst;

#[cfg(unix)]
pub use campaign::*;
pub use files::JudgeFiles;
