//! A flood for a map so small that a tile would be mostly empty: a word for each row, swept down and
//! up until nothing moves.

use crate::Grid;
use crate::context::{Context, Stop};
use crate::keys::{door_bit, key_bit, ones};
use crate::simd::load;
use fearless_simd::{dispatch, prelude::*};

/// A sweep may gain only one turn of a corridor, so the time grows faster than the cells do.
pub const MOST_SIDE: usize = 32;

#[derive(Clone, Copy, Default)]
struct Row {
    /// What can be entered now, and hasn't been.
    open: u32,
    locked: u32,
    keys: u32,
    documents: u32,
    reached: u32,
}

pub fn documents(grid: &Grid, held: u32, context: &Context<'_>) -> Result<u64, Stop> {
    context.spend(grid.cells.len() / 2)?;
    Ok(dispatch!(context.level, simd => flood(simd, grid, held)))
}

#[inline(always)]
fn flood<S: Simd>(simd: S, grid: &Grid, mut held: u32) -> u64 {
    let height = grid.height();
    let inside = u32::MAX >> (MOST_SIDE - grid.width);
    // The outside is a row above, a row below, and whatever lies beside the two outer columns.
    let mut rows = [Row { reached: !0, ..Row::default() }; MOST_SIDE + 2];
    let sides = 1 | 1 << (grid.width - 1);
    for (number, row) in rows[1..=height].iter_mut().enumerate() {
        let bytes = load(simd, &grid.cells, number * grid.stride()).split().0;
        let locked = (bytes - b'A').simd_lt(26).to_bitmask() as u32 & inside;
        let open = bytes.simd_ne(grid.wall).to_bitmask() as u32 & inside & !locked;
        let keys = bytes.simd_ge(b'a').to_bitmask() as u32;
        let documents = bytes.simd_eq(b'$').to_bitmask() as u32;
        *row = Row { open, locked, keys, documents, reached: 0 };
    }
    let mut has_moved = true;
    let mut is_downwards = true;
    while std::mem::take(&mut has_moved) {
        for turn in 0..height {
            let number = if is_downwards { 1 + turn } else { height - turn };
            let near = rows[number - 1].reached | rows[number + 1].reached | sides;
            let row = &mut rows[number];
            let cells = &grid.cells[(number - 1) * grid.stride()..];
            let near = near | row.reached << 1 | row.reached >> 1;
            for column in ones(row.locked & near) {
                let is_held = u32::from(door_bit(cells[column]) & held != 0);
                row.locked ^= is_held << column;
                row.open |= is_held << column;
            }
            let entered = along_row(near & row.open, row.open);
            row.open ^= entered;
            row.reached |= entered;
            for column in ones(entered & row.keys) {
                held |= key_bit(cells[column]);
            }
            has_moved |= entered != 0;
        }
        is_downwards = !is_downwards;
    }
    rows[1..=height].iter().map(|row| u64::from((row.documents & row.reached).count_ones())).sum()
}

/// Slides `cells` over `open` ones: right by the carry of an addition, left by strides that double.
#[inline(always)]
fn along_row(mut cells: u32, mut open: u32) -> u32 {
    cells |= open & !open.wrapping_add(cells);
    for stride in [1, 2, 4] {
        cells |= open & cells >> stride;
        open &= open >> stride;
    }
    cells
}
