//! Naive references for the mazes, written to be right at a glance.
//!
//! This crate depends on nothing, so it can share no bug with the solvers. It has no bit tricks
//! and no pruning. Each puzzle has an `answer`, and a `replay` that checks a route move by move and
//! returns what the route achieves. Both trust that the rows are a valid maze. [`KeyToKey`]
//! is a second reference for `escape` and `collect`, which copes with many more keys.
//!
//! ```
//! use maze_oracle::{Leg, escape};
//!
//! let rows = [b"a0A1".to_vec()];
//! assert_eq!(escape::answer(&rows, 1000), Ok(Some(4)));
//! assert_eq!(escape::replay(&rows, &[Leg { start: (0, 1), moves: "LRRR" }]), Ok(4));
//! assert!(escape::replay(&rows, &[Leg { start: (0, 1), moves: "RR" }]).is_err());
//! ```

pub mod breach;
pub mod collect;
pub mod escape;
pub mod game;
mod grid;
pub mod heist;
mod key_to_key;
mod relax;
mod route;

pub use key_to_key::KeyToKey;
pub use relax::TooManyStates;
pub use route::{BadRoute, Leg};
