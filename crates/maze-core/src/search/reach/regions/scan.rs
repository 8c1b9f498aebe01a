//! Labels the floor in one pass, touching only the places where a row differs from the one above.
//!
//! Each column has a label. Floor under floor keeps it, so a straight corridor costs nothing. Each
//! stretch of other floor gets a fresh label, which is joined to the floor at its two ends. A door
//! holds nothing, so it counts as part of the floor above it, or else of that to its left. Each of
//! its other sides is a gate.
//!
//! ```text
//!   map      labels
//! *.*..*    *1*22*    Row 1: two stretches of fresh floor. (Say that a row of wall lies above.)
//! *.**A*    *1**2*    Row 2: nothing to do but for the door, which takes the label above it.
//! *....*    *1333*    Row 3: 3 is fresh, and joined to 1. The gate from 2 to 3 needs key a.
//! ```
//!
//! This is exact because a door is only ever counted with one side: being "in" a locked door gains
//! nothing, and every way on from it is a gate that asks for its key.
//!
//! The outside needs no code: the line feed that ends each row counts as floor, and so do a row
//! above the grid, a row below it, and a column to its left.

use super::union_find::{OUTSIDE, UnionFind};
use crate::Grid;
use crate::context::{Context, Stop};
use crate::keys::{door_bit, key_bit, ones};
use crate::metered::List;
use crate::simd::{first, load};
use fearless_simd::{mask32x16, prelude::*, u32x16};

const LANES: usize = 16;
/// The lists start with room for this many labels, and joins are made before they outgrow it.
const ROOMY: usize = 256;

/// The labels of two cells side by side, which are joined once the doors on them are open.
pub struct Gate {
    pub sides: [u32; 2],
    pub needs: u32,
    /// The gate after it in a list.
    pub next: u32,
}

pub struct Labelling<'a> {
    pub sets: UnionFind<'a>,
    /// The label under each document, and under each key with its bit.
    pub documents: List<'a, u32>,
    pub keys: List<'a, (u32, u32)>,
    pub gates: List<'a, Gate>,
}

/// 64 cells of a row, as a bit for each.
#[derive(Clone, Copy)]
struct Strip {
    floor: u64,
    /// The floor that isn't under floor.
    fresh: u64,
    doors: u64,
}

impl Strip {
    /// What lies to the left of each cell, given the strip `before` this one.
    #[inline(always)]
    fn shifted(self, before: Self) -> Self {
        Self {
            floor: self.floor << 1 | before.floor >> 63,
            fresh: self.fresh << 1 | before.fresh >> 63,
            doors: self.doors << 1 | before.doors >> 63,
        }
    }
}

/// The labels of a strip's columns, after 16 copies of the label to their left.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Labels([u32; LANES + 64]);

impl Labels {
    #[inline(always)]
    fn of(&self, column: usize) -> u32 {
        self.0[LANES + column]
    }

    #[inline(always)]
    fn left_of(&self, column: usize) -> u32 {
        self.0[LANES + column - 1]
    }

    #[inline(always)]
    fn parts(&mut self) -> &mut [[u32; LANES]] {
        self.0.as_chunks_mut().0
    }
}

struct Scan<'a> {
    grid: &'a Grid,
    labelling: Labelling<'a>,
    /// The labels that are still to be joined, pair by pair.
    joins: [List<'a, u32>; 2],
}

/// What is known of 64 columns, as of the last row.
#[derive(Clone)]
struct Columns {
    labels: Labels,
    above: Strip,
    inside: u64,
}

#[inline(always)]
pub fn label<'a, S: Simd>(
    simd: S,
    grid: &'a Grid,
    context: &'a Context<'a>,
) -> Result<Labelling<'a>, Stop> {
    let cells = &grid.cells[..];
    let stride = grid.stride();
    let wall = grid.wall;
    let outside = Strip { floor: !0, fresh: 0, doors: 0 };
    let labels = Labels([OUTSIDE; _]);
    let columns = |column| Columns { labels, above: outside, inside: first(stride - column) };
    let mut across = List::collect((0..stride).step_by(64).map(columns), context)?;
    let mut scan = Scan::new(grid, context)?;
    let mut row = 0;
    while row <= cells.len() {
        let mut at = row;
        let mut before = outside;
        let mut label_before = OUTSIDE;
        for Columns { labels, above, inside } in across.iter_mut() {
            let bytes = load(simd, cells, at);
            let letters = bytes.simd_ge(b'A').to_bitmask() & *inside;
            let floor = bytes.simd_ne(wall).to_bitmask() & *inside;
            let documents = bytes.simd_eq(b'$').to_bitmask() & *inside;
            let mut strip = Strip { floor, fresh: floor & !above.floor, doors: 0 };
            if strip.fresh | letters | (before.fresh | before.doors) >> 63 != 0 {
                strip.doors = letters & bytes.simd_le(b'Z').to_bitmask();
                strip.floor &= !strip.doors;
                strip.fresh &= !strip.doors;
                labels.parts()[0] = [label_before; LANES];
                scan.relabel(simd, at, labels, strip, *above, strip.shifted(before))?;
                for column in ones(letters & strip.floor) {
                    let key = key_bit(cells[at + column]);
                    scan.labelling.keys.push((labels.of(column), key))?;
                }
            }
            scan.add_documents(labels, documents)?;
            *above = strip;
            before = strip;
            label_before = labels.of(63);
            at += 64;
        }
        row += stride;
    }
    scan.make_joins();
    Ok(scan.labelling)
}

