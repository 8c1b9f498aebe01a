//! The documents in reach, at a cost that doesn't depend on how the corridors wind.
//!
//! A flood takes a step for each turn, and each step waits for the one before. Here one [`scan`]
//! from top to bottom labels the floor instead, and a [`union_find`] merges the labels into
//! the regions between the doors. Then each key, once it lies in the region of the outside, merges
//! the regions on both sides of its doors.

mod scan;
mod union_find;

use crate::Grid;
use crate::context::{Context, Stop};
use crate::keys::{LETTERS, ones};
use crate::metered::List;
use fearless_simd::dispatch;
use scan::{Gate, Labelling};
use union_find::{OUTSIDE, UnionFind};

/// The labelling gets through about this many cells in the time of a visit.
const CELLS_PER_VISIT: usize = 4;
/// What a gate costs, from its finding to its opening.
const GATE_WORK: usize = 4;

pub fn documents(grid: &Grid, held: u32, context: &Context<'_>) -> Result<u64, Stop> {
    context.spend(grid.cells.len() / CELLS_PER_VISIT)?;
    let Labelling { sets, documents, keys, mut gates } =
        dispatch!(context.level, simd => scan::label(simd, grid, context))?;
    context.spend(GATE_WORK * gates.len())?;
    let (region_of, count) = sets.into_numbers();
    let region = |label: u32| region_of[label as usize];
    let mut keys_in = List::zeroed(count, context)?;
    for &(label, key) in keys.iter() {
        keys_in[region(label) as usize] |= key;
    }
    keys_in[OUTSIDE as usize] |= held;
    for gate in gates.iter_mut() {
        gate.sides = gate.sides.map(region);
    }
    let mut regions = UnionFind { parents: List::collect(0..count as u32, context)? };
    open(&mut gates, &mut keys_in, &mut regions);
    let (merged, _) = regions.into_numbers();
    Ok(documents.iter().filter(|&&label| merged[region(label) as usize] == OUTSIDE).count() as u64)
}

/// Merges the regions through every gate whose keys turn up outside.
fn open(gates: &mut [Gate], keys_in: &mut [u32], regions: &mut UnionFind<'_>) {
    // For each letter, a linked list of the gates that wait for it.
    let mut waiting = [u32::MAX; LETTERS];
    for (index, gate) in (0..).zip(&mut *gates) {
        gate.next = std::mem::replace(&mut waiting[gate.needs.trailing_zeros() as usize], index);
    }
    let mut tried = 0;
    while let Some(letter) = ones(keys_in[OUTSIDE as usize] & !tried).next() {
        tried |= 1 << letter;
        let mut index = waiting[letter];
        while let Some(gate) = gates.get_mut(index as usize) {
            let this = std::mem::replace(&mut index, gate.next);
            if let Some(other) = ones(gate.needs & !tried).next() {
                gate.next = std::mem::replace(&mut waiting[other], this);
            } else {
                let (kept, gone) = regions.join(gate.sides[0], gate.sides[1]);
                keys_in[kept as usize] |= keys_in[gone as usize];
            }
        }
    }
}
