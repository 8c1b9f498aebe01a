//! The shortest leg between every two stops, and the doors that decide whether it can be walked.
//!
//! ```text
//! 0.A.b    From 0 to b, the length is 4 and the doors are {A}. No letter is required, as there is
//! .###.    a way round. So with key a the leg is 4; without it, it has to be searched for.
//! .....    With that way walled up, A would be required, and the leg no use until a is held.
//! ```
//!
//! A key is required too if every way passes it: a walk then does no worse by stopping there first.

use super::graph::{Edge, FAR, KeyGraph};
use crate::context::{Context, Stop};
use crate::metered::{Heap, List};
use fearless_simd::{dispatch, prelude::*, u32x16};
use std::cmp::Reverse;

const LANES: usize = 16;
/// Past this many, the memory comes fresh from the system, at a visit for each.
const ENTRIES_AT_HAND: usize = 10_000;

/// Three tables with a row for each node and a column for each stop. All are symmetric.
pub struct DistanceTable<'a> {
    columns: usize,
    /// The length with every door open, or [`FAR`].
    lengths: List<'a, u32>,
    /// The doors on one way of that length.
    doors: List<'a, u32>,
    /// The letters, of doors and of keys, that every way passes between its ends.
    required: List<'a, u32>,
}

impl<'a> DistanceTable<'a> {
    pub fn of(graph: &KeyGraph<'_>, context: &'a Context<'a>) -> Result<Self, Stop> {
        let columns = graph.stops.next_multiple_of(LANES);
        let entries = graph.nodes.len() * columns;
        context.spend(entries / 8 + entries.saturating_sub(ENTRIES_AT_HAND))?;
        let filled = |value| List::filled(entries, value, context);
        let mut table =
            Self { columns, lengths: filled(FAR)?, doors: filled(0)?, required: filled(!0)? };
        for stop in 0..graph.stops {
            table.lengths[stop * columns + stop] = 0;
            table.required[stop * columns + stop] = 0;
        }
        dispatch!(context.level, simd => table.settle(simd, graph, context))?;
        Ok(table)
    }

    /// Relaxes edges, for all stops at once, until nothing improves. Going inwards and outwards by
    /// turns settles a tree in two passes.
    #[inline(always)]
    fn settle<S: Simd>(
        &mut self,
        simd: S,
        graph: &KeyGraph<'_>,
        context: &Context<'_>,
    ) -> Result<(), Stop> {
        // When each node's rows last changed, and when they were last improved from the others'.
        let count = graph.nodes.len();
        let mut changed = List::filled(count, 1_u64, context)?;
        let mut relaxed = List::zeroed(count, context)?;
        let mut news = List::with_capacity(16, context)?;
        let mut now = 1;
        let mut is_inwards = true;
        loop {
            let before = now;
            for position in 0..count {
                let node = graph.order[if is_inwards { count - 1 - position } else { position }];
                let edges = graph.edges.of(node);
                news.clear();
                news.extend(edges.iter().filter(|edge| changed[edge.to] > relaxed[node]).copied())?;
                context.spend(1 + edges.len() / 4 + news.len() * self.columns / LANES)?;
                relaxed[node] = now;
                if !news.is_empty() && self.relax(simd, graph, node, &news) {
                    now += 1;
                    changed[node] = now;
                }
            }
            if now == before {
                return Ok(());
            }
            is_inwards = !is_inwards;
        }
    }

    /// Improves `node`'s rows over `edges`, and tells whether they changed.
    #[inline(always)]
    fn relax<S: Simd>(
        &mut self,
        simd: S,
        graph: &KeyGraph<'_>,
        node: usize,
        edges: &[Edge],
    ) -> bool {
        let mut has_changed = false;
        for column in (0..self.columns).step_by(LANES) {
            let own = node * self.columns + column;
            let old_lengths = load(simd, &self.lengths, own);
            let old_required = load(simd, &self.required, own);
            let mut lengths = old_lengths;
            let mut doors = load(simd, &self.doors, own);
            let mut required = old_required;
            for &Edge { to, length } in edges {
                let via = graph.nodes[to];
                let at = to * self.columns + column;
                let so_far = load(simd, &self.lengths, at);
                let is_shorter = (so_far + length).simd_lt(lengths);
                lengths = lengths.min(so_far + length);
                doors = is_shorter.select(load(simd, &self.doors, at) | via.needs, doors);
                let passed = load(simd, &self.required, at);
                required &= so_far.simd_eq(0).select(passed, passed | via.needs | via.gives);
            }
            has_changed |=
                (lengths.simd_eq(old_lengths) & required.simd_eq(old_required)).any_false();
            lengths.store_slice(&mut self.lengths[own..own + LANES]);
            doors.store_slice(&mut self.doors[own..own + LANES]);
            required.store_slice(&mut self.required[own..own + LANES]);
        }
        has_changed
    }

    #[inline]
    pub fn lengths(&self, from: usize) -> &[u32] {
        &self.lengths[from * self.columns..][..self.columns]
    }

    #[inline]
    pub fn doors(&self, from: usize) -> &[u32] {
        &self.doors[from * self.columns..][..self.columns]
    }

    #[inline]
    pub fn required(&self, from: usize) -> &[u32] {
        &self.required[from * self.columns..][..self.columns]
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, table: &[u32], at: usize) -> u32x16<S> {
    u32x16::from_slice(simd, &table[at..at + LANES])
}

/// The distance to each node, or [`FAR`], through the doors that `held` opens.
pub fn lengths_holding<'a>(
    graph: &KeyGraph<'_>,
    from: usize,
    held: u32,
    context: &'a Context<'a>,
) -> Result<List<'a, u32>, Stop> {
    let mut lengths = List::filled(graph.nodes.len(), FAR, context)?;
    let mut heap = Heap::with_capacity(graph.nodes.len(), context)?;
    context.spend(4 * graph.nodes.len() + graph.edges.count() / 4)?;
    heap.push(Reverse((0, from)))?;
    lengths[from] = 0;
    while let Some(Reverse((so_far, node))) = heap.pop() {
        if so_far == lengths[node] {
            for &Edge { to, length } in graph.edges.of(node) {
                if so_far + length < lengths[to] && graph.nodes[to].needs & !held == 0 {
                    lengths[to] = so_far + length;
                    heap.push(Reverse((lengths[to], to)))?;
                }
            }
        }
    }
    Ok(lengths)
}
