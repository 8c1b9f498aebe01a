//! A rectangle of anything, as plain rows.

use std::ops::{Index, IndexMut};

/// A row and a column.
pub type Position = (usize, usize);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Matrix<T = u8> {
    pub rows: Vec<Vec<T>>,
}

impl<T: Copy> Matrix<T> {
    pub fn filled(height: usize, width: usize, cell: T) -> Self {
        Self { rows: vec![vec![cell; width]; height] }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    pub fn area(&self) -> usize {
        self.height() * self.width()
    }

    /// Every place, row by row.
    pub fn places(&self) -> impl Iterator<Item = Position> + use<T> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    pub fn find(&self, is_wanted: impl Fn(T) -> bool) -> Vec<Position> {
        let mut places = Vec::new();
        for (row, cells) in self.rows.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                if is_wanted(cell) {
                    places.push((row, column));
                }
            }
        }
        places
    }

    pub fn swap(&mut self, one: Position, other: Position) {
        let cell = self[one];
        self[one] = self[other];
        self[other] = cell;
    }

    pub fn is_border(&self, (row, column): Position) -> bool {
        row == 0 || column == 0 || row + 1 == self.height() || column + 1 == self.width()
    }

    /// The places above, below, left and right that are on the map.
    pub fn neighbours(&self, (row, column): Position) -> impl Iterator<Item = Position> + use<T> {
        let height = self.height();
        let width = self.width();
        let up = row.wrapping_sub(1);
        let left = column.wrapping_sub(1);
        [(up, column), (row + 1, column), (row, left), (row, column + 1)]
            .into_iter()
            .filter(move |&(row, column)| row < height && column < width)
    }

    /// The places reached from `sources` over open cells, nearest first, each with the position in
    /// this list of the one before it.
    pub fn flood(
        &self,
        sources: &[Position],
        is_open: impl Fn(T) -> bool,
    ) -> Vec<(Position, usize)> {
        let width = self.width();
        let mut seen = vec![false; self.area()];
        let mut is_new =
            |(row, column): Position| !std::mem::replace(&mut seen[row * width + column], true);
        for &source in sources {
            is_new(source);
        }
        let mut order: Vec<_> = sources.iter().copied().zip(0..).collect();
        let mut position = 0;
        while let Some(&(place, _)) = order.get(position) {
            for next in self.neighbours(place) {
                if is_open(self[next]) && is_new(next) {
                    order.push((next, position));
                }
            }
            position += 1;
        }
        order
    }

    #[must_use]
    pub fn transposed(&self) -> Self {
        let column = |column| self.rows.iter().map(|row| row[column]).collect();
        Self { rows: (0..self.width()).map(column).collect() }
    }

    /// One of the eight turns and mirror images. Those below 4 leave the top left and the bottom
    /// right on the same diagonal.
    #[must_use]
    pub fn oriented(&self, orientation: usize) -> Self {
        let mut matrix = if orientation & 1 != 0 { self.transposed() } else { self.clone() };
        if orientation & 2 != 0 {
            matrix.rows.reverse();
        }
        if (orientation & 2 != 0) != (orientation & 4 != 0) {
            for row in matrix.rows.iter_mut() {
                row.reverse();
            }
        }
        matrix
    }

    /// This matrix with `cell` added above and to the left, and below and to the right.
    #[must_use]
    pub fn padded(&self, cell: T, (top, left): Position, (bottom, right): Position) -> Self {
        let mut rows = vec![vec![cell; left + self.width() + right]; top + self.height() + bottom];
        for (padded, row) in rows[top..].iter_mut().zip(&self.rows) {
            padded[left..][..row.len()].copy_from_slice(row);
        }
        Self { rows }
    }

    #[must_use]
    pub fn mapped(&self, change: impl Fn(T) -> T) -> Self {
        Self {
            rows: self.rows.iter().map(|row| row.iter().copied().map(&change).collect()).collect(),
        }
    }
}

impl Matrix {
    /// The first place of this cell.
    pub fn position(&self, cell: u8) -> Option<Position> {
        let row = self.rows.iter().position(|row| row.contains(&cell))?;
        Some((row, self.rows[row].iter().position(|&other| other == cell)?))
    }

    pub fn count(&self, cell: u8) -> usize {
        self.find(|other| other == cell).len()
    }
}

impl<T> Index<Position> for Matrix<T> {
    type Output = T;

    fn index(&self, (row, column): Position) -> &T {
        &self.rows[row][column]
    }
}

impl<T> IndexMut<Position> for Matrix<T> {
    fn index_mut(&mut self, (row, column): Position) -> &mut T {
        &mut self.rows[row][column]
    }
}
