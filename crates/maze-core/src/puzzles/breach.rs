//! Baekjoon 2206 and 14442, and LeetCode 1293: the shortest way across, breaking a few walls.

use crate::context::Context;
use crate::maze::Sealed;
use crate::scope::BAEKJOON_14442;
use crate::search::strategy;
use crate::solution::Searched;
use crate::text::{Layout, Parse, Parser, TextLegend};
use crate::{Grid, InputError, KeySet, Maze, Position, Reach, Rules};
use std::fmt;

/// A map of floor `0` and walls `1`. The answer is the fewest cells, both ends counted, on a way
/// from the top left to the bottom right that breaks at most [`breaks`](Maze::breaks) walls.
/// LeetCode counts the moves, which are one fewer.
///
/// ```
/// use maze_core::{Breach, Maze};
///
/// assert_eq!(Breach::from_rows(["0110"], 1)?.solve()?, None);
/// assert_eq!(Breach::from_rows(["0110"], 2)?.solve()?, Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Breach {
    grid: Grid,
    breaks: u64,
}

impl Breach {
    /// Builds a map from its rows and the number of walls that may be broken.
    ///
    /// # Errors
    /// If the rows are not a rectangle of `0` and `1` with floor in both corners.
    pub fn from_rows(
        rows: impl IntoIterator<Item: AsRef<[u8]>>,
        breaks: u64,
    ) -> Result<Self, InputError> {
        Ok(Self { grid: Self::LEGEND.grid(rows)?, breaks })
    }
}

impl Sealed for Breach {
    fn run_search(&self, context: &Context<'_>) -> Searched {
        strategy::cells_across(&self.grid, self.breaks, context)
    }

    fn flood(&self) -> Reach {
        let far_corner = self.grid.cells.len() - 2;
        Reach::flood(&self.grid, [0].into_iter(), KeySet::EMPTY, self.breaks, |at| at == far_corner)
    }

    fn edit(&mut self, changes: &[(Position, char)]) -> Result<(), InputError> {
        Self::LEGEND.edit(&mut self.grid, changes)
    }
}

impl Maze for Breach {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn breaks(&self) -> u64 {
        self.breaks
    }
}

impl Parse for Breach {
    const LEGEND: TextLegend =
        TextLegend { wall: b'1', plain: *b"001", letters: false, starts: None, open_corners: true };

    fn parse(parser: &mut Parser<'_>) -> Result<Option<Self>, InputError> {
        let numbers = match parser.rules() {
            Rules::LeetCode1293 | Rules::Lenient1293 => {
                return Ok(parser.array_and_breaks()?.map(|(grid, breaks)| Self { grid, breaks }));
            }
            Rules::Baekjoon2206 => 2..=2,
            Rules::Baekjoon14442 => 3..=3,
            _ => 2..=3,
        };
        let layout = Layout { scope: BAEKJOON_14442, numbers };
        let Some(header) = parser.header(&layout)? else { return Ok(None) };
        let grid = parser.rows(&header, &layout)?;
        parser.end_rows(&grid, &layout)?;
        Ok(Some(Self { grid, breaks: header.breaks.unwrap_or(1) }))
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { grid, breaks } = self;
        write!(f, "{} {} {breaks}\n{grid}", grid.height(), grid.width())
    }
}
