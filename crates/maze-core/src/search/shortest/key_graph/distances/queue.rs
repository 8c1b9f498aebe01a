//! Distances by a queue with no branches on walls: linear for a grid of any size and shape.

use crate::context::{Context, Stop};
use crate::grid::EDGE;
use crate::metered::List;
use crate::search::shortest::key_graph::graph::{Distances, Edge, Node};
use crate::search::shortest::{Problem, is_mark};

const SHUT: u8 = u8::MAX;

pub struct QueueBfs<'a> {
    problem: &'a Problem<'a>,
    nodes: &'a [Node],
    /// The grid with a row added above and below: the last search that met each cell, or `SHUT`.
    met_by: List<'a, u8>,
    search: u8,
    levels: [List<'a, u32>; 2],
    context: &'a Context<'a>,
}

impl<'a> QueueBfs<'a> {
    pub fn of(
        problem: &'a Problem<'a>,
        nodes: &'a [Node],
        context: &'a Context<'a>,
    ) -> Result<Self, Stop> {
        let (grid, stride) = (problem.grid, problem.grid.stride());
        context.spend(grid.cells.len() / 16)?;
        let mut met_by = List::filled(grid.cells.len() + 2 * stride, SHUT, context)?;
        for (met_by, &cell) in met_by[stride..].iter_mut().zip(&grid.cells) {
            *met_by = if (cell == grid.wall) | (cell == EDGE) | cell.is_ascii_uppercase() {
                SHUT
            } else {
                0
            };
        }
        nodes.iter().for_each(|node| met_by[stride + node.at] = 0);
        let levels = [List::filled(4, 0, context)?, List::filled(4, 0, context)?];
        Ok(Self { problem, nodes, met_by, search: 0, levels, context })
    }
}

impl Distances for QueueBfs<'_> {
    fn measure(&mut self, from: usize, edges: &mut List<'_, Edge>) -> Result<(), Stop> {
        let Self { problem, nodes, met_by, search, levels: [level, next], context } = self;
        let (grid, stride) = (problem.grid, problem.grid.stride());
        if *search == SHUT - 1 {
            context.spend(met_by.len() / 16)?;
            met_by.iter_mut().for_each(|last| *last = if *last == SHUT { SHUT } else { 0 });
            *search = 0;
        }
        *search += 1;
        let (met_by, search) = (&mut met_by[..], *search);
        level[0] = (stride + nodes[from].at) as u32;
        met_by[level[0] as usize] = search;
        let (mut count, mut length) = (1, 0);
        while count > 0 {
            context.spend(count)?;
            next.lengthen(4 * count)?;
            let (slots, mut queued) = (&mut next[..], 0);
            for at in level[..count].iter().map(|&at| at as usize) {
                if is_mark(grid.cells[at - stride])
                    && let Some(to) =
                        Node::number(nodes, problem.robots, at - stride).filter(|&to| to != from)
                {
                    edges.push(Edge { to, length })?;
                    continue;
                }
                for to in [at - stride, at - 1, at + 1, at + stride] {
                    let last = met_by[to];
                    (met_by[to], slots[queued]) = (last.max(search), to as u32);
                    queued += usize::from(last < search);
                }
            }
            std::mem::swap(level, next);
            (count, length) = (queued, length + 1);
        }
        Ok(())
    }
}
