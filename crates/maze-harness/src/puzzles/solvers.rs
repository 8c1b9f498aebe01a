//! The kinds of solver that a [`Harness`] takes for our puzzles.

use crate::harness::Harness;
use crate::stateless::Asked;
use maze_core::KeySet;
use maze_diff::grid::{Case, Goal};
use maze_diff::{Evidence, Outcome};
use maze_games::path::{BadPath, Path, Spot};
use maze_games::reply::Reply;
use maze_oracle::Leg;
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, Puzzle};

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
        Self::stateless(puzzle, move |question| {
            let drawing = question.case.drawing();
            let rows: Vec<&str> = drawing.lines().collect();
            let expected = our_answer(puzzle, question.case)?.map(Reply::Count);
            let got = question.guard(|| Outcome::Answer(Reply::Count(solve(&rows, question.case))));
            Some(Asked::new(expected, Evidence::Nothing, got))
        })
    }

    fn of_paths<I: TryInto<i64>>(
        puzzle: &'static Puzzle,
        solve: impl Fn(&[&str], &Case) -> Option<Vec<Vec<(I, I)>>> + 'a,
    ) -> Self {
        Self::stateless(puzzle, move |question| {
            let case = question.case;
            let settings = question.settings;
            let drawing = case.drawing();
            let rows: Vec<&str> = drawing.lines().collect();
            let expected = our_answer(puzzle, case)?
                .map(|answer| settings.standard.cost(answer.map(|it| it as f64)));
            let mut path = Path::default();
            let achieved = question
                .guard(|| path.follow(solve(&rows, case), |legs| replay(puzzle, case, legs)));
            let got = achieved.map(|achieved| match puzzle.legend.goal {
                // A heist's walk has no cost, and what it achieves counts even where any path will do.
                Goal::MostPrizes(_) => settings.standard.cost(achieved),
                _ => settings.standard.path_cost(achieved),
            });
            Some(Asked { path: Some(path), ..Asked::new(expected, Evidence::Nothing, got) })
        })
    }
}

/// What a path achieves, by the oracle's checker.
fn replay(puzzle: &Puzzle, case: &Case, legs: &[Vec<Spot>]) -> Result<f64, BadPath> {
    let steps = legs.iter().flat_map(|leg| leg.windows(2));
    let jump = steps.zip(1..).find(|(pair, _)| letter(pair).is_none());
    let moves: Vec<String> =
        legs.iter().map(|leg| leg.windows(2).map_while(letter).collect()).collect();
    let starts = legs.iter().zip(&moves);
    let legs: Vec<Leg<'_>> =
        starts.filter_map(|(leg, moves)| Some(Leg { start: *leg.first()?, moves })).collect();
    match ((puzzle.replay)(case, &legs), jump) {
        (replayed, None) => Ok(replayed? as f64),
        (Err(bad), Some((_, jump))) if bad.step().is_some_and(|step| step < jump) => {
            Err(bad.into())
        }
        (_, Some((pair, step))) => {
            let problem = format!("step {step}: no move leads from {:?} to {:?}", pair[0], pair[1]);
            Err(BadPath { step: Some(step), problem })
        }
    }
}

/// That of the move between a `pair` of positions, if there is one.
fn letter(pair: &[Spot]) -> Option<char> {
    match (pair[1].0.checked_sub(pair[0].0)?, pair[1].1.checked_sub(pair[0].1)?) {
        (-1, 0) => Some('U'),
        (1, 0) => Some('D'),
        (0, -1) => Some('L'),
        (0, 1) => Some('R'),
        _ => None,
    }
}

/// `None` if the maze is too hard for our own solvers, so that a right one might seem to hang on it.
fn our_answer(puzzle: &Puzzle, case: &Case) -> Option<Outcome> {
    Some(puzzle.our_answer(case)).filter(|answer| !answer.has_given_up())
}

fn held(case: &Case) -> KeySet {
    KeySet::from_letters(case.held()).unwrap_or_default()
}
