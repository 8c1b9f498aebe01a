//! Distances in a maze of corridors, from a single pass over it.
//!
//! Each corridor is followed once, from fork to fork. Those that find a new fork make a tree; the
//! rest close loops. Going back up the tree then sheds the dead ends, and keeps a fork as a node
//! only where two branches that lead somewhere meet.

use crate::MemoryLimit;
use crate::context::Context;
use crate::grid::EDGE;
use crate::keys::ones;
use crate::search::shortest::Problem;
use crate::search::shortest::key_graph::graph::{Distances, Edge, Node};
use fearless_simd::dispatch;
use rustc_hash::FxHashMap;

/// A cell's low bits are its ways out that are still to follow, in the order of `Grid::around`.
const WAYS: u8 = 0b1111;
/// Corridors end here whatever the ways are: the cell is a node, or a fork that is already known.
const HALT: u8 = 0b1_0000;

pub struct Corridors {
    edges: Vec<Vec<Edge>>,
}

#[derive(Clone, Copy)]
struct Fork {
    at: usize,
    /// The fork that it was found from, unless it is a start.
    parent: Option<Edge>,
    node: Option<usize>,
    /// While it is no node: the way to the one node found below it.
    below: Option<Edge>,
}

impl Corridors {
    /// The maze's corridors, unless `has_too_many` loops for the forks so far, or too many nodes.
    /// Forks are added to `nodes`.
    pub fn of(
        problem: &Problem<'_>,
        nodes: &mut Vec<Node>,
        has_too_many: impl Fn(usize, usize) -> bool,
        context: &Context<'_>,
    ) -> Result<Option<Self>, MemoryLimit> {
        let marks = nodes.len();
        let Some((mut forks, loops)) = explore(problem, nodes, has_too_many, context)? else {
            return Ok(None);
        };
        let mut corridors = Self { edges: vec![Vec::new(); marks] };
        for (from, Edge { to, length }) in loops {
            let to = corridors.node(&mut forks[to], nodes);
            let from = corridors.node(&mut forks[from], nodes);
            corridors.link(from, Edge { to, length });
        }
        while let Some(Fork { parent, node, below, .. }) = forks.pop() {
            let nearest = node.map(|to| Edge { to, length: 0 }).or(below);
            let (Some(up), Some(down)) = (parent, nearest) else { continue };
            let (parent, way) =
                (&mut forks[up.to], Edge { length: up.length + down.length, ..down });
            if parent.node.is_none() && parent.below.is_none() {
                parent.below = Some(way);
            } else {
                let from = corridors.node(parent, nodes);
                corridors.link(from, way);
            }
        }
        if nodes.len() > context.scaled(Problem::MOST_NODES) {
            nodes.truncate(marks);
            return Ok(None);
        }
        Ok(Some(corridors))
    }

    /// The fork's node, which is made if need be.
    fn node(&mut self, fork: &mut Fork, nodes: &mut Vec<Node>) -> usize {
        let node = *fork.node.get_or_insert_with(|| {
            nodes.push(Node { at: fork.at, gives: 0, needs: 0 });
            self.edges.push(Vec::new());
            nodes.len() - 1
        });
        fork.below.take().into_iter().for_each(|below| self.link(node, below));
        node
    }

    fn link(&mut self, from: usize, edge: Edge) {
        if from != edge.to {
            self.edges[from].push(edge);
            self.edges[edge.to].push(Edge { to: from, ..edge });
        }
    }
}

impl Distances for Corridors {
    fn measure(&mut self, from: usize) -> Vec<Edge> {
        std::mem::take(&mut self.edges[from])
    }
}

/// The forks in the order found, and the corridors between two of them that close loops.
type Skeleton = (Vec<Fork>, Vec<(usize, Edge)>);

fn explore(
    problem: &Problem<'_>,
    nodes: &[Node],
    has_too_many: impl Fn(usize, usize) -> bool,
    context: &Context<'_>,
) -> Result<Option<Skeleton>, MemoryLimit> {
    context.allow(3 * problem.grid.cells.len() + 2 * problem.grid.stride())?;
    context.count(problem.grid.cells.len());
    let mut cells = dispatch!(context.level, _ => ways_out(problem, nodes));
    let mut node_at = FxHashMap::with_capacity_and_hasher(nodes.len(), Default::default());
    for (number, node) in nodes.iter().enumerate() {
        cells[node.at] |= HALT;
        node_at.insert(node.at, number);
    }
    let steps = problem.grid.around(0);
    let (mut forks, mut loops) = (Vec::<Fork>::with_capacity(256), Vec::new());
    let mut done = 0;
    for &start in &problem.starts {
        let root = node_at.remove(&start).map(|node| Fork {
            at: start,
            parent: None,
            node: Some(node),
            below: None,
        });
        forks.extend(root);
        while let Some(&Fork { at: origin, .. }) = forks.get(done) {
            while let Some(way) = ones(cells[origin] & WAYS).next() {
                cells[origin] ^= 1 << way;
                let (at, rest, length) = follow(&cells, steps, origin, way);
                let node = if rest & HALT == 0 { None } else { node_at.remove(&at) };
                cells[at] = rest | HALT;
                if rest & HALT != 0 && node.is_none() {
                    let to = forks.iter().rposition(|fork| fork.at == at).expect("a known fork");
                    loops.push((done, Edge { to, length }));
                } else if rest != 0 {
                    forks.push(Fork {
                        at,
                        parent: Some(Edge { to: done, length }),
                        node,
                        below: None,
                    });
                }
            }
            done += 1;
            context.allow(cells.len() + size_of_val(&forks[..]))?;
            if has_too_many(loops.len(), done) {
                return Ok(None);
            }
        }
    }
    Ok(Some((forks, loops)))
}

/// Goes along a corridor. Returns where it ends, that cell less the way back, and the length.
#[inline]
fn follow(cells: &[u8], steps: [usize; 4], mut at: usize, mut way: usize) -> (usize, u8, u32) {
    let mut length = 0;
    loop {
        at = at.wrapping_add(steps[way % 4]);
        length += 1;
        let rest = cells[at] ^ [0b10, 0b1, 0b1000, 0b100][way % 4];
        if rest > WAYS || !rest.is_power_of_two() {
            return (at, rest, length);
        }
        way = rest.trailing_zeros() as usize;
    }
}

#[inline(always)]
fn ways_out(problem: &Problem<'_>, nodes: &[Node]) -> Vec<u8> {
    let (grid, stride, count) = (problem.grid, problem.grid.stride(), problem.grid.cells.len());
    let mut open = vec![0; count + 2 * stride];
    for (open, &cell) in open[stride..].iter_mut().zip(&grid.cells) {
        *open =
            if (cell == grid.wall) | (cell == EDGE) | cell.is_ascii_uppercase() { 0 } else { WAYS };
    }
    nodes.iter().for_each(|node| open[stride + node.at] = WAYS);
    let [up, down, left, right] =
        [0, 2 * stride, stride - 1, stride + 1].map(|at| &open[at..][..count]);
    let mut cells = vec![0; count];
    for at in 0..count {
        cells[at] = up[at] & 0b1 | down[at] & 0b10 | left[at] & 0b100 | right[at] & 0b1000;
    }
    cells
}
