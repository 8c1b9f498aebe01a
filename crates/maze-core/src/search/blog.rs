//! The methods of the two blog posts: a queue, and one cell at a time.

use super::shortest::{EXIT, MOST_ROBOTS, Question};
use crate::Grid;
use crate::context::{Context, Stop};
use crate::keys::{ALL_KEYS, door_bit, key_bit};
use crate::metered::{KeyedTable, List};
use std::hash::Hash;

/// What a state costs these searches for each robot, in visits; and what finding a layer does.
pub const STATE_WORK: usize = 5;
pub const LOOKUP_WORK: usize = 6;
/// How many bytes can be cleared in a visit, and how many got from the system.
const BYTES_PER_VISIT: usize = 128;
const FRESH_BYTES_PER_VISIT: usize = 10;
/// The allocator has about so much at hand. Of a larger block, it gets only the pages that are touched.
const BYTES_AT_HAND: usize = 128 << 10;

/// What one more layer of flags costs, after so many `layers`.
pub fn layer_work(cells: usize, layers: usize) -> usize {
    let is_fresh = cells * layers > BYTES_AT_HAND;
    let fresh = if is_fresh { cells.min(BYTES_AT_HAND) } else { 0 };
    cells / BYTES_PER_VISIT + fresh / FRESH_BYTES_PER_VISIT
}

/// One pass from outside, in which each locked door is parked until its key turns up.
pub fn heist(grid: &Grid, mut held: u32, context: &Context<'_>) -> Result<u64, Stop> {
    let (grid, _lease) = grid.framed(context)?;
    let mut seen = List::<bool>::zeroed(grid.cells.len(), context)?;
    let mut parked: [List<'_, u32>; 26] = std::array::from_fn(|_| List::new(context));
    let mut level = List::filled(1, 0, context)?;
    let mut queue = List::new(context);
    let mut documents = 0;
    seen[0] = true;
    while !level.is_empty() {
        context.spend(STATE_WORK * level.len())?;
        for at in level.drain(..) {
            for next in grid.around(at as usize) {
                let Some(cell) = grid.enter(next, ALL_KEYS).filter(|_| !seen[next]) else {
                    continue;
                };
                seen[next] = true;
                if door_bit(cell) & !held != 0 {
                    parked[usize::from(cell - b'A')].push(next as u32)?;
                    continue;
                }
                if cell.is_ascii_lowercase() {
                    held |= key_bit(cell);
                    for door in parked[usize::from(cell - b'a')].drain(..) {
                        queue.push(door)?;
                    }
                }
                documents += u64::from(cell == b'$');
                queue.push(next as u32)?;
            }
        }
        std::mem::swap(&mut level, &mut queue);
    }
    Ok(documents)
}

/// A search over where the walkers stand and which keys they hold.
pub fn fewest_moves(question: &Question<'_>, context: &Context<'_>) -> Result<Option<u64>, Stop> {
    let &Question { grid, goal, .. } = question;
    let starts = question.starts();
    let mut others = [0; MOST_ROBOTS - 1];
    for (other, &start) in others.iter_mut().zip(&starts[1..]) {
        *other = start;
    }
    let state_work = STATE_WORK * starts.len();
    let is_goal = |at: usize, (_, held): (_, u32)| match goal {
        EXIT => grid.cells[at] == b'1',
        every_key => held == every_key,
    };
    breadth_first(
        grid,
        (starts[0], (others, 0)),
        is_goal,
        (state_work, context),
        |at, (others, held), visit| {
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
        },
    )
}

/// The same search, with the walls broken so far in place of the keys.
pub fn breach(grid: &Grid, breaks: u64, context: &Context<'_>) -> Result<Option<u64>, Stop> {
    let is_goal = |at, _| at == grid.cells.len() - 2;
    let moves =
        breadth_first(grid, (0, 0), is_goal, (STATE_WORK, context), |at, broken, visit| {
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
fn breadth_first<'a, Carried: Copy + Eq + Hash>(
    grid: &Grid,
    (start, carried): (usize, Carried),
    is_goal: impl Fn(usize, Carried) -> bool,
    (state_work, context): (usize, &'a Context<'a>),
    steps: impl Fn(usize, Carried, &mut dyn FnMut(usize, Carried)),
) -> Result<Option<u64>, Stop> {
    let mut layer_of = KeyedTable::<Carried, usize>::new(context);
    let mut layers = List::new(context);
    let mut level = List::new(context);
    let mut queue = List::new(context);
    let mut layer_for = |carried, layers: &mut List<'a, List<'a, bool>>| {
        let layer = *layer_of.entry(carried)?.or_insert(layers.len());
        context.spend(LOOKUP_WORK)?;
        if layer == layers.len() {
            context.spend(layer_work(grid.cells.len(), layer))?;
            layers.push(List::zeroed(grid.cells.len(), context)?)?;
        }
        Ok(layer)
    };
    level.push((start, carried, layer_for(carried, &mut layers)?))?;
    for moves in 0.. {
        context.prove_at_least(moves);
        for (at, carried, layer) in level.drain(..) {
            if is_goal(at, carried) {
                return Ok(Some(moves));
            }
            let mut result = context.spend(state_work);
            steps(at, carried, &mut |next, now_carried| {
                result = result.and_then(|()| {
                    let is_same = now_carried == carried;
                    let layer = if is_same { layer } else { layer_for(now_carried, &mut layers)? };
                    let is_seen = std::mem::replace(&mut layers[layer][next], true);
                    if is_seen { Ok(()) } else { queue.push((next, now_carried, layer)) }
                });
            });
            result?;
        }
        if queue.is_empty() {
            break;
        }
        std::mem::swap(&mut level, &mut queue);
    }
    Ok(None)
}
