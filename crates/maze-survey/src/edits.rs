//! The way to the tested map, for the crates whose structures can be edited.

use maze_harness::{Map, Position};

/// How a crate's structure comes to hold the tested map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    Fresh,
    /// From the map turned half round, a cell at a time. As that depends on the map alone, a failure
    /// can be shrunk and repeated like any other.
    Edited,
}

impl Build {
    pub const BOTH: [Self; 2] = [Self::Fresh, Self::Edited];

    /// Each cell and the tile that the structure is first built with, row by row.
    pub fn tiles(self, map: &Map) -> impl Iterator<Item = (Position, char)> {
        let height = map.height();
        let width = map.width();
        let cells = (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)));
        cells.map(move |at| match self {
            Self::Fresh => (at, map[at]),
            Self::Edited => (at, map[(height - 1 - at.0, width - 1 - at.1)]),
        })
    }

    /// Each cell that must then change, and its new tile, row by row.
    pub fn edits(self, map: &Map) -> impl Iterator<Item = (Position, char)> {
        let ground = |tile| if matches!(tile, 'S' | 'G') { '.' } else { tile };
        self.tiles(map)
            .filter(move |&(at, tile)| ground(tile) != ground(map[at]))
            .map(|(at, _)| (at, map[at]))
    }
}
