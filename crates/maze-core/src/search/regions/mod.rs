//! The documents in reach, at a cost that doesn't depend on how the corridors wind.
//!
//! A flood takes a step for each turn, and each step waits for the one before. Here one [`scan`]
//! from top to bottom labels the floor instead, and a union-find [`forest`] merges the labels into
//! the regions between the doors. Then each key, once it lies in the region of the outside, merges
//! the regions on both sides of its doors.

mod forest;
mod scan;

use super::{flood, vector::load};
use crate::keys::ones;
use crate::tuning::Trick;
use crate::{Grid, Options};
use fearless_simd::{dispatch, prelude::*};
use forest::{Forest, OUTSIDE};
use scan::{Chart, Gate};

/// How many places of a grid are looked at to judge its shape.
const SAMPLES: usize = 8;
/// What a scan may take even where a flood would take less.
const LEAST_ROOM: usize = 32 << 10;

/// The answer, unless this grid is better flooded: it is roomy, or the scan outgrew a flood's memory.
pub fn documents(grid: &Grid, held: u32, options: &Options) -> Option<u64> {
    // A flood's square tiles would be mostly empty on a long and narrow grid.
    let is_narrow = flood::bytes(grid) > LEAST_ROOM.max(4 * grid.cells.len());
    let pays = is_narrow || dispatch!(options.tuning.level, simd => is_corridors(simd, grid));
    if !options.uses(Trick::Regions, pays) {
        return None;
    }
    let room = flood::bytes(grid).max(LEAST_ROOM).min(options.most_bytes());
    let chart = dispatch!(options.tuning.level, simd => scan::chart(simd, grid, room))?;
    let spare = room.checked_sub(chart.bytes())?;
    let Chart { forest, documents, keys, gates } = chart;
    let (region_of, count) = forest.into_numbers();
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

/// Whether the floor seems to be long corridors one cell wide, and not crowded with letters.
#[inline(always)]
fn is_corridors<S: Simd>(simd: S, grid: &Grid) -> bool {
    let (mut cells, mut links, mut squares, mut letters) = (0, 0, 0, 0);
    let span = grid.cells.len().saturating_sub(grid.stride() + 64);
    for sample in 1..=SAMPLES {
        let at = span * sample / (SAMPLES + 1);
        let (bytes, below) =
            (load(simd, &grid.cells, at), load(simd, &grid.cells, at + grid.stride()));
        let upper = bytes.simd_ne(grid.wall).to_bitmask();
        let lower = below.simd_ne(grid.wall).to_bitmask();
        let both = upper & lower;
        cells += upper.count_ones() + lower.count_ones();
        links += (upper & upper >> 1).count_ones() + (lower & lower >> 1).count_ones();
        links += 2 * both.count_ones();
        squares += 2 * (both & both >> 1).count_ones();
        letters += 2 * bytes.simd_ge(b'A').to_bitmask().count_ones();
    }
    // A corridor has as many links as cells, and no open squares of 2 by 2.
    8 * links >= 7 * cells && 14 * squares <= cells && 4 * letters <= cells
}

/// Merges the regions through every gate whose keys turn up outside.
fn open(mut gates: Vec<Gate>, mut keys_in: Vec<u32>) -> Forest {
    let mut regions = Forest::of_single_nodes(keys_in.len());
    // For each letter, a linked list of the gates that wait for it.
    let mut waiting = [u32::MAX; 26];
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