impl<'a> Scan<'a> {
    fn new(grid: &'a Grid, context: &'a Context<'a>) -> Result<Self, Stop> {
        let roomy = || List::with_capacity(ROOMY, context);
        let mut sets = UnionFind { parents: roomy()? };
        let documents = roomy()?;
        let joins = [roomy()?, roomy()?];
        sets.parents.push(OUTSIDE)?;
        let keys = List::with_capacity(64, context)?;
        let gates = List::with_capacity(64, context)?;
        Ok(Self { grid, labelling: Labelling { sets, documents, keys, gates }, joins })
    }

    /// Takes three at a time and drops the surplus, to save a mispredicted branch on their number.
    #[inline(always)]
    fn add_documents(&mut self, labels: &Labels, mut columns: u64) -> Result<(), Stop> {
        let list = &mut self.labelling.documents;
        let length = list.len() + columns.count_ones() as usize;
        loop {
            for _ in 0..3 {
                list.push(labels.of(columns.trailing_zeros() as usize % 64))?;
                columns &= columns.wrapping_sub(1);
            }
            if columns == 0 {
                break;
            }
        }
        list.truncate(length);
        Ok(())
    }

    /// Turns the labels of the strip `above` into those of the `strip` at `at`.
    #[inline(always)]
    fn relabel<S: Simd>(
        &mut self,
        simd: S,
        at: usize,
        labels: &mut Labels,
        strip: Strip,
        above: Strip,
        left: Strip,
    ) -> Result<(), Stop> {
        let open = strip.floor | strip.doors;
        let doors_under_floor = strip.doors & above.floor;
        let changes = open & !above.floor;
        let starts = changes & !(strip.fresh & left.fresh);
        let past_ends = strip.floor & !strip.fresh & left.fresh;
        // The doors above lose their labels below, so their gates are finished afterwards.
        let first_gate = self.labelling.gates.len();
        for column in ones(open & above.doors) {
            self.add_gate(at + column, self.grid.stride(), [labels.of(column); 2])?;
        }
        let up_to_lane = u32x16::from_fn(simd, |lane| (2 << lane) - 1);
        let mut rest = changes | past_ends;
        while rest != 0 {
            let part = rest.trailing_zeros() as usize / LANES;
            let lanes = |bits: u64| (bits >> (LANES * part)) as u16;
            rest &= !(0xffff << (LANES * part));
            let fresh = (up_to_lane & u32::from(lanes(starts))).count_ones() + self.last_label();
            // Fresh labels are the greatest. A plain select would become a slow masked store.
            let own = u32x16::simd_from(simd, labels.parts()[part + 1])
                .max(mask(simd, lanes(changes)).select(fresh, u32x16::splat(simd, 0)));
            labels.parts()[part + 1] = own.into();
            if lanes(starts | past_ends) == 0 {
                continue;
            }
            let beside = u32x16::simd_from(simd, labels.parts()[part]).slide::<15>(own);
            // A fresh label is joined at its left end just by being born a child.
            let parents = mask(simd, lanes(left.floor)).select(beside, fresh);
            append(&mut self.labelling.sets.parents, parents, lanes(starts))?;
            append(&mut self.joins[0], beside, lanes(past_ends))?;
            append(&mut self.joins[1], own, lanes(past_ends))?;
        }
        for (gate, column) in
            self.labelling.gates[first_gate..].iter_mut().zip(ones(open & above.doors))
        {
            gate.sides[1] = labels.of(column);
        }
        for column in ones(open & left.doors | doors_under_floor & left.floor) {
            let sides = [labels.left_of(column), labels.of(column)];
            self.add_gate(at + column, 1, sides)?;
        }
        if self.joins[0].len() >= ROOMY - 64 - LANES {
            self.make_joins();
        }
        Ok(())
    }

    #[inline(always)]
    fn last_label(&self) -> u32 {
        self.labelling.sets.parents.len() as u32 - 1
    }

    /// Adds the gate between the cell `at` and the one that lies `step` before it.
    #[inline(always)]
    fn add_gate(&mut self, at: usize, step: usize, sides: [u32; 2]) -> Result<(), Stop> {
        let door = |at: usize| self.grid.cells.get(at).map_or(0, |&cell| door_bit(cell));
        let needs = door(at) | door(at.wrapping_sub(step));
        self.labelling.gates.push(Gate { sides, needs, next: 0 })
    }

    fn make_joins(&mut self) {
        let [ones, others] = &mut self.joins;
        for (one, other) in ones.drain(..).zip(others.drain(..)) {
            self.labelling.sets.join(one, other);
        }
    }
}

#[inline(always)]
fn mask<S: Simd>(simd: S, lanes: u16) -> mask32x16<S> {
    mask32x16::from_bitmask(simd, lanes.into())
}

/// Appends the `values` in these `lanes`, without a branch on how many they are.
#[inline(always)]
fn append<S: Simd>(list: &mut List<'_, u32>, values: u32x16<S>, lanes: u16) -> Result<(), Stop> {
    let length = list.len() + lanes.count_ones() as usize;
    list.extend_from_slice(values.compress(mask(values.simd, lanes)).as_slice())?;
    list.truncate(length);
    Ok(())
}
