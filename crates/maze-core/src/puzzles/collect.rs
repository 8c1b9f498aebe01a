//! LeetCode 864 and Advent of Code 2019 day 18: the shortest walk to every key.

use crate::context::Context;
use crate::keys::{door_bit, key_bit};
use crate::maze::Sealed;
use crate::scope::{ADVENT_OF_CODE, LEETCODE_864};
use crate::search::{shortest::Question, strategy};
use crate::solution::Searched;
use crate::text::{Parse, Parser, TextLegend, doubtful_rows};
use crate::{Cause, Grid, InputError, KeySet, Maze, Position, Reach, Rules};
use std::fmt;

/// A map of floor `.`, walls `#`, one to four robots `@`, keys and doors. The answer is the fewest
/// moves, of all robots together, to hold every letter that has a key on the map.
///
/// ```
/// use maze_core::{Collect, Maze};
///
/// assert_eq!(Collect::from_rows(["bA@.a"])?.solve()?, Some(6));
/// assert_eq!(Collect::from_rows(["bA@#@a"])?.solve()?, Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Collect {
    grid: Grid,
}

/// A map has no place to [`split`](Collect::split).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("splitting needs a single `@` with plain floor in all eight cells round it")]
#[non_exhaustive]
pub struct SplitError;

impl Collect {
    /// Builds a map from its rows.
    ///
    /// # Errors
    /// If the rows are not a rectangle of this puzzle's cells with one to four robots.
    pub fn from_rows(rows: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<Self, InputError> {
        Ok(Self { grid: Self::LEGEND.grid(rows)? })
    }

    /// Part two of the Advent of Code puzzle: the open 3x3 round the robot becomes four robots on
    /// its corners, with walls between.
    ///
    /// ```
    /// use maze_core::Collect;
    ///
    /// let map = Collect::from_rows(["...a", ".@..", "...."])?;
    /// assert_eq!(map.split()?, Collect::from_rows(["@#@a", "###.", "@#@."])?);
    /// assert!(map.split()?.split().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless there is one robot, with plain floor all round it.
    pub fn split(&self) -> Result<Self, SplitError> {
        let mut grid = self.grid.clone();
        let [centre] = grid.find(b'@').collect::<Vec<_>>()[..] else { return Err(SplitError) };
        let corner = centre.checked_sub(grid.stride() + 1).ok_or(SplitError)?;
        let rows = [(b"...", b"@#@"), (b".@.", b"###"), (b"...", b"@#@")];
        for (row, (before, after)) in rows.into_iter().enumerate() {
            let at = corner + row * grid.stride();
            let cells = grid.cells.get_mut(at..at + 3).filter(|cells| *cells == before);
            cells.ok_or(SplitError)?.copy_from_slice(after);
        }
        Ok(Self { grid })
    }
}

/// What keeps this map from being a judge's input, if anything.
fn broken_rule(grid: &Grid, rules: Rules) -> Option<&'static str> {
    let letters = |bit: fn(u8) -> u32| {
        let bits = grid.cells.iter().map(|&cell| bit(cell)).filter(|&bit| bit != 0);
        bits.fold((0, 0), |(set, count), bit| (set | bit, count + 1))
    };
    let (keys, count) = letters(key_bit);
    let doors = letters(door_bit);
    let size = (grid.height(), grid.width());
    let advent = size == ADVENT_OF_CODE.sides && rules != Rules::LeetCode864;
    let first_letters = |count: u32| (1 << count) - 1;
    if advent {
        (count != 26 || keys != first_letters(26)).then_some("each of the 26 keys occurs once")
    } else if size.0.max(size.1) > LEETCODE_864.sides.1 {
        Some("sides are at most 30 (LeetCode) or exactly 81 (Advent of Code)")
    } else if grid.find(b'@').count() != 1 {
        Some("there is one robot")
    } else {
        let paired =
            (1..=LEETCODE_864.letters as u32).contains(&count) && keys == first_letters(count);
        (!paired || doors != (keys, count))
            .then_some("the first 1 to 6 letters each have one key and one door")
    }
}

fn is_judges(grid: &Grid) -> bool {
    broken_rule(grid, Rules::Strict).is_none()
}

impl Sealed for Collect {
    fn run_search(&self, context: &Context<'_>) -> Searched {
        strategy::fewest_moves(Question::collect_keys(&self.grid, context), context)
    }

    fn flood(&self) -> Reach {
        let Self { grid } = self;
        Reach::flood(grid, grid.find(b'@'), KeySet::EMPTY, 0, |at| key_bit(grid.cells[at]) != 0)
    }

    fn edit(&mut self, changes: &[(Position, char)]) -> Result<(), InputError> {
        Self::LEGEND.edit(&mut self.grid, changes)
    }
}

impl Maze for Collect {
    fn grid(&self) -> &Grid {
        &self.grid
    }
}

impl Parse for Collect {
    const LEGEND: TextLegend = TextLegend::with_letters(b'#', *b"..#", Some((b'@', 4)));

    fn parse(parser: &mut Parser<'_>) -> Result<Option<Self>, InputError> {
        let Some(map) = parser.bare_map(is_judges)? else { return Ok(None) };
        match parser.is_strict().then(|| broken_rule(&map.grid, parser.rules())).flatten() {
            Some(rule) => Err(map.first_line.error(Cause::Strict(rule.into()))),
            None => Ok(Some(Self { grid: map.grid })),
        }
    }
}

/// A row that could be taken for a note gets spaces between its cells.
impl fmt::Display for Collect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { grid } = self;
        let mut doubtful = doubtful_rows(grid, b'@').peekable();
        if doubtful.peek().is_none() || is_judges(grid) {
            return write!(f, "{grid}");
        }
        for (index, row) in grid.rows().enumerate() {
            let gap = if doubtful.next_if(|&(at, _)| at == index).is_some() { " " } else { "" };
            let cells: Vec<String> = row.iter().map(|&cell| char::from(cell).into()).collect();
            writeln!(f, "{}", cells.join(gap))?;
        }
        Ok(())
    }
}
