//! What a walker can get to, and what stops it.

use crate::grid::{EDGE, Grid, Position};
use crate::keys::{KeySet, LETTERS, door_bit, key_bit};
use std::collections::VecDeque;

/// What can be reached in a maze, by any walk at all. It comes from [`Maze::reach`](crate::Maze::reach).
///
/// ```
/// use maze_core::{Escape, Maze, Shut};
///
/// let reach = Escape::from_rows(["a0AB1b"])?.reach();
/// assert_eq!(reach.keys().to_string(), "a");
/// assert!(reach.contains((0, 2)) && reach.prizes().is_empty());
/// let door = reach.shut_doors()[0];
/// assert_eq!((door.position, door.letter, door.reason), ((0, 3), 'B', Shut::KeyOutOfReach));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reach {
    /// For each index of the grid.
    is_reached: Vec<bool>,
    stride: usize,
    keys: KeySet,
    prizes: Vec<Position>,
    shut_doors: Vec<ShutDoor>,
}

/// A door that the walker can get to, and never open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ShutDoor {
    /// Where it is.
    pub position: Position,
    /// Its capital letter.
    pub letter: char,
    /// Why it stays shut.
    pub reason: Shut,
}

/// Why a door stays shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shut {
    /// Its key is neither held nor on the map.
    NoKey,
    /// Its key is on the map, but can't be reached.
    KeyOutOfReach,
}

impl Reach {
    /// Whether some walk stands on `position`, if need be by breaking its wall.
    pub fn contains(&self, (row, column): Position) -> bool {
        row < self.is_reached.len() / self.stride
            && column < self.stride
            && self.is_reached[row * self.stride + column]
    }

    /// Every such position, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        let reached = (0..self.is_reached.len()).filter(|&at| self.is_reached[at]);
        reached.map(|at| (at / self.stride, at % self.stride))
    }

    /// The keys that can be had, with those held at the start.
    pub fn keys(&self) -> KeySet {
        self.keys
    }

    /// Where the documents or exits in reach are, row by row. The prize of a `Breach` is its far
    /// corner, and those of a `Collect` are its keys.
    pub fn prizes(&self) -> &[Position] {
        &self.prizes
    }

    /// The doors that stay shut, row by row. Those that can't even be got to are left out.
    pub fn shut_doors(&self) -> &[ShutDoor] {
        &self.shut_doors
    }

    /// Floods from the `entrances`, which are indices, and may be walls or doors themselves.
    pub(crate) fn flood(
        grid: &Grid,
        entrances: impl Iterator<Item = usize>,
        KeySet(mut held): KeySet,
        breaks: u64,
        is_prize: impl Fn(usize) -> bool,
    ) -> Self {
        let mut is_met = vec![false; grid.cells.len()];
        let mut is_reached = vec![false; grid.cells.len()];
        let mut waiting: [Vec<usize>; LETTERS] = Default::default();
        // Each cell is queued with the walls broken before it. Walls go to the back, so the first
        // time is with the fewest.
        let mut queue: VecDeque<_> = entrances.map(|at| (at, 0)).collect();
        for &(at, _) in queue.iter() {
            is_met[at] = true;
        }
        while let Some((at, broken)) = queue.pop_front() {
            let cell = grid.cells[at];
            let letter = |bit: u32| bit.trailing_zeros() as usize;
            let broken = broken + u64::from(cell == grid.wall);
            if door_bit(cell) & !held != 0 {
                waiting[letter(door_bit(cell))].push(at);
            } else if broken <= breaks {
                is_reached[at] = true;
                if key_bit(cell) != 0 {
                    held |= key_bit(cell);
                    queue.extend(
                        waiting[letter(key_bit(cell))].drain(..).map(|door| (door, broken)),
                    );
                }
                for next in grid.around(at) {
                    match grid.cells.get(next) {
                        None | Some(&EDGE) => {}
                        _ if std::mem::replace(&mut is_met[next], true) => {}
                        Some(&cell) if cell == grid.wall => queue.push_back((next, broken)),
                        _ => queue.push_front((next, broken)),
                    }
                }
            }
        }
        let on_the_map = grid.cells.iter().fold(0, |keys, &cell| keys | key_bit(cell));
        let mut shut = waiting.concat();
        shut.sort_unstable();
        let shut_door = |at: usize| {
            let has_key = door_bit(grid.cells[at]) & on_the_map != 0;
            let reason = if has_key { Shut::KeyOutOfReach } else { Shut::NoKey };
            ShutDoor { position: grid.place(at), letter: grid.cells[at].into(), reason }
        };
        let prizes = (0..grid.cells.len()).filter(|&at| is_reached[at] && is_prize(at));
        let prizes = prizes.map(|at| grid.place(at)).collect();
        let shut_doors = shut.into_iter().map(shut_door).collect();
        Self { is_reached, stride: grid.stride(), keys: KeySet(held), prizes, shut_doors }
    }
}
