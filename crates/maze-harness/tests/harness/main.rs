//! The harness as its users meet it.

mod api;
mod endings;
mod games;
mod planted;
mod raw;
mod ready_made;
mod scenarios;
mod shrinking;
mod specimens;
mod subtle;
