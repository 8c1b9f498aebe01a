//! The checks that make rows into a grid, and keep it valid through a change.

use super::TextLegend;
use super::error::{Cause, InputError, Location};
use crate::grid::{EDGE, Grid, MAX_CELLS, Position};
use fearless_simd::Level;
use std::collections::BTreeMap;

/// What is allocated for rows that a header promises, before they arrive.
const TRUSTED_BYTES: usize = 1 << 16;

/// A cause, at an index into the row.
pub type RowError = (usize, Cause);

impl TextLegend {
    pub fn grid(self, rows: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<Grid, InputError> {
        let mut builder = GridBuilder::new(self, None, Level::new());
        for row in rows {
            let row = row.as_ref();
            let line = builder.height() as u64 + 1;
            builder.push(row).map_err(|(at, cause)| Location::new(line, row, at).error(cause))?;
        }
        let line = builder.height().max(1) as u64;
        let last_row = builder.last_row().to_vec();
        builder.finish().map_err(|(at, cause)| match cause {
            Cause::NoStart(_) => Location::new(1, b"", 0).error(cause),
            _ => Location::new(line, &last_row, at).error(cause),
        })
    }

    /// Makes all of the changes, or none.
    pub fn edit(self, grid: &mut Grid, changes: &[(Position, char)]) -> Result<(), InputError> {
        let refuse = |(row, column): Position, cause| {
            let text = grid.rows().nth(row).unwrap_or_default();
            Err(Location::new((row as u64).saturating_add(1), text, column).error(cause))
        };
        let mut cells = BTreeMap::new();
        for &(position, found) in changes {
            let Some(at) = grid.index(position) else {
                return refuse(position, Cause::OutsideGrid);
            };
            let Some(cell) = u8::try_from(found).ok().filter(|&cell| self.has(cell)) else {
                return refuse(
                    position,
                    Cause::UnknownCharacter { found, expected: self.expected() },
                );
            };
            cells.insert(at, cell);
        }
        for (&at, &cell) in &cells {
            if self.open_corners && cell == self.wall && [0, grid.cells.len() - 2].contains(&at) {
                return refuse(grid.place(at), Cause::WalledCorner);
            }
        }
        if let Some((start, most)) = self.starts
            && let Some(&at) =
                cells.keys().find(|&&at| (cells[&at] == start) != (grid.cells[at] == start))
        {
            let kept = grid.find(start).filter(|at| !cells.contains_key(at)).count();
            match kept + cells.values().filter(|&&cell| cell == start).count() {
                0 => return refuse(grid.place(at), Cause::NoStart(start.into())),
                starts if starts > most => {
                    return refuse(grid.place(at), Cause::ExtraStart { start: start.into(), most });
                }
                _ => {}
            }
        }
        for (at, cell) in cells {
            grid.cells[at] = cell;
        }
        Ok(())
    }
}

/// Grows a grid as its rows really arrive, whatever a header promises.
pub struct GridBuilder {
    legend: TextLegend,
    level: Level,
    /// Without a header, the first row sets it.
    width: Option<usize>,
    cells: Vec<u8>,
    height: usize,
    starts: usize,
}

impl GridBuilder {
    pub fn new(legend: TextLegend, width: Option<usize>, level: Level) -> Self {
        Self { legend, level, width, cells: Vec::new(), height: 0, starts: 0 }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width.unwrap_or(0)
    }

    pub fn has_start(&self) -> bool {
        self.starts > 0
    }

    pub fn push(&mut self, row: &[u8]) -> Result<(), RowError> {
        let Self { legend, level, .. } = *self;
        let expected = *self.width.get_or_insert(row.len());
        let found = row.len();
        let (cells, starts) = legend.census(level, row);
        if cells < found {
            let at = row.iter().take_while(|&&cell| legend.has(cell)).count();
            return Err((at, Cause::unknown(&row[at..], legend.expected())));
        }
        if let Some((start, most)) = legend.starts.filter(|&(_, most)| self.starts + starts > most)
        {
            let at = memchr::memchr_iter(start, row).nth(most - self.starts).unwrap_or(0);
            return Err((at, Cause::ExtraStart { start: start.into(), most }));
        }
        match found {
            _ if found < expected => return Err((found, Cause::ShortRow { expected, found })),
            _ if found > expected => return Err((expected, Cause::LongRow { expected, found })),
            0 => return Err((0, Cause::ZeroSide)),
            _ if (self.height as u64 + 1) * found as u64 > MAX_CELLS => {
                return Err((0, Cause::TooManyCells));
            }
            _ if legend.open_corners && self.height == 0 && row[0] == legend.wall => {
                return Err((0, Cause::WalledCorner));
            }
            _ => {}
        }
        self.cells.try_reserve(found + 1).or(Err((0, Cause::OutOfMemory)))?;
        self.cells.extend_from_slice(row);
        self.cells.push(EDGE);
        self.height += 1;
        self.starts += starts;
        Ok(())
    }

    /// Takes up to the `most` rows that are left from the start of `text` at once, where each is just its cells and
    /// a line feed, and returns how many. `None` means that one of them is flawed, or finds no room.
    pub fn push_clean(&mut self, text: &[u8], most: usize) -> Option<usize> {
        let Self { legend, level, .. } = *self;
        let width = self.width?;
        let rows = text.chunks_exact(width + 1).take(most);
        let rows = rows.take_while(|row| row[width] == EDGE).count();
        let block = &text[..rows * (width + 1)];
        let (cells, starts) = legend.census(level, block);
        let most_starts = legend.starts.map_or(0, |(_, most)| most);
        let is_wall = |cell: Option<&u8>| legend.open_corners && cell == Some(&legend.wall);
        let starts_badly = self.height == 0 && is_wall(block.first());
        let ends_badly = rows == most
            && (self.starts + starts < most_starts.min(1) || is_wall(block.get(block.len() - 2)));
        if cells < rows * width || self.starts + starts > most_starts || starts_badly || ends_badly
        {
            return None;
        }
        // Room for the rest saves copying, but a header's word is good for only so much.
        if self.height == 0 {
            let room = (most * (width + 1)).min(block.len() + TRUSTED_BYTES);
            self.cells.try_reserve_exact(room).ok()?;
        }
        self.cells.try_reserve(block.len()).ok()?;
        self.cells.extend_from_slice(block);
        self.height += rows;
        self.starts += starts;
        Some(rows)
    }

    fn last_row(&self) -> &[u8] {
        let end = self.cells.len().saturating_sub(1);
        &self.cells[end.saturating_sub(self.width())..end]
    }

    /// The grid, or a fault in its last row.
    pub fn finish(self) -> Result<Grid, RowError> {
        let TextLegend { wall, starts, open_corners, .. } = self.legend;
        let width = self.last_row().len();
        match starts {
            _ if width == 0 => Err((0, Cause::Empty)),
            Some((start, _)) if self.starts == 0 => Err((0, Cause::NoStart(start.into()))),
            _ if open_corners && self.last_row()[width - 1] == wall => {
                Err((width - 1, Cause::WalledCorner))
            }
            _ => Ok(Grid { cells: self.cells, width, wall }),
        }
    }
}
