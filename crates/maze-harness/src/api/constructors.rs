//! The kinds of solver that a [`Harness`] takes.

use super::harness::Harness;
use super::limits::MazeLimits;
use super::path::Path;
use super::tally::Seen;
use super::trial::{Own, Trial};
use crate::game::{Cost, Game, GameSpec, Map, TileSet, Total};
use maze_core::KeySet;
use maze_diff::grid::Case;
use maze_diff::{Outcome, Verdict};
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, Puzzle};
use std::{fmt::Debug, rc::Rc};

/// For your own puzzle. A `game` is a [`Game`], or ready-made [`Moves`](crate::Moves).
impl<'a> Harness<'a> {
    /// For a solver that gives the least cost, or `None` where there is no way.
    pub fn cost<S: Clone + Ord + 'static, C: Cost>(
        game: impl Into<Game<S>>,
        solve: impl Fn(&Map) -> Option<C> + 'a,
    ) -> Self {
        Self::of_game(game.into(), move |trial, _, map| {
            // With no path of the solver's, a report draws just the best one.
            trial.path.replace(Some(Path::default()));
            Outcome::Answer(trial.settings.cost(solve(map).map(Cost::to_f64)))
        })
    }

    /// For a solver that gives a cheapest path: the start, and the row and column after each move, in
    /// any type of integer.
    pub fn path<S: Clone + Ord + 'static, I: TryInto<i64>>(
        game: impl Into<Game<S>>,
        solve: impl Fn(&Map) -> Option<Vec<(I, I)>> + 'a,
    ) -> Self {
        Self::of_game(game.into(), move |trial, game, map| {
            let path = solve(map).map(|path| Path::new(vec![path]));
            trial.follow(path, |path| {
                game.replay(map, &path.legs[0]).map_err(|bad| path.refuse(&bad))
            })
        })
    }

    /// For a solver that must give just what your own slow `reference` does, whatever that is.
    pub fn against<A: PartialEq + Debug>(
        tiles: TileSet,
        reference: impl Fn(&Map) -> A + 'a,
        solve: impl Fn(&Map) -> A + 'a,
    ) -> Self {
        let limits = MazeLimits::of_game(GameSpec::of_tiles(tiles.clone()));
        let test = move |trial: &Trial<'_>| {
            let map = tiles.map(trial.case);
            trial.compare(trial.guard(|| Outcome::Answer(Own(reference(&map)))), || {
                Outcome::Answer(Own(solve(&map)))
            })
        };
        Self::new(limits, Box::new(test))
    }

    fn of_game<S: Clone + Ord + 'static>(
        game: Game<S>,
        solve: impl Fn(&Trial<'_>, &Game<S>, &Map) -> Outcome<Total> + 'a,
    ) -> Self {
        let game = Rc::new(game);
        let limits = MazeLimits::of_game(GameSpec::of_game(Rc::clone(&game)));
        let test = move |trial: &Trial<'_>| {
            let map = game.tiles().map(trial.case);
            let search = || {
                trial.seen.set(Seen { is_stuck: game.is_stuck(&map), has_a_way: false });
                match game.best(&map) {
                    Ok(best) => Outcome::Answer(trial.settings.cost(best.map(|(cost, _)| cost))),
                    Err(_) => Outcome::GaveUp,
                }
            };
            trial.compare(trial.guard(search), || solve(trial, &game, &map))
        };
        Self::new(limits, Box::new(test))
    }
}

/// For our four puzzles. The solver gets the rows without a header, and returns `None` where there is
/// no way. A path is the start, and the row and column after each move, in any type of integer.
impl<'a> Harness<'a> {
    /// For a solver of [`Heist`](maze_core::Heist), which also gets the keys held at the start.
    pub fn heist(solve: impl Fn(&[&str], KeySet) -> u64 + 'a) -> Self {
        Self::of_answers(&HEIST, move |rows, case| Some(solve(rows, held(case))))
    }

    /// For a solver of [`Escape`](maze_core::Escape).
    pub fn escape(solve: impl Fn(&[&str]) -> Option<u64> + 'a) -> Self {
        Self::of_answers(&ESCAPE, move |rows, _| solve(rows))
    }

