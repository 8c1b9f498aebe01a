//! Distances by a queue with no branches in its loop: linear for a grid of any size and shape.

use crate::MemoryLimit;
use crate::context::Context;
use crate::grid::EDGE;
use crate::search::shortest::Problem;
use crate::search::shortest::key_graph::graph::{Distances, Edge, KeyGraph, Node};

const SHUT: u16 = 0;
const FLOOR: u16 = 1;
/// This and all above are nodes, in order.
const FIRST_NODE: u16 = 2;

pub struct QueueBfs<'a> {
    nodes: &'a [Node],
    context: &'a Context<'a>,
    stride: usize,
    /// The grid with a row added above and below. A cell is shut while it is in the queue.
    cells: Vec<u16>,
    queue: Vec<Queued>,
}

#[derive(Clone, Copy, Default)]
struct Queued {
    at: u32,
    cell: u16,
    distance: u32,
}

impl<'a> QueueBfs<'a> {
    pub fn of(
        problem: &Problem<'_>,
        nodes: &'a [Node],
        context: &'a Context<'a>,
    ) -> Result<Self, MemoryLimit> {
        let (grid, stride) = (problem.grid, problem.grid.stride());
        let padded = grid.cells.len() + 2 * stride;
        context.allow(KeyGraph::bytes(nodes.len()) + padded * (2 + size_of::<Queued>()))?;
        let is_floor = |cell: u8| (cell != grid.wall) & (cell != EDGE) & !cell.is_ascii_uppercase();
        let mut cells = Vec::with_capacity(padded);
        cells.resize(stride, SHUT);
        cells.extend(grid.cells.iter().map(|&cell| if is_floor(cell) { FLOOR } else { SHUT }));
        cells.resize(padded, SHUT);
        for (cell, node) in (FIRST_NODE..).zip(nodes) {
            cells[stride + node.at] = cell;
        }
        Ok(Self { nodes, context, stride, cells, queue: vec![Queued::default(); grid.cells.len()] })
    }
}

impl Distances for QueueBfs<'_> {
    fn measure(&mut self, from: usize) -> Vec<Edge> {
        let mut edges = Vec::new();
        let (cells, queue, stride) = (&mut self.cells[..], &mut self.queue[..], self.stride);
        let origin = stride + self.nodes[from].at;
        let own_cell = std::mem::replace(&mut cells[origin], SHUT);
        queue[0] = Queued { at: origin as u32, cell: FLOOR, distance: 0 };
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let Queued { at, cell, distance } = queue[head];
            head += 1;
            if cell >= FIRST_NODE {
                edges.push(Edge { to: usize::from(cell - FIRST_NODE), length: distance });
                continue;
            }
            let at = at as usize;
            for at in [at - stride, at - 1, at + 1, at + stride] {
                let cell = std::mem::replace(&mut cells[at], SHUT);
                queue[tail] = Queued { at: at as u32, cell, distance: distance + 1 };
                tail += usize::from(cell != SHUT);
            }
        }
        queue[..tail].iter().for_each(|entry| cells[entry.at as usize] = entry.cell);
        cells[origin] = own_cell;
        self.context.count(tail);
        edges
    }
}
