//! Distances in a maze of corridors, from a single pass over it.
//!
//! Each corridor is followed once, from fork to fork. Those that find a new fork make a tree; the
//! rest close loops. Going back up the tree then sheds the dead ends, and keeps a fork as a node
//! only where two branches that lead somewhere meet.

use crate::context::{Context, Stop};
use crate::grid::EDGE;
use crate::keys::ones;
use crate::metered::List;
use crate::search::shortest::Question;
use crate::search::shortest::key_graph::graph::{Distances, Edge, Node};
use fearless_simd::dispatch;

/// A cell's low bits are its ways out that are still to follow, in the order of `Grid::around`.
const WAYS: u8 = 0b1111;
/// Corridors end at these whatever the ways are: a node, and a fork that is already known.
const IS_NODE: u8 = 0b1_0000;
const IS_KNOWN: u8 = 0b10_0000;
const NONE: u32 = u32::MAX;

pub struct Corridors<'a> {
    /// For each node, a linked list: the index of its last edge, and with each edge the one before.
    last: List<'a, u32>,
    edges: List<'a, (Way, u32)>,
}

/// An edge to a fork or a node, or to `NONE`.
#[derive(Clone, Copy)]
struct Way {
    to: u32,
    length: u32,
}

const NO_WAY: Way = Way { to: NONE, length: 0 };

#[derive(Clone, Copy)]
struct Fork {
    at: u32,
    /// To the fork that it was found from, unless it is a start.
    up: Way,
    node: u32,
    /// While it is no node: to the one node found below it.
    down: Way,
}

impl<'a> Corridors<'a> {
    /// The maze's corridors, unless it `has_too_many` loops for the forks so far. Forks are added to
    /// `nodes`.
    pub fn of(
        question: &Question<'_>,
        nodes: &mut List<'_, Node>,
        has_too_many: impl Fn(usize, usize) -> bool,
        context: &'a Context<'a>,
    ) -> Result<Option<Self>, Stop> {
        let Some((mut forks, loops)) = explore(question, nodes, has_too_many, context)? else {
            return Ok(None);
        };
        let mut last = List::with_capacity(2 * nodes.len(), context)?;
        last.extend(std::iter::repeat_n(NONE, nodes.len()))?;
        let mut corridors = Self { last, edges: List::with_capacity(4 * nodes.len(), context)? };
        for &(from, Way { to, length }) in loops.iter() {
            let to = corridors.node(&mut forks[to as usize], nodes)?;
            let from = corridors.node(&mut forks[from], nodes)?;
            corridors.link(from, Way { to, length })?;
        }
        while let Some(Fork { up, node, down, .. }) = forks.pop() {
            let nearest = if node == NONE { down } else { Way { to: node, length: 0 } };
            if up.to == NONE || nearest.to == NONE {
                continue;
            }
            let parent = &mut forks[up.to as usize];
            let way = Way { length: up.length + nearest.length, ..nearest };
            if parent.node == NONE && parent.down.to == NONE {
                parent.down = way;
            } else {
                let from = corridors.node(parent, nodes)?;
                corridors.link(from, way)?;
            }
        }
        Ok(Some(corridors))
    }

    /// The fork's node, which is made if need be.
    fn node(&mut self, fork: &mut Fork, nodes: &mut List<'_, Node>) -> Result<u32, Stop> {
        if fork.node == NONE {
            fork.node = nodes.len() as u32;
            nodes.push(Node { at: fork.at as usize, gives: 0, needs: 0 })?;
            self.last.push(NONE)?;
            self.link(fork.node, fork.down)?;
        }
        Ok(fork.node)
    }

    fn link(&mut self, from: u32, Way { to, length }: Way) -> Result<(), Stop> {
        if to != from && to != NONE {
            for (from, to) in [(from, to), (to, from)] {
                let before =
                    std::mem::replace(&mut self.last[from as usize], self.edges.len() as u32);
                self.edges.push((Way { to, length }, before))?;
            }
        }
        Ok(())
    }
}

impl Distances for Corridors<'_> {
    fn measure(&mut self, from: usize, edges: &mut List<'_, Edge>) -> Result<(), Stop> {
        let mut index = self.last[from];
        while let Some(&(Way { to, length }, before)) = self.edges.get(index as usize) {
            edges.push(Edge { to: to as usize, length })?;
            index = before;
        }
        Ok(())
    }
}

