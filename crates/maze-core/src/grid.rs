//! The rectangle of cells that every maze is drawn on.

use crate::keys::door_bit;
use std::fmt;

/// The most cells that one maze may have.
pub const MAX_CELLS: u64 = 1_000_000_000;

/// A row and a column, both from 0.
pub type Position = (usize, usize);

/// Ends each row in memory, where it doubles as the wall beyond both sides.
pub(crate) const EDGE: u8 = b'\n';

/// A non-empty rectangle of ASCII cells. `Display` writes a line for each row.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    /// The rows just as a clean file has them, so that reading is one copy. Searches name a cell
    /// by its index here, which always fits 31 bits.
    pub(crate) cells: Vec<u8>,
    pub(crate) width: usize,
    pub(crate) wall: u8,
}

impl Grid {
    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.stride()
    }

    /// The number of cells in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows, top first.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.cells.chunks_exact(self.stride()).map(|row| &row[..self.width])
    }

    /// The cell at `position`, unless that is outside the grid.
    pub fn get(&self, position: Position) -> Option<char> {
        Some(self.cells[self.index(position)?].into())
    }

    pub(crate) fn index(&self, (row, column): Position) -> Option<usize> {
        (row < self.height() && column < self.width).then(|| row * self.stride() + column)
    }

    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.width + 1
    }

    /// The row and column of an index.
    pub(crate) fn place(&self, at: usize) -> (usize, usize) {
        (at / self.stride(), at % self.stride())
    }

    /// The indices above, below, left and right of `at`, which may lie off the grid.
    #[inline]
    pub(crate) fn around(&self, at: usize) -> [usize; 4] {
        [at.wrapping_sub(self.stride()), at + self.stride(), at.wrapping_sub(1), at + 1]
    }

    /// The cell at `at`, unless it is a wall, off the grid, or a door that `held` doesn't open.
    #[inline]
    pub(crate) fn enter(&self, at: usize, held: u32) -> Option<u8> {
        let cell = *self.cells.get(at)?;
        (cell != self.wall && cell != EDGE && door_bit(cell) & !held == 0).then_some(cell)
    }

    pub(crate) fn find(&self, cell: u8) -> impl Iterator<Item = usize> {
        memchr::memchr_iter(cell, &self.cells)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.cells))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rows().map(String::from_utf8_lossy)).finish()
    }
}
