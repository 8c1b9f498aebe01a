//! Distances by a queue with no branches on walls: linear for a grid of any size and shape.

use crate::context::{Context, Stop};
use crate::grid::EDGE;
use crate::metered::List;
use crate::search::shortest::key_graph::graph::{Distances, Edge, Node};
use crate::search::shortest::{Question, is_mark};

const SHUT: u8 = u8::MAX;
/// What looking for a mark among the nodes costs, in visits.
const MARK_WORK: usize = 12;

pub struct QueueBfs<'a> {
    question: &'a Question<'a>,
    nodes: &'a [Node],
    /// The grid with a row added above and below: the last search that met each cell, or `SHUT`.
    met_by: List<'a, u8>,
    search: u8,
    levels: [List<'a, u32>; 2],
    context: &'a Context<'a>,
}

impl<'a> QueueBfs<'a> {
    pub fn of(
        question: &'a Question<'a>,
        nodes: &'a [Node],
        context: &'a Context<'a>,
    ) -> Result<Self, Stop> {
        let grid = question.grid;
        let stride = question.grid.stride();
        context.spend(grid.cells.len() / 16)?;
        let mut met_by = List::filled(grid.cells.len() + 2 * stride, SHUT, context)?;
        for (met_by, &cell) in met_by[stride..].iter_mut().zip(&grid.cells) {
            *met_by = if (cell == grid.wall) | (cell == EDGE) | cell.is_ascii_uppercase() {
                SHUT
            } else {
                0
            };
        }
        for node in nodes.iter() {
            met_by[stride + node.at] = 0;
        }
        let levels = [List::filled(4, 0, context)?, List::filled(4, 0, context)?];
        Ok(Self { question, nodes, met_by, search: 0, levels, context })
    }
}

impl Distances for QueueBfs<'_> {
    fn measure(&mut self, from: usize, edges: &mut List<'_, Edge>) -> Result<(), Stop> {
        let Self { question, nodes, met_by, search, levels: [level, next], context } = self;
        let grid = question.grid;
        let stride = question.grid.stride();
        if *search == SHUT - 1 {
            context.spend(met_by.len() / 16)?;
            for last in met_by.iter_mut() {
                *last = if *last == SHUT { SHUT } else { 0 };
            }
            *search = 0;
        }
        *search += 1;
        let met_by = &mut met_by[..];
        let search = *search;
        level[0] = (stride + nodes[from].at) as u32;
        met_by[level[0] as usize] = search;
        let mut count = 1;
        let mut marks = 0;
        let mut length = 0;
        while count > 0 {
            context.spend(count)?;
            next.lengthen(4 * count)?;
            let slots = &mut next[..];
            let mut queued = 0;
            for at in level[..count].iter().map(|&at| at as usize) {
                marks += usize::from(is_mark(grid.cells[at - stride]));
                if is_mark(grid.cells[at - stride])
                    && let Some(to) =
                        Node::number(nodes, question.robots, at - stride).filter(|&to| to != from)
                {
                    edges.push(Edge { to, length })?;
                    continue;
                }
                for to in [at - stride, at - 1, at + 1, at + stride] {
                    let last = met_by[to];
                    met_by[to] = last.max(search);
                    slots[queued] = to as u32;
                    queued += usize::from(last < search);
                }
            }
            std::mem::swap(level, next);
            count = queued;
            length += 1;
        }
        context.spend(MARK_WORK * marks)
    }
}
