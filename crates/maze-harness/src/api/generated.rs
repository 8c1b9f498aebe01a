//! Mazes for properties of a user's own.

use super::limits::MazeLimits;
use maze_core::{Breach, Collect, Escape, Heist, Maze};
use maze_diff::grid::{Case, Spec, shrink::PASSES};
use maze_diff::store::raw;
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
    fn limits() -> MazeLimits {
        const { assert!(SIDE > 0 && LETTERS <= 26, "a maze has a cell, and at most 26 letters") };
        MazeLimits { letters: LETTERS, robots: 4, ..MazeLimits::of_puzzle(M::PUZZLE) }
            .with_max_side(SIDE)
    }

    fn of(case: Case) -> Self {
        Self(M::PUZZLE.text(&[case]).parse().expect("a case within limits is valid"))
    }
}

impl<M: Described, const SIDE: usize, const LETTERS: usize> quickcheck::Arbitrary
    for Generated<M, SIDE, LETTERS>
{
    fn arbitrary(source: &mut quickcheck::Gen) -> Self {
        Self::of(any_case(Self::limits(), source))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(smaller(Self::limits(), M::PUZZLE.case_of(&self.0)).map(Self::of))
    }
}

impl<M: Described, const SIDE: usize, const LETTERS: usize> arbitrary::Arbitrary<'_>
    for Generated<M, SIDE, LETTERS>
{
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'_>) -> arbitrary::Result<Self> {
        any_bytes(&Self::limits(), bytes).map(Self::of)
    }
}

pub(super) fn any_case(limits: MazeLimits, source: &mut quickcheck::Gen) -> Case {
    const MOST_TRIES: u64 = 1000;
    // quickcheck favours a few special numbers, which would repeat mazes.
    let (seed, test): (u64, u64) = quickcheck::Arbitrary::arbitrary(source);
    let most = limits.side;
    let mut side = most.min(source.size()).max(1);
    for tries in 0..MOST_TRIES {
        if let Some(case) = limits.generate(seed, test.wrapping_add(tries), side) {
            return case;
        }
        side = most;
    }
    panic!("sides of {most} leave no room for the tiles that a map must have");
}

pub(super) fn any_bytes(
    limits: &MazeLimits,
    bytes: &mut arbitrary::Unstructured<'_>,
) -> arbitrary::Result<Case> {
    let case = raw::one_maze(limits.spec().legend(), limits.spec().families(), bytes)?;
    limits.fitted(&case).ok_or(arbitrary::Error::IncorrectFormat)
}

/// Each first step that the shrinker would try.
pub(super) fn smaller(limits: MazeLimits, case: Case) -> impl Iterator<Item = Case> {
    let cases = [case];
    let legend = limits.spec().legend().clone();
    let reductions: Vec<_> = PASSES.iter().flat_map(|pass| pass(&legend, &cases)).collect();
    reductions.into_iter().filter_map(move |step| step.apply(&legend, &cases)?.pop())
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
