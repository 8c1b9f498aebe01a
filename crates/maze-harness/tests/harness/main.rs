//! The harness as its users meet it.

mod api;
mod endings;
mod games;
mod raw;
mod shrinking;
mod subtle;
