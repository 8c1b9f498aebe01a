//! Search from key to key, for mazes with up to a few hundred letters.
//!
//! A shortest walk is a chain of shortest legs, each to a key that isn't held yet. So:
//!
//! 1. [`network`] reduces the grid to its starts, keys and doors, joined by the distances that
//!    [`corridors`], [`wave`] or [`ripple`] measures.
//! 2. [`legs`] tabulates the shortest leg between them with all doors open, and what it needs.
//! 3. [`astar`] searches over (where the robots stand, keys held), trying the legs that [`choices`]
//!    lists, guided by a lower [`bound`].
//!
//! Nothing is assumed of the maze's shape. Where the table can't vouch for a leg, as when a loop
//! offers a way round a locked door, the leg is searched for in the network.

mod astar;
mod bound;
mod choices;
mod corridors;
mod legs;
mod network;
mod ripple;
mod side_trips;
mod wave;

use super::{quest::Plan, walk::Walker};
use crate::{MemoryLimit, Options, Route};
pub use network::Network;

/// Stands for "no way". It exceeds any distance, and two of it still fit a `u32`.
const FAR: u32 = 1 << 30;

impl Network {
    pub fn moves(&self, options: &Options) -> Result<Option<u64>, MemoryLimit> {
        Ok(astar::search(self, options)?.map(|tour| tour.moves))
    }

    pub fn route(&self, plan: &Plan<'_>, options: &Options) -> Result<Option<Route>, MemoryLimit> {
        let Some(hops) = astar::search(self, options)?.map(|tour| tour.hops()) else {
            return Ok(None);
        };
        let (mut walker, mut held) = (Walker::new(plan.grid, options)?, 0);
        for (from, to) in hops {
            let (from, to) = (&self.nodes[from], &self.nodes[to]);
            walker.walk(from.at, held, |at| at == to.at)?;
            held |= to.gives;
        }
        Ok(Some(walker.into_route(plan.starts[0])))
    }
}
