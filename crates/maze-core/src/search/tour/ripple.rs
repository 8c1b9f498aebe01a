//! Distances by a queue with no branches in its loop: linear for a grid of any size and shape.

use super::network::{Edge, Gauge, Network, Node};
use crate::grid::EDGE;
use crate::search::quest::Plan;
use crate::{MemoryLimit, Options};

const SHUT: u16 = 0;
const FLOOR: u16 = 1;
/// This and all above are nodes, in order.
const FIRST_NODE: u16 = 2;

pub struct Ripple<'a> {
    nodes: &'a [Node],
    stride: usize,
    /// The grid with a row added above and below. A cell is shut while it is in the queue.
    cells: Vec<u16>,
    queue: Vec<Entry>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    at: u32,
    cell: u16,
    distance: u32,
}

impl<'a> Ripple<'a> {
    pub fn of(plan: &Plan<'_>, nodes: &'a [Node], options: &Options) -> Result<Self, MemoryLimit> {
        let (grid, stride) = (plan.grid, plan.grid.stride());
        let padded = grid.cells.len() + 2 * stride;
        options.allow(Network::bytes(nodes.len()) + padded * (2 + size_of::<Entry>()))?;
        let is_floor = |cell: u8| (cell != grid.wall) & (cell != EDGE) & !cell.is_ascii_uppercase();
        let mut cells = Vec::with_capacity(padded);
        cells.resize(stride, SHUT);
        cells.extend(grid.cells.iter().map(|&cell| if is_floor(cell) { FLOOR } else { SHUT }));
        cells.resize(padded, SHUT);
        for (cell, node) in (FIRST_NODE..).zip(nodes) {
            cells[stride + node.at] = cell;
        }
        Ok(Self { nodes, stride, cells, queue: vec![Entry::default(); grid.cells.len()] })
    }
}

impl Gauge for Ripple<'_> {
    fn measure(&mut self, from: usize) -> Vec<Edge> {
        let mut edges = Vec::new();
        let (cells, queue, stride) = (&mut self.cells[..], &mut self.queue[..], self.stride);
        let origin = stride + self.nodes[from].at;
        let own_cell = std::mem::replace(&mut cells[origin], SHUT);
        queue[0] = Entry { at: origin as u32, cell: FLOOR, distance: 0 };
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let Entry { at, cell, distance } = queue[head];
            head += 1;
            if cell >= FIRST_NODE {
                edges.push(Edge { to: usize::from(cell - FIRST_NODE), length: distance });
                continue;
            }
            let at = at as usize;
            for at in [at - stride, at - 1, at + 1, at + stride] {
                let cell = std::mem::replace(&mut cells[at], SHUT);
                queue[tail] = Entry { at: at as u32, cell, distance: distance + 1 };
                tail += usize::from(cell != SHUT);
            }
        }
        queue[..tail].iter().for_each(|entry| cells[entry.at as usize] = entry.cell);
        cells[origin] = own_cell;
        edges
    }
}
