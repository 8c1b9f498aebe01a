//! Baekjoon 1194: the shortest way out.

use crate::context::Context;
use crate::maze::Sealed;
use crate::scope::BAEKJOON_1194;
use crate::search::{shortest::Question, strategy};
use crate::solution::Searched;
use crate::text::{Layout, Parse, Parser, TextLegend};
use crate::{Cause, Grid, InputError, KeySet, Maze, Position, Reach};
use std::fmt;

/// A maze of floor `.`, walls `#`, one start `0`, exits `1`, keys and doors. The answer is the
/// fewest moves to any exit.
///
/// ```
/// use maze_core::{Escape, Maze};
///
/// assert_eq!(Escape::from_rows(["0A1", "a#."])?.solve()?, Some(4));
/// assert_eq!(Escape::from_rows(["0A1", ".#a"])?.solve()?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Escape {
    grid: Grid,
}

impl Escape {
    /// Builds a maze from its rows.
    ///
    /// # Errors
    /// If the rows are not a rectangle of this puzzle's cells with exactly one start.
    pub fn from_rows(rows: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<Self, InputError> {
        Ok(Self { grid: Self::LEGEND.grid(rows)? })
    }
}

impl Sealed for Escape {
    fn run_search(&self, context: &Context<'_>) -> Searched {
        strategy::fewest_moves(Question::reach_exit(&self.grid, context), context)
    }

    fn flood(&self) -> Reach {
        let Self { grid } = self;
        Reach::flood(grid, grid.find(b'0'), KeySet::EMPTY, 0, |at| grid.cells[at] == b'1')
    }

    fn edit(&mut self, changes: &[(Position, char)]) -> Result<(), InputError> {
        Self::LEGEND.edit(&mut self.grid, changes)
    }
}

impl Maze for Escape {
    fn grid(&self) -> &Grid {
        &self.grid
    }
}

impl Parse for Escape {
    const LEGEND: TextLegend = TextLegend::with_letters(b'#', *b".#1", Some((b'0', 1)));

    fn parse(parser: &mut Parser<'_>) -> Result<Option<Self>, InputError> {
        let layout = Layout { scope: BAEKJOON_1194, numbers: 2..=2 };
        let Some(header) = parser.header(&layout)? else { return Ok(None) };
        let grid = parser.rows(&header, &layout)?;
        if parser.is_strict() && grid.find(b'1').next().is_none() {
            return Err(parser.error(0, Cause::Strict("the maze must have an exit".into())));
        }
        parser.end_rows(&grid, &layout)?;
        Ok(Some(Self { grid }))
    }
}

impl fmt::Display for Escape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { grid } = self;
        write!(f, "{} {}\n{grid}", grid.height(), grid.width())
    }
}
