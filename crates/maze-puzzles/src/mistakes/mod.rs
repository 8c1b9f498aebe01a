//! Deliberately wrong solvers. They measure what the generators would catch, and give a name to
//! what someone else's program does. Each is one plain solver with one flaw switched on.

pub mod breach;
mod catalogue;
pub mod heist;
pub mod shortest;

pub use catalogue::{Mistake, Order};
