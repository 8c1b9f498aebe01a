//! Finds the smallest maze that breaks someone's solution.
//!
//! A [`Campaign`] goes through the stages of inputs. The [`Tester`] runs the [`Subject`] on each,
//! and each distinct [`Failure`] is shrunk and explained. Nothing here prints or reads a clock of
//! its own. The crate serves the `maze` binary, and is outside the compatibility promise.
#![cfg(unix)]
#![allow(missing_docs, reason = "an internal crate: names that explain themselves go bare")]

mod campaign;
mod diagnosis;
mod failure;
mod growth;
mod saved;
mod shrinking;
mod style;
mod summary;
mod trial;

pub use campaign::{Campaign, Settings};
pub use failure::Failure;
pub use growth::Growth;
pub use saved::{Replay, load, save};
pub use summary::Summary;
pub use trial::{Activity, Subject, Tester, Trial};
