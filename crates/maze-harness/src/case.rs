//! A maze of any puzzle as plain rows, free to be edited into something valid or not.

use maze_core::Maze;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Index, IndexMut};

/// A row and a column.
pub type Place = (usize, usize);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub rows: Vec<Vec<u8>>,
    /// The keys held at the start.
    pub held: Vec<u8>,
    pub breaks: u64,
}

impl Case {
    pub fn filled(height: usize, width: usize, cell: u8) -> Self {
        Self { rows: vec![vec![cell; width]; height], ..Self::default() }
    }

    pub fn of(maze: &dyn Maze) -> Self {
        let rows = maze.grid().rows().map(<[u8]>::to_vec).collect();
        Self { rows, held: maze.held().to_string().into_bytes(), breaks: maze.breaks() }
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
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    pub fn find(&self, is_wanted: impl Fn(u8) -> bool) -> Vec<Place> {
        self.places().filter(|&place| is_wanted(self[place])).collect()
    }

    pub fn is_border(&self, (row, column): Place) -> bool {
        row == 0 || column == 0 || row + 1 == self.height() || column + 1 == self.width()
    }

    /// The places above, below, left and right that are on the map.
    pub fn neighbours(&self, (row, column): Place) -> impl Iterator<Item = Place> + use<> {
        let (height, width) = (self.height(), self.width());
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(up, column), (row + 1, column), (row, left), (row, column + 1)]
            .into_iter()
            .filter(move |&(row, column)| row < height && column < width)
    }

    /// The places reached from `sources` over open cells, nearest first, each with the position in
    /// this list of the one before it.
    pub fn flood(&self, sources: &[Place], is_open: impl Fn(u8) -> bool) -> Vec<(Place, usize)> {
        let mut seen = Self::filled(self.height(), self.width(), 0);
        sources.iter().for_each(|&source| seen[source] = 1);
        let mut order: Vec<_> = sources.iter().copied().zip(0..).collect();
        let mut position = 0;
        while let Some(&(place, _)) = order.get(position) {
            for next in self.neighbours(place) {
                if is_open(self[next]) && std::mem::replace(&mut seen[next], 1) == 0 {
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
        Self { rows: (0..self.width()).map(column).collect(), held: self.held.clone(), ..*self }
    }

    /// One of the eight turns and mirror images. Those below 4 leave the top left and the bottom
    /// right on the same diagonal.
    #[must_use]
    pub fn oriented(&self, orientation: usize) -> Self {
        let mut case = if orientation & 1 != 0 { self.transposed() } else { self.clone() };
        if orientation & 2 != 0 {
            case.rows.reverse();
        }
        if (orientation & 2 != 0) != (orientation & 4 != 0) {
            case.rows.iter_mut().for_each(|row| row.reverse());
        }
        case
    }

    /// This case with `cell` added above and to the left, and below and to the right.
    #[must_use]
    pub fn padded(&self, cell: u8, (top, left): Place, (bottom, right): Place) -> Self {
        let mut rows = vec![vec![cell; left + self.width() + right]; top + self.height() + bottom];
        for (padded, row) in rows[top..].iter_mut().zip(&self.rows) {
            padded[left..][..row.len()].copy_from_slice(row);
        }
        Self { rows, held: self.held.clone(), ..*self }
    }

    /// This case with each cell and each held key changed. A held key that is no key any more goes.
    #[must_use]
    pub fn mapped(&self, change: impl Fn(u8) -> u8) -> Self {
        let line = |line: &Vec<u8>| line.iter().map(|&cell| change(cell)).collect::<Vec<_>>();
        let mut held = line(&self.held);
        held.retain(u8::is_ascii_lowercase);
        Self { rows: self.rows.iter().map(line).collect(), held, ..*self }
    }

    /// This case with `a` and `A` turned into the first of `keys`, and so on.
    #[must_use]
    pub fn renamed(&self, keys: &[u8]) -> Self {
        self.mapped(|cell| match cell {
            b'a'..=b'z' => keys[usize::from(cell - b'a')],
            b'A'..=b'Z' => keys[usize::from(cell - b'A')].to_ascii_uppercase(),
            _ => cell,
        })
    }

    /// The rows, each with a line feed.
    pub fn drawing(&self) -> String {
        self.rows.iter().map(|row| String::from_utf8_lossy(row) + "\n").collect()
    }

    /// Random choices that depend on the case alone, so that a check does the same each time.
    pub fn rng(&self) -> fastrand::Rng {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        fastrand::Rng::with_seed(hasher.finish())
    }
}

impl Index<Place> for Case {
    type Output = u8;

    fn index(&self, (row, column): Place) -> &u8 {
        &self.rows[row][column]
    }
}

impl IndexMut<Place> for Case {
    fn index_mut(&mut self, (row, column): Place) -> &mut u8 {
        &mut self.rows[row][column]
    }
}
