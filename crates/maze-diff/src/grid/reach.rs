//! Plain floods through the doors that some keys open.

use super::{Case, Legend, Matrix, Position, Start};

impl Matrix {
    /// A [`flood`](Self::flood) that stops at each `wall`, and at the doors whose keys aren't `held`.
    pub fn flood_holding(
        &self,
        from: &[Position],
        wall: u8,
        held: &[u8],
    ) -> Vec<(Position, usize)> {
        let is_locked =
            |cell: u8| cell.is_ascii_uppercase() && !held.contains(&cell.to_ascii_lowercase());
        self.flood(from, |cell| cell != wall && !is_locked(cell))
    }
}

impl Legend {
    /// The things that come in reach, round by round and nearest first. The keys of one round open
    /// their doors for the next.
    pub fn rounds_of_reach(&self, case: &Case) -> impl Iterator<Item = Vec<u8>> {
        let margin = usize::from(self.start == Start::Outside);
        let map = case.map.padded(self.floor, (margin, margin), (margin, margin));
        let starts = match self.start_cell() {
            Some(start) => map.find(|cell| cell == start),
            None => vec![(0, 0)],
        };
        let mut held = case.held().to_vec();
        let mut is_listed = Matrix::filled(map.height(), map.width(), false);
        std::iter::from_fn(move || {
            let mut things = Vec::new();
            for (place, _) in map.flood_holding(&starts, self.wall, &held) {
                let cell = map[place];
                if !self.is_thing(cell) || is_listed[place] {
                    continue;
                }
                is_listed[place] = true;
                things.push(cell);
                if cell.is_ascii_lowercase() && !held.contains(&cell) {
                    held.push(cell);
                }
            }
            (!things.is_empty()).then_some(things)
        })
    }
}
