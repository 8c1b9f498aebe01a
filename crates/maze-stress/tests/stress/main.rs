//! The stages, and whole campaigns.

mod campaign;
mod files;
mod stages;
