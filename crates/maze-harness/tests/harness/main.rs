//! The harness, its generators and its stored formats.

mod api;
mod endings;
mod games;
mod near;
mod notes;
mod raw;
mod shrinking;
mod strength;
mod subtle;
mod verdict;
