//! Cells and keys.

/// A row and a column, which may lie off the map.
pub type Place = (i64, i64);

pub fn cell(rows: &[Vec<u8>], (row, column): Place) -> Option<u8> {
    rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}

pub fn neighbours((row, column): Place) -> [Place; 4] {
    [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
}

pub fn bottom_right(rows: &[Vec<u8>]) -> Place {
    (rows.len() as i64 - 1, rows[0].len() as i64 - 1)
}

pub fn places_of(rows: &[Vec<u8>], wanted: u8) -> Vec<Place> {
    let (bottom, right) = bottom_right(rows);
    let places = (0..=bottom).flat_map(|row| (0..=right).map(move |column| (row, column)));
    places.filter(|&place| cell(rows, place) == Some(wanted)).collect()
}

/// Whether each of the keys `a` to `z` is held.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeldKeys([bool; 26]);

impl HeldKeys {
    /// The keys among `cells`.
    pub fn among(cells: &[u8]) -> Self {
        cells.iter().fold(Self::default(), |keys, &cell| keys.after(cell))
    }

    /// The keys after stepping on `cell`.
    pub fn after(mut self, cell: u8) -> Self {
        if cell.is_ascii_lowercase() {
            self.0[usize::from(cell - b'a')] = true;
        }
        self
    }

    /// The keys that are in both.
    pub fn shared_with(self, other: Self) -> Self {
        Self(std::array::from_fn(|letter| self.0[letter] && other.0[letter]))
    }

    /// Whether someone with these keys may step on `cell`.
    pub fn may_enter(self, cell: u8) -> bool {
        match cell {
            b'#' | b'*' => false,
            b'A'..=b'Z' => self.0[usize::from(cell - b'A')],
            _ => true,
        }
    }

    /// The keys after stepping on `place`, if that is allowed.
    pub fn step(self, rows: &[Vec<u8>], place: Place) -> Option<Self> {
        cell(rows, place).filter(|&cell| self.may_enter(cell)).map(|cell| self.after(cell))
    }
}
