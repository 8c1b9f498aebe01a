//! What the doors say of the order in which letters are picked up.
//!
//! ```text
//! a@AbBc    Whoever is at c holds a and b. While a is missing, so are b and c.
//! ```

use crate::context::{Context, Stop};
use crate::keys::{ALL_KEYS, LETTERS, ones};
use crate::metered::List;
use crate::search::shortest::key_graph::graph::KeyGraph;

pub struct Precedence<'a> {
    held_at: List<'a, u32>,
    /// For each letter, itself and those that are held whenever it is.
    held_with: [u32; LETTERS],
}

impl<'a> Precedence<'a> {
    /// Everything is taken to need every letter, until a way turns up that doesn't.
    pub fn of(graph: &KeyGraph<'_>, context: &'a Context<'a>) -> Result<Self, Stop> {
        let KeyGraph { nodes, edges, robots, .. } = graph;
        let at_first = (0..nodes.len()).map(|node| if node < *robots { 0 } else { ALL_KEYS });
        let mut order =
            Self { held_at: List::collect(at_first, context)?, held_with: [ALL_KEYS; LETTERS] };
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            context.spend(nodes.len() + edges.count() / 4)?;
            for &node in &graph.order[*robots..] {
                let ways = edges.of(node).iter().map(|edge| order.held_at[edge.to]);
                let held =
                    ways.fold(ALL_KEYS, |all, way| all & way) | order.held_with(nodes[node].needs);
                has_changed |= held != order.held_at[node];
                order.held_at[node] = held;
                for letter in ones(nodes[node].gives & ALL_KEYS) {
                    order.held_with[letter] &= held | 1 << letter;
                }
            }
        }
        Ok(order)
    }

    /// The letters that are held by the time that anyone gets to a node.
    pub fn held_at(&self, node: usize) -> u32 {
        self.held_at[node]
    }

    /// The `letters`, and those that are held whenever they are.
    pub fn held_with(&self, letters: u32) -> u32 {
        ones(letters & ALL_KEYS).fold(0, |held, letter| held | self.held_with[letter])
    }

    /// The letters that can't be had without this one.
    pub fn missing_with(&self, letter: usize) -> u32 {
        (0..LETTERS).map(|later| (self.held_with[later] >> letter & 1) << later).sum()
    }
}
