//! The stages, and whole campaigns.

mod campaign;
mod stages;
