//! Tries someone's program: the [`mod@bench`] judges one run, the [`hunt`] goes through the stages,
//! each failure is narrowed to a [`defect`], and the [`report`] tells of them.

mod bench;
mod defect;
mod form;
mod hunt;
pub mod report;
mod save;

pub use bench::Bench;
pub use hunt::{Hunt, Plan};
pub use save::save;
