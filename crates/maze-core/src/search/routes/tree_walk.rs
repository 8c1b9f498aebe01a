//! A walk past every document in reach, in time linear in the cells.
//!
//! One flood from outside gives each cell a parent, and passes a door only after its key. So the way
//! through that tree to any key needs only keys that were found before it. The walk fetches the keys
//! that it needs in that order, and then goes once round the branches that have documents.

use super::trail::Trail;
use crate::Grid;
use crate::context::{Context, Stop};
use crate::keys::{ALL_KEYS, LETTERS, door_bit, key_bit};
use crate::metered::List;
use crate::solution::Solution;

/// A cell's low bits are the way that it was entered by, in the order of `Grid::around`.
const WAY: u8 = 0b11;
const IS_MET: u8 = 0b100;
/// It is a target, or lies above one.
const LEADS_ON: u8 = 0b1000;
const IS_TARGET: u8 = 0b1_0000;
const ROOT: usize = 0;

struct Tree<'a> {
    grid: &'a Grid,
    cells: List<'a, u8>,
}

pub fn past_documents(building: &Grid, held: u32, context: &Context<'_>) -> Result<Solution, Stop> {
    context.spend(building.cells.len())?;
    let (grid, _lease) = &building.framed(context)?;
    let mut tree = Tree { grid, cells: List::zeroed(grid.cells.len(), context)? };
    let (mut keys, documents) = tree.grow(held, context)?;

    // A key is needed if its door lies on the way to a document or to a later key that is needed.
    let mut doors = documents.iter().fold(0, |doors, &at| doors | tree.mark(at as usize));
    keys.reverse();
    keys.retain(|&at| {
        let is_needed = doors & key_bit(grid.cells[at]) != 0;
        if is_needed {
            doors |= tree.mark(at);
        }
        is_needed
    });
    for cell in tree.cells.iter_mut() {
        *cell &= WAY | IS_MET;
    }

    let mut trail = Trail::new(grid, ROOT, 0, context)?;
    let mut at = ROOT;
    let mut has_entered = false;
    let mut step = |from, to| {
        context.spend(1)?;
        // The walk from the frame's corner to the first way in tells nothing.
        has_entered = has_entered || {
            let (row, column) = grid.place(to);
            (1..=building.height()).contains(&row) && (1..=building.width).contains(&column)
        };
        if has_entered { trail.step(from, to) } else { Ok(()) }
    };
    for &key in keys.iter().rev() {
        at = tree.visit(at, &[key as u32], &mut step)?;
    }
    tree.visit(at, &documents, &mut step)?;
    Ok(Solution { answer: documents.len() as u64, route: Some(trail.into_route(1)?) })
}

impl<'a> Tree<'a> {
    /// Returns the first key of each letter that isn't held, and the documents, as they were found.
    fn grow(
        &mut self,
        mut held: u32,
        context: &'a Context<'a>,
    ) -> Result<(Vec<usize>, List<'a, u32>), Stop> {
        let mut parked: [List<'_, u32>; LETTERS] = std::array::from_fn(|_| List::new(context));
        let [mut level, mut next, mut documents] = [(); 3].map(|()| List::new(context));
        let mut keys = Vec::new();
        self.cells[ROOT] = IS_MET;
        level.push(ROOT as u32)?;
        while !level.is_empty() {
            context.spend(2 * level.len())?;
            for (way, to) in level.drain(..).flat_map(|at| (0..).zip(self.grid.around(at as usize)))
            {
                let Some(cell) = self.grid.enter(to, ALL_KEYS).filter(|_| self.cells[to] == 0)
                else {
                    continue;
                };
                self.cells[to] = IS_MET | way;
                if door_bit(cell) & !held != 0 {
                    parked[usize::from(cell - b'A')].push(to as u32)?;
                    continue;
                }
                next.push(to as u32)?;
                if cell == b'$' {
                    documents.push(to as u32)?;
                } else if key_bit(cell) & !held != 0 {
                    held |= key_bit(cell);
                    keys.push(to);
                    for door in parked[usize::from(cell - b'a')].drain(..) {
                        next.push(door)?;
                    }
                }
            }
            std::mem::swap(&mut level, &mut next);
        }
        Ok((keys, documents))
    }

    fn parent(&self, at: usize) -> usize {
        self.grid.around(at)[usize::from(self.cells[at] & WAY) ^ 1]
    }

    /// Marks the way down to a target, and returns the doors on the part that wasn't marked yet.
    fn mark(&mut self, mut at: usize) -> u32 {
        let mut doors = 0;
        self.cells[at] |= IS_TARGET;
        while at != ROOT && self.cells[at] & LEADS_ON == 0 {
            self.cells[at] |= LEADS_ON;
            doors |= door_bit(self.grid.cells[at]);
            at = self.parent(at);
        }
        doors
    }

    /// Goes down every marked branch, and otherwise up, until it has been to all the `targets`.
    /// Returns where it ends. Only the way from the root to there stays marked.
    fn visit(
        &mut self,
        mut at: usize,
        targets: &[u32],
        step: &mut impl FnMut(usize, usize) -> Result<(), Stop>,
    ) -> Result<usize, Stop> {
        for &target in targets.iter() {
            self.mark(target as usize);
        }
        let mut left = targets.len();
        loop {
            left -= usize::from(self.cells[at] & IS_TARGET != 0);
            self.cells[at] &= !IS_TARGET;
            if left == 0 {
                return Ok(at);
            }
            let leads_on = |&(way, child): &(u8, usize)| {
                self.cells.get(child).is_some_and(|cell| cell & (WAY | LEADS_ON) == way | LEADS_ON)
            };
            let child = (0..).zip(self.grid.around(at)).find(leads_on);
            self.cells[at] &= if child.is_some() { !0 } else { !LEADS_ON };
            let next = child.map_or_else(|| self.parent(at), |(_, child)| child);
            step(std::mem::replace(&mut at, next), next)?;
        }
    }
}
