//! Baekjoon 9328: the documents that a thief can reach.

use crate::context::Context;
use crate::maze::Sealed;
use crate::scope::BAEKJOON_9328;
use crate::search::strategy;
use crate::solution::Searched;
use crate::text::{Layout, Parse, Parser, TextLegend, is_word};
use crate::{Cause, Grid, InputError, KeySet, Maze, Position, Reach};
use std::fmt;

/// A building of floor `.`, walls `*`, documents `$`, keys and doors. The answer, which is never
/// `None`, is how many documents can be reached from outside.
///
/// `Display` writes one map. In a judge's file the number of maps comes first.
///
/// ```
/// use maze_core::{Heist, KeySet, Maze, Position, Reach};
///
/// let rows = ["*A*", "*$*", "***"];
/// assert_eq!(Heist::from_rows(rows, KeySet::EMPTY)?.solve()?, Some(0));
/// assert_eq!(Heist::from_rows(rows, KeySet::from_letters("a").unwrap())?.solve()?, Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heist {
    grid: Grid,
    held: KeySet,
}

impl Heist {
    /// Builds a map from its rows and the keys held at the start.
    ///
    /// # Errors
    /// If the rows are not a rectangle of this puzzle's cells.
    pub fn from_rows(
        rows: impl IntoIterator<Item: AsRef<[u8]>>,
        held: KeySet,
    ) -> Result<Self, InputError> {
        Ok(Self { grid: Self::LEGEND.grid(rows)?, held })
    }
}

impl Sealed for Heist {
    fn run_search(&self, context: &Context<'_>) -> Searched {
        strategy::documents(&self.grid, self.held.0, context)
    }

    fn flood(&self) -> Reach {
        let Self { grid, held } = self;
        let is_border = |&at: &usize| {
            let (row, column) = grid.place(at);
            column < grid.width
                && (row == 0 || column == 0 || row + 1 == grid.height() || column + 1 == grid.width)
        };
        Reach::flood(grid, (0..grid.cells.len()).filter(is_border), *held, 0, |at| {
            grid.cells[at] == b'$'
        })
    }

    fn edit(&mut self, changes: &[(Position, char)]) -> Result<(), InputError> {
        Self::LEGEND.edit(&mut self.grid, changes)
    }
}

impl Maze for Heist {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn held(&self) -> KeySet {
        self.held
    }
}

impl Parse for Heist {
    const LEGEND: TextLegend = TextLegend::with_letters(b'*', *b".*$", None);

    fn parse(parser: &mut Parser<'_>) -> Result<Option<Self>, InputError> {
        let layout = Layout { scope: BAEKJOON_9328, numbers: 2..=2 };
        let Some(header) = parser.header(&layout)? else { return Ok(None) };
        let grid = parser.rows(&header, &layout)?;
        let last_row = parser.line_number();
        let held = key_line(parser, &grid)?;
        // A blank line may stand for no keys, unless the file has them between its rows too.
        let is_single_spaced = last_row == header.line + grid.height() as u64;
        let follows_a_blank = is_single_spaced && parser.line_number() > last_row + 1;
        if follows_a_blank && !held.is_empty() && is_word(parser.content()) {
            return Err(parser.error(0, Cause::WordForKeys));
        }
        // A key line as long as a row may be one, if a row or another key line follows.
        let is_row = |line: &[u8]| Self::LEGEND.row_width(line) == Some(grid.width());
        let is_keys = |line: &[u8]| line == b"0" || line.iter().all(u8::is_ascii_lowercase);
        let is_doubtful = is_row(parser.content());
        parser.look_ahead(&layout, |line| is_doubtful && (is_row(line) || is_keys(line)))?;
        Ok(Some(Self { grid, held }))
    }
}

fn key_line(parser: &mut Parser<'_>, grid: &Grid) -> Result<KeySet, InputError> {
    let last_row = parser.line_number();
    let line = parser.next_line()?.then(|| parser.content());
    if line.is_some_and(|line| line == b"0") {
        return Ok(KeySet::EMPTY);
    }
    // A note with letters in it might be meant to list the keys. A last row of keys might be the
    // key line of a map that lacks a row.
    let is_plain_note = |line: &[u8]| {
        let ends_in_keys =
            grid.rows().last().is_some_and(|row| row.iter().all(u8::is_ascii_lowercase));
        let has_no_cell =
            line.starts_with(b"//") || !line.iter().any(|&cell| Heist::LEGEND.has(cell));
        line.starts_with(b"```") || line.starts_with(b"~~~") || has_no_cell && !ends_in_keys
    };
    let Some(letters) = line.filter(|line| !parser.is_header() && !is_plain_note(line)) else {
        // Only a blank line that is really there stands for "no keys".
        if parser.line_number() == last_row + 1 {
            return Err(parser.error(0, Cause::NoKeyLine));
        }
        parser.put_back();
        return Ok(KeySet::EMPTY);
    };
    for (at, &letter) in letters.iter().enumerate() {
        let cause = match letter {
            b'a'..=b'z' => continue,
            _ if letters.iter().any(|cell| b".*$".contains(cell)) => Cause::RowForKeyLine,
            b'A'..=b'Z' => Cause::CapitalKey(letter.into()),
            _ => Cause::unknown(&letters[at..], "a-z, or 0 alone for no keys"),
        };
        return Err(parser.error(at, cause));
    }
    Ok(KeySet::from_letters(letters).unwrap_or_default())
}

impl fmt::Display for Heist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { grid, held } = self;
        write!(f, "{} {}\n{grid}", grid.height(), grid.width())?;
        if *held == KeySet::EMPTY { writeln!(f, "0") } else { writeln!(f, "{held}") }
    }
}
