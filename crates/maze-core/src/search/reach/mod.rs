//! What can be reached, given that each key opens its doors for good.

mod frame;
pub mod regions;
pub mod rows;
pub mod tiles;
