//! Finds a maze that breaks someone's solution, and shrinks it.
//!
//! The [`stages`] are the inputs that it is tried on, and a [`suite`] is a judge's pick of them. A
//! campaign goes through the stages with an outside program as one more solver on the harness's
//! path. Nothing here prints or reads a clock of its own. The crate serves the `maze` binary, and is
//! outside the compatibility promise.
#![allow(missing_docs, reason = "an internal crate: names that explain themselves go bare")]

#[cfg(unix)]
mod campaign;
pub mod stages;
pub mod suite;
pub mod worst;

#[cfg(unix)]
pub use campaign::*;