    /// For a solver of [`Breach`](maze_core::Breach), which also gets the number of breaks.
    pub fn breach(solve: impl Fn(&[&str], u64) -> Option<u64> + 'a) -> Self {
        Self::of_answers(&BREACH, move |rows, case| solve(rows, case.breaks()))
    }

    /// For a solver of [`Collect`](maze_core::Collect).
    pub fn collect(solve: impl Fn(&[&str]) -> Option<u64> + 'a) -> Self {
        Self::of_answers(&COLLECT, move |rows, _| solve(rows))
    }

    /// Like [`heist`](Self::heist), for a walk of any length past all the documents that can be had.
    /// It starts in the ring of floor just outside the map, such as in row -1, and may go back there.
    pub fn heist_path<I: TryInto<i64>>(
        solve: impl Fn(&[&str], KeySet) -> Vec<(I, I)> + 'a,
    ) -> Self {
        Self::of_paths(&HEIST, move |rows, case| Some(vec![solve(rows, held(case))]))
    }

    /// Like [`escape`](Self::escape), for a shortest path.
    pub fn escape_path<I: TryInto<i64>>(
        solve: impl Fn(&[&str]) -> Option<Vec<(I, I)>> + 'a,
    ) -> Self {
        Self::of_paths(&ESCAPE, move |rows, _| Some(vec![solve(rows)?]))
    }

    /// Like [`breach`](Self::breach), for a shortest path.
    pub fn breach_path<I: TryInto<i64>>(
        solve: impl Fn(&[&str], u64) -> Option<Vec<(I, I)>> + 'a,
    ) -> Self {
        Self::of_paths(&BREACH, move |rows, case| Some(vec![solve(rows, case.breaks())?]))
    }

    /// Like [`collect`](Self::collect), for a path for each turn that a robot takes. One robot needs
    /// only one.
    pub fn collect_path<I: TryInto<i64>>(
        solve: impl Fn(&[&str]) -> Option<Vec<Vec<(I, I)>>> + 'a,
    ) -> Self {
        Self::of_paths(&COLLECT, move |rows, _| solve(rows))
    }

    fn of_answers(
        puzzle: &'static Puzzle,
        solve: impl Fn(&[&str], &Case) -> Option<u64> + 'a,
    ) -> Self {
        let test = move |trial: &Trial<'_>| {
            let drawing = trial.case.drawing();
            let rows: Vec<&str> = drawing.lines().collect();
            let Some(expected) = our_answer(puzzle, trial.case) else { return Verdict::Unchecked };
            trial.compare(expected, || Outcome::Answer(solve(&rows, trial.case)))
        };
        Self::new(MazeLimits::of_puzzle(puzzle), Box::new(test))
    }

    fn of_paths<I: TryInto<i64>>(
        puzzle: &'static Puzzle,
        solve: impl Fn(&[&str], &Case) -> Option<Vec<Vec<(I, I)>>> + 'a,
    ) -> Self {
        let test = move |trial: &Trial<'_>| {
            let case = trial.case;
            let drawing = case.drawing();
            let rows: Vec<&str> = drawing.lines().collect();
            let total = |answer: Option<u64>| trial.settings.cost(answer.map(Cost::to_f64));
            let replay = |path: &mut Path| path.replay(puzzle, case).map(Cost::to_f64);
            let Some(expected) = our_answer(puzzle, case) else { return Verdict::Unchecked };
            trial.compare(expected.map(total), || {
                trial.follow(solve(&rows, case).map(Path::new), replay)
            })
        };
        Self::new(MazeLimits::of_puzzle(puzzle), Box::new(test))
    }
}

/// `None` if the maze is too hard for our own solvers, so that a right one might seem to hang on it.
fn our_answer(puzzle: &Puzzle, case: &Case) -> Option<Outcome> {
    Some(puzzle.our_answer(case)).filter(|answer| !answer.has_given_up())
}

fn held(case: &Case) -> KeySet {
    KeySet::from_letters(case.held()).unwrap_or_default()
}
