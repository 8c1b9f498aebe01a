//! The documents in reach, at a cost that doesn't depend on how the corridors wind.
//!
//! A flood takes a step for each turn, and each step waits for the one before. Here one [`scan`]
//! from top to bottom labels the floor instead, and a [`union_find`] merges the labels into
//! the regions between the doors. Then each key, once it lies in the region of the outside, merges
//! the regions on both sides of its doors.

mod scan;
mod union_find;

use crate::Grid;
use crate::context::Context;
use crate::keys::{LETTERS, ones};
use fearless_simd::dispatch;
use scan::{Gate, Labelling};
use union_find::{OUTSIDE, UnionFind};

/// The answer, unless the labels outgrow `room` bytes.
pub fn documents(grid: &Grid, held: u32, room: usize, context: &Context<'_>) -> Option<u64> {
    context.count(grid.cells.len());
    let labelling = dispatch!(context.level, simd => scan::label(simd, grid, room))?;
    let spare = room.checked_sub(labelling.bytes())?;
    let Labelling { sets, documents, keys, gates } = labelling;
    let (region_of, count) = sets.into_numbers();
    if 2 * size_of::<u32>() * count > spare {
        return None;
    }
    let region = |label: u32| region_of[label as usize];
    let mut keys_in = vec![0; count];
    keys.iter().for_each(|&(label, key)| keys_in[region(label) as usize] |= key);
    keys_in[OUTSIDE as usize] |= held;
    let gates = gates.into_iter().map(|gate| Gate { sides: gate.sides.map(region), ..gate });
    let (merged, _) = open(gates.collect(), keys_in).into_numbers();
    Some(documents.iter().filter(|&&label| merged[region(label) as usize] == OUTSIDE).count() as u64)
}

/// Merges the regions through every gate whose keys turn up outside.
fn open(mut gates: Vec<Gate>, mut keys_in: Vec<u32>) -> UnionFind {
    let mut regions = UnionFind::of_single_nodes(keys_in.len());
    // For each letter, a linked list of the gates that wait for it.
    let mut waiting = [u32::MAX; LETTERS];
    for (index, gate) in (0..).zip(&mut gates) {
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
    regions
}