/// The forks in the order found, and the corridors between two of them that close loops.
type Skeleton<'a> = (List<'a, Fork>, List<'a, (usize, Way)>);

/// By a way's bit, so that a step waits for no counting of bits: what it adds to a cell, and the way back.
type Steps = [(usize, u8); WAYS as usize + 1];

fn explore<'a>(
    question: &Question<'_>,
    nodes: &[Node],
    has_too_many: impl Fn(usize, usize) -> bool,
    context: &'a Context<'a>,
) -> Result<Option<Skeleton<'a>>, Stop> {
    context.spend(question.grid.cells.len() / 16)?;
    let mut cells = dispatch!(context.level, _ => ways_out(question, nodes, context))?;
    let cells = &mut cells[..];
    let mut steps = Steps::default();
    for (way, step) in question.grid.around(0).into_iter().enumerate() {
        steps[1 << way] = (step, 1 << (way ^ 1));
    }
    let mut forks = List::<Fork>::with_capacity(cells.len().min(8192) / 16, context)?;
    let mut loops = List::new(context);
    let mut done = 0;
    let mut work = 0;
    for (node, &start) in (0..).zip(question.starts()) {
        if cells[start] & IS_KNOWN == 0 {
            cells[start] |= IS_KNOWN;
            forks.push(Fork { at: start as u32, up: NO_WAY, node, down: NO_WAY })?;
        }
        while let Some(origin) = forks.get(done).map(|fork| fork.at as usize) {
            while let Some(way) = ones(cells[origin] & WAYS).next() {
                cells[origin] ^= 1 << way;
                let (at, rest, length) = follow(cells, &steps, origin, 1 << way);
                cells[at] = rest | IS_KNOWN;
                work += 1 + length as usize / 2;
                if rest & IS_KNOWN != 0 {
                    let to = forks
                        .iter()
                        .rposition(|fork| fork.at as usize == at)
                        .expect("a known fork");
                    work += (forks.len() - to) / 8;
                    loops.push((done, Way { to: to as u32, length }))?;
                    if has_too_many(loops.len(), done) {
                        context.spend(work)?;
                        return Ok(None);
                    }
                } else if rest != 0 {
                    let node =
                        (rest & IS_NODE != 0).then(|| Node::number(nodes, question.robots, at));
                    let up = Way { to: done as u32, length };
                    let node = node.flatten().map_or(NONE, |node| node as u32);
                    forks.push(Fork { at: at as u32, up, node, down: NO_WAY })?;
                }
            }
            done += 1;
            if done % 32 == 0 {
                context.spend(std::mem::take(&mut work))?;
            }
        }
    }
    context.spend(work)?;
    Ok(Some((forks, loops)))
}

/// Goes along a corridor. Returns where it ends, that cell less the way back, and the length.
#[inline]
fn follow(cells: &[u8], steps: &Steps, mut at: usize, mut way: u8) -> (usize, u8, u32) {
    let mut length = 0;
    loop {
        let (step, back) = steps[usize::from(way)];
        at = at.wrapping_add(step);
        length += 1;
        way = cells[at] ^ back;
        if way > WAYS || !way.is_power_of_two() {
            return (at, way, length);
        }
    }
}

#[inline(always)]
fn ways_out<'a>(
    question: &Question<'_>,
    nodes: &[Node],
    context: &'a Context<'a>,
) -> Result<List<'a, u8>, Stop> {
    let grid = question.grid;
    let stride = question.grid.stride();
    let count = question.grid.cells.len();
    let mut open = List::<u8>::zeroed(count + 2 * stride, context)?;
    for (open, &cell) in open[stride..].iter_mut().zip(&grid.cells) {
        *open =
            if (cell == grid.wall) | (cell == EDGE) | cell.is_ascii_uppercase() { 0 } else { WAYS };
    }
    for node in nodes.iter() {
        open[stride + node.at] = WAYS;
    }
    let [up, down, left, right] =
        [0, 2 * stride, stride - 1, stride + 1].map(|at| &open[at..][..count]);
    let mut list = List::zeroed(count, context)?;
    let cells = &mut list[..count];
    for at in 0..count {
        cells[at] = up[at] & 0b1 | down[at] & 0b10 | left[at] & 0b100 | right[at] & 0b1000;
    }
    for node in nodes.iter() {
        cells[node.at] |= IS_NODE;
    }
    Ok(list)
}
