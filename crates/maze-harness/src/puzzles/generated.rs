//! Mazes for properties of a user's own.

use crate::maps::{MapSource, Maps};
use crate::settings::MazeLimits;
use maze_core::{Breach, Collect, Escape, Heist, Maze};
use maze_diff::grid::{Case, Spec};
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, Puzzle};
use std::{fmt, ops::Deref};

/// A valid [`Heist`], [`Escape`], [`Breach`] or [`Collect`] in which the rules matter, for
/// `quickcheck`, which shrinks it, and for `arbitrary`.
///
/// Its sides are at most `SIDE`, and its keys and doors have the first `LETTERS` letters. A `Breach`
/// has up to 10 breaks, and a `Collect` up to four robots.
///
/// ```
/// use maze_core::{Escape, Maze};
/// use maze_harness::Generated;
///
/// fn a_way_out_ends_at_a_prize(maze: Generated<Escape, 8, 3>) -> bool {
///     maze.solve().unwrap().is_some() != maze.reach().prizes().is_empty()
/// }
///
/// quickcheck::quickcheck(a_way_out_ends_at_a_prize as fn(_) -> _);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Generated<M, const SIDE: usize = 20, const LETTERS: usize = 6>(pub M);

pub trait Described: Maze + Clone + std::str::FromStr<Err: fmt::Debug> + 'static {
    const PUZZLE: &'static Puzzle;
}

impl Described for Heist {
    const PUZZLE: &'static Puzzle = &HEIST;
}

impl Described for Escape {
    const PUZZLE: &'static Puzzle = &ESCAPE;
}

impl Described for Breach {
    const PUZZLE: &'static Puzzle = &BREACH;
}

impl Described for Collect {
    const PUZZLE: &'static Puzzle = &COLLECT;
}

impl<M: Described, const SIDE: usize, const LETTERS: usize> Generated<M, SIDE, LETTERS> {
    fn maps() -> Maps<'static> {
        const { assert!(SIDE > 0 && LETTERS <= 26, "a maze has a cell, and at most 26 letters") };
        let limits = MazeLimits { letters: LETTERS, robots: 4, ..M::PUZZLE.limits() };
        Maps { source: &M::PUZZLE, limits: limits.with_max_side(SIDE) }
    }

    fn of(case: Case) -> Self {
        Self(M::PUZZLE.text(&[case]).parse().expect("a case within limits is valid"))
    }
}

#[cfg(feature = "quickcheck")]
impl<M: Described, const SIDE: usize, const LETTERS: usize> quickcheck::Arbitrary
    for Generated<M, SIDE, LETTERS>
{
    fn arbitrary(source: &mut quickcheck::Gen) -> Self {
        Self::of(Self::maps().any_for_quickcheck(source))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(
            crate::properties::smaller(&M::PUZZLE.legend, M::PUZZLE.case_of(&self.0)).map(Self::of),
        )
    }
}

#[cfg(feature = "arbitrary")]
impl<M: Described, const SIDE: usize, const LETTERS: usize> arbitrary::Arbitrary<'_>
    for Generated<M, SIDE, LETTERS>
{
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'_>) -> arbitrary::Result<Self> {
        Self::maps().any_of_bytes(bytes).map(Self::of)
    }
}

impl<M, const SIDE: usize, const LETTERS: usize> Deref for Generated<M, SIDE, LETTERS> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.0
    }
}

/// The maze in its puzzle's format, from a new line.
impl<M: fmt::Display, const SIDE: usize, const LETTERS: usize> fmt::Debug
    for Generated<M, SIDE, LETTERS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{}", self.0)
    }
}
