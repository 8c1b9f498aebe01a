//! Search from key to key.
//!
//! A shortest walk is a chain of shortest legs, each to a key that isn't held yet. So:
//!
//! 1. The [`graph`] reduces the grid to its starts, keys and doors, joined by their [`distances`].
//! 2. The [`table`] has the shortest leg between them with all doors open, and what it needs.
//! 3. [`astar`] searches over the [`state`] of the robots and keys, trying the legs that
//!    [`successors`] lists, guided by lower [`bounds`]. On a hard maze, a [`beam`] search gives it a
//!    [`walk`] to beat.
//!
//! Nothing is assumed of the maze's shape. Where the table can't vouch for a leg, as when a loop
//! offers a way round a locked door, the leg is searched for in the graph.

pub mod astar;
pub mod audit;
pub mod beam;
pub mod bounds;
pub mod distances;
pub mod graph;
pub mod side_trips;
mod state;
pub mod successors;
pub mod table;
pub mod walk;
mod walker;
