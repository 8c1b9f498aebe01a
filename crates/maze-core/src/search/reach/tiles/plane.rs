//! Sets of the cells in a square of 64 by 64, as bitboards.
//!
//! A row is a word, with column 0 in its lowest bit. The rows form 8 bands of 8. Each vector has a
//! lane for every band, and vector `i` holds row `i` of them all. So the row below is the same lane
//! of the next vector, and only the step between two bands needs a shuffle.

use fearless_simd::{prelude::*, u64x8};
use std::ops::{BitAnd, BitOr, Not};

/// What a round of filling a square costs, in visits.
const ROUND_WORK: usize = 10;
pub const SIDE: usize = 64;
const BAND: usize = 8;

/// A set in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Plane([[u64; SIDE / BAND]; BAND]);

/// A set in vectors.
#[derive(Clone, Copy)]
pub struct Cells<S: Simd>([u64x8<S>; BAND]);

/// The cells whose vector `$i` is `$vector`. A closure would not be compiled for the vector level.
macro_rules! cells {
    ($simd:expr, |$i:ident| $vector:expr) => {{
        let mut vectors = [u64x8::splat($simd, 0); BAND];
        for ($i, vector) in vectors.iter_mut().enumerate() {
            *vector = $vector;
        }
        Cells(vectors)
    }};
}

impl Plane {
    /// A row of the grid, in whichever tile has it.
    #[inline(always)]
    pub fn row(&mut self, row: usize) -> &mut u64 {
        &mut self.0[row % BAND][row % SIDE / BAND]
    }

    pub fn set_column(&mut self, column: usize) {
        for row in self.0.as_flattened_mut().iter_mut() {
            *row |= 1 << (column % SIDE);
        }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Cells<S> {
        cells!(simd, |i| self.0[i].simd_into(simd))
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, cells: Cells<S>) {
        for (rows, vector) in self.0.iter_mut().zip(cells.0) {
            *rows = vector.into();
        }
    }
}

impl<S: Simd> Cells<S> {
    #[inline(always)]
    pub fn simd(self) -> S {
        self.0[0].simd
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        let [a, b, c, d, e, f, g, h] = self.0;
        (a | b | c | d | e | f | g | h).simd_eq(0).any_false()
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        let [a, b, c, d, e, f, g, h] = cells!(self.simd(), |i| self.0[i].count_ones()).0;
        (a + b + c + d + e + f + g + h).reduce_sum()
    }

    /// The rows that have any cell, in no particular order.
    #[inline(always)]
    pub fn rows(self) -> impl Iterator<Item = usize> {
        let mut words = 0;
        for (i, vector) in self.0.into_iter().enumerate() {
            words |= vector.simd_ne(0).to_bitmask() << (BAND * i);
        }
        crate::keys::ones(words).map(|word| word % BAND * BAND + word / BAND)
    }

    /// The rows above those of vector `i`.
    #[inline(always)]
    fn above(&self, i: usize) -> u64x8<S> {
        if i == 0 { self.0[BAND - 1].shift_elements_right::<1>(0) } else { self.0[i - 1] }
    }

    #[inline(always)]
    fn below(&self, i: usize) -> u64x8<S> {
        if i == BAND - 1 { self.0[0].shift_elements_left::<1>(0) } else { self.0[i + 1] }
    }

    /// The cells one step from any of these.
    #[inline(always)]
    pub fn neighbours(self) -> Self {
        cells!(self.simd(), |i| self.0[i] << 1 | self.0[i] >> 1 | self.above(i) | self.below(i))
    }

    /// The `open` cells that are joined to these.
    #[inline(always)]
    pub fn filled(self, open: Self, work: &mut usize) -> Self {
        let mut reached = self & open;
        loop {
            *work += ROUND_WORK;
            let mut down = reached;
            let mut up = reached;
            for i in 0..BAND {
                down.0[i] |= open.0[i] & down.above(i);
            }
            for i in (0..BAND).rev() {
                up.0[i] |= open.0[i] & up.below(i);
            }
            reached = cells!(self.simd(), |i| along_rows(down.0[i] | up.0[i], open.0[i]));
            let next = cells!(self.simd(), |i| {
                reached.0[i] >> 1 | reached.above(i) | reached.below(i)
            });
            if !(next & open & !reached).any() {
                return reached;
            }
        }
    }

    /// The cells of the square above that touch these.
    #[inline(always)]
    pub fn over_the_top(self) -> Self {
        let mut cells = [u64x8::splat(self.simd(), 0); BAND];
        cells[BAND - 1] = self.0[0].shift_elements_right::<7>(0);
        Self(cells)
    }

    #[inline(always)]
    pub fn over_the_bottom(self) -> Self {
        let mut cells = [u64x8::splat(self.simd(), 0); BAND];
        cells[0] = self.0[BAND - 1].shift_elements_left::<7>(0);
        Self(cells)
    }

    #[inline(always)]
    pub fn over_the_left(self) -> Self {
        cells!(self.simd(), |i| self.0[i] << 63)
    }

    #[inline(always)]
    pub fn over_the_right(self) -> Self {
        cells!(self.simd(), |i| self.0[i] >> 63)
    }
}

/// Slides `cells` over `open` ones: all the way right, by the carry of an addition, and up to 7
/// cells left, by strides that double.
#[inline(always)]
fn along_rows<S: Simd>(mut cells: u64x8<S>, mut open: u64x8<S>) -> u64x8<S> {
    cells |= open & !(open + cells);
    for stride in [1, 2, 4] {
        cells |= open & cells >> stride;
        open &= open >> stride;
    }
    cells
}

impl<S: Simd> BitAnd for Cells<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        cells!(self.simd(), |i| self.0[i] & other.0[i])
    }
}

impl<S: Simd> BitOr for Cells<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        cells!(self.simd(), |i| self.0[i] | other.0[i])
    }
}

impl<S: Simd> Not for Cells<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        cells!(self.simd(), |i| !self.0[i])
    }
}
