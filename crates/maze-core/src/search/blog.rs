//! The methods of the two blog posts: a queue, and one cell at a time.

use super::shortest::{EXIT, MOST_ROBOTS, Problem};
use crate::context::Context;
use crate::context::table_bytes;
use crate::keys::{ALL_KEYS, door_bit, key_bit};
use crate::{Grid, MemoryLimit};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::hash::Hash;

/// One pass from outside, in which each locked door is parked until its key turns up.
pub fn heist(grid: &Grid, mut held: u32, context: &Context<'_>) -> Result<u64, MemoryLimit> {
    context.allow((grid.height() + 2) * (grid.width + 3) * (2 + size_of::<u32>()))?;
    let grid = grid.framed();
    let mut seen = vec![false; grid.cells.len()];
    let mut parked: [Vec<u32>; 26] = Default::default();
    let mut queue = VecDeque::from([0]);
    let mut documents = 0;
    seen[0] = true;
    while let Some(at) = queue.pop_front() {
        context.count(1);
        for next in grid.around(at as usize) {
            let Some(cell) = grid.enter(next, ALL_KEYS).filter(|_| !seen[next]) else { continue };
            seen[next] = true;
            if door_bit(cell) & !held != 0 {
                parked[usize::from(cell - b'A')].push(next as u32);
                continue;
            }
            if cell.is_ascii_lowercase() {
                held |= key_bit(cell);
                queue.extend(std::mem::take(&mut parked[usize::from(cell - b'a')]));
            }
            documents += u64::from(cell == b'$');
            queue.push_back(next as u32);
        }
    }
    Ok(documents)
}

/// A search over where the walkers stand and which keys they hold.
pub fn fewest_moves(
    problem: &Problem<'_>,
    context: &Context<'_>,
) -> Result<Option<u64>, MemoryLimit> {
    let &Problem { grid, ref starts, goal, .. } = problem;
    let mut others = [0; MOST_ROBOTS - 1];
    others.iter_mut().zip(&starts[1..]).for_each(|(other, &start)| *other = start);
    let is_goal = |at: usize, (_, held): (_, u32)| match goal {
        EXIT => grid.cells[at] == b'1',
        every_key => held == every_key,
    };
    breadth_first(grid, (starts[0], (others, 0)), is_goal, context, |at, (others, held), visit| {
        for next in grid.around(at) {
            if let Some(cell) = grid.enter(next, held) {
                visit(next, (others, held | key_bit(cell)));
            }
        }
        for robot in 0..starts.len() - 1 {
            for next in grid.around(others[robot]) {
                if let Some(cell) = grid.enter(next, held) {
                    let mut moved = others;
                    moved[robot] = next;
                    visit(at, (moved, held | key_bit(cell)));
                }
            }
        }
    })
}

/// The same search, with the walls broken so far in place of the keys.
pub fn breach(grid: &Grid, breaks: u64, context: &Context<'_>) -> Result<Option<u64>, MemoryLimit> {
    let is_goal = |at, _| at == grid.cells.len() - 2;
    let moves = breadth_first(grid, (0, 0), is_goal, context, |at, broken, visit| {
        for next in grid.around(at) {
            match grid.cells.get(next) {
                Some(b'0') => visit(next, broken),
                Some(b'1') if broken < breaks => visit(next, broken + 1),
                _ => {}
            }
        }
    })?;
    Ok(moves.map(|moves| moves + 1))
}

/// The fewest moves to a goal, over states of a cell and whatever else is `Carried`. There is a
/// layer of visited flags for each carried value that turns up.
fn breadth_first<Carried: Copy + Eq + Hash>(
    grid: &Grid,
    (start, carried): (usize, Carried),
    is_goal: impl Fn(usize, Carried) -> bool,
    context: &Context<'_>,
    steps: impl Fn(usize, Carried, &mut dyn FnMut(usize, Carried)),
) -> Result<Option<u64>, MemoryLimit> {
    let cells = grid.cells.len();
    let mut layers = FxHashMap::from_iter([(carried, 0)]);
    context.allow(cells)?;
    let mut seen = vec![false; cells];
    let mut queue = VecDeque::from([(start, carried, 0, 0)]);
    let mut states = 0;
    while let Some(state @ (at, carried, layer, moves)) = queue.pop_front() {
        states += 1;
        context.count(1);
        let queued = 2 * queue.capacity() * size_of_val(&state);
        context.check(states, layers.len() * cells + table_bytes(&layers, 16) + queued)?;
        if is_goal(at, carried) {
            return Ok(Some(moves));
        }

        steps(at, carried, &mut |next, now_carried| {
            let fresh = layers.len() * cells;
            let is_same = now_carried == carried;
            let layer = if is_same { layer } else { *layers.entry(now_carried).or_insert(fresh) };
            // A layer past the budget is not made, and the check above then ends the search.
            if layer == fresh && context.allow(fresh + cells).is_ok() {
                seen.resize(fresh + cells, false);
            }
            if !seen.get_mut(layer + next).is_some_and(|seen| std::mem::replace(seen, true)) {
                queue.push_back((next, now_carried, layer, moves + 1));
            }
        });
    }
    Ok(None)
}
