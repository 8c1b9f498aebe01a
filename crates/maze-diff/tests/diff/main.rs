//! The engine, on inputs that are no mazes.

mod numbers;
mod verdict;
mod words;
