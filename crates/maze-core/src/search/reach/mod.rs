//! What can be reached, given that each key opens its doors for good.

pub mod regions;
pub mod tiles;
