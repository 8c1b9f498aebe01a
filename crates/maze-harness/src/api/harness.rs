//! Runs a user's solver beside ours.

use super::failure::{Failure, Reason};
use super::{kept, limits::MazeLimits};
use crate::diff::{Check, Deadline, Finding, Outcome, PerMaze, Verdict, compare};
use crate::grid::{Case, Spec};
use crate::puzzles::{BREACH, COLLECT, ESCAPE, HEIST, Problem, Puzzle};
use crate::store::{Entry, fuzzing::FuzzTarget};
use maze_core::KeySet;
use std::{convert::Infallible, fmt, path::PathBuf};

type Solve<'a> = Box<dyn Fn(&[&str], &Case) -> Option<u64> + 'a>;

/// A solver of yours, and the mazes that it is meant for. A wrong answer or a panic is a failure.
///
/// The solver gets the rows without a header, and returns `None` where there is no way.
///
/// ```
/// # use maze_core::{Escape, Maze};
/// # let solve = |rows: &[&str]| Escape::from_rows(rows).unwrap().solve().unwrap();
/// maze_harness::Harness::escape(solve).max_side(12).letters(4).assert();
/// ```
pub struct Harness<'a> {
    solve: Solve<'a>,
    limits: MazeLimits,
    mazes: u64,
    seed: u64,
    regressions: Option<PathBuf>,
    keeps_failures: bool,
}

/// What a run that found nothing did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passed {
    /// The mazes on which the solver was right. There is at least one.
    pub agreed: u64,
    /// The mazes that were too hard for our own solvers. The solver was not asked about them.
    pub unchecked: u64,
}

impl<'a> Harness<'a> {
    /// For a solver of [`Heist`](maze_core::Heist), which also gets the keys held at the start.
    pub fn heist(solve: impl Fn(&[&str], KeySet) -> u64 + 'a) -> Self {
        let held = |case: &Case| KeySet::from_letters(case.held()).unwrap_or_default();
        Self::new(&HEIST, Box::new(move |rows, case| Some(solve(rows, held(case)))))
    }

    /// For a solver of [`Escape`](maze_core::Escape).
    pub fn escape(solve: impl Fn(&[&str]) -> Option<u64> + 'a) -> Self {
        Self::new(&ESCAPE, Box::new(move |rows, _| solve(rows)))
    }

    /// For a solver of [`Breach`](maze_core::Breach), which also gets the number of breaks.
    pub fn breach(solve: impl Fn(&[&str], u64) -> Option<u64> + 'a) -> Self {
        Self::new(&BREACH, Box::new(move |rows, case| solve(rows, case.breaks())))
    }

    /// For a solver of [`Collect`](maze_core::Collect).
    pub fn collect(solve: impl Fn(&[&str]) -> Option<u64> + 'a) -> Self {
        Self::new(&COLLECT, Box::new(move |rows, _| solve(rows)))
    }

    fn new(puzzle: &'static Puzzle, solve: Solve<'a>) -> Self {
        let problem = Problem::of(puzzle);
        let letters = problem.judge.scope.letters;
        let limits =
            MazeLimits { problem, side: 20, letters, breaks: 10, robots: 1, is_strict: false };
        Self { solve, limits, mazes: 1000, seed: 0, regressions: None, keeps_failures: false }
    }

    /// The most rows, and the most columns: 20 unless set, and at least 1.
    #[must_use]
    pub fn max_side(mut self, side: usize) -> Self {
        self.limits.side = side.max(1);
        self
    }

    /// How many letters there are, from `a` on, up to 26. Unless set, 26 for `heist` and else 6.
    #[must_use]
    pub fn letters(mut self, letters: usize) -> Self {
        self.limits.letters = letters.min(26);
        self
    }

    /// The most breaks in a `breach` map: 10 unless set.
    #[must_use]
    pub fn max_breaks(mut self, breaks: u64) -> Self {
        self.limits.breaks = breaks;
        self
    }

    /// The most robots in a `collect` map, from 1 to 4: 1 unless set.
    #[must_use]
    pub fn max_robots(mut self, robots: usize) -> Self {
        self.limits.robots = robots.max(1);
        self
    }

    /// Keeps to the mazes that the puzzle's judge could send too: problem 9328, 1194, 14442 or 864.
    /// Otherwise a maze may be 1x1, have no exit or no break, or have any number of each letter.
    #[must_use]
    pub fn strict(mut self) -> Self {
        self.limits.is_strict = true;
        self
    }

    /// How many mazes to generate: 1,000 unless set.
    #[must_use]
    pub fn mazes(self, mazes: u64) -> Self {
        Self { mazes, ..self }
    }

    /// Which mazes to generate. Within a release, the same seed gives the same ones.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// A folder whose mazes run first, whatever their size. A file may be a kept regression, a
    /// fuzzer's artifact, or an input in the puzzle's format; Markdown files and other puzzles'
    /// regressions are passed over. A folder that is missing is a failure,
    /// unless failures are kept.
    #[must_use]
    pub fn regressions(self, folder: impl Into<PathBuf>) -> Self {
        Self { regressions: Some(folder.into()), ..self }
    }

    /// Has [`assert`](Self::assert) keep a failure in the folder of [`regressions`](Self::regressions).
    #[must_use]
    pub fn keep_failures(self) -> Self {
        Self { keeps_failures: true, ..self }
    }

    /// Runs the regressions, and then the samples, the directed mazes and the generated ones that
    /// lie within the limits.
    ///
    /// # Errors
    /// At the first failure, once it is shrunk; if a regression can't be read; or if nothing was checked.
    pub fn run(&self) -> Result<Passed, Failure> {
        let unusable = |problem| Failure(Box::new(Reason::Unusable(problem)));
        let Self { limits, seed, .. } = self;
        let puzzle = self.puzzle();
        let samples =
            puzzle.sample_inputs().concat().into_iter().filter(|case| limits.contain(case));
        let directed =
            puzzle.directed_inputs().concat().into_iter().filter_map(|case| limits.fitted(&case));
        let generated = (0..self.mazes).filter_map(|test| limits.generate(*seed, test));
        let inputs = (self.kept().map_err(unusable)?.into_iter())
            .chain(samples.map(|case| (case, "a sample".into())))
            .chain(directed.map(|case| (case, "a directed one".into())))
            .chain(generated.map(|case| (case, format!("a generated one (seed {seed})"))));
        let mut passed = Passed::default();
        for (case, origin) in inputs {
            match self.run_one(&[case], Deadline::NEVER) {
                Verdict::Agreed(()) => passed.agreed += 1,
                Verdict::Unchecked => passed.unchecked += 1,
                Verdict::Failed(finding) => return Err(self.narrow(*finding, origin)),
            }
        }
        if passed.agreed == 0 {
            Err(unusable("no maze within the limits could be checked".into()))
        } else {
            Ok(passed)
        }
    }

    /// Like [`run`](Self::run), for a test.
    ///
    /// # Panics
    /// With the failure, if there is one.
    #[track_caller]
    pub fn assert(&self) -> Passed {
        match self.run() {
            Ok(passed) => passed,
            Err(failure) => panic!("{failure}{}", self.keep(&failure)),
        }
    }

    fn puzzle(&self) -> &'static Puzzle {
        self.limits.problem.puzzle
    }

    fn narrow(&self, mut finding: Finding, origin: String) -> Failure {
        finding.shrink(self, Deadline::NEVER);
        finding.explain(self, Deadline::NEVER);
        finding.evidence = self.puzzle().evidence(&finding);
        Failure(Box::new(Reason::Found { puzzle: self.puzzle(), finding, origin }))
    }

    /// Keeps it if that was asked for, and says so.
    fn keep(&self, failure: &Failure) -> String {
        let kept =
            self.regressions.as_ref().filter(|_| self.keeps_failures && failure.maze().is_some());
        kept.map_or(String::new(), |folder| match failure.keep(folder) {
            Ok(path) => format!("\nkept as:  {path:?}"),
            Err(error) => format!("\nIt can't be kept in {folder:?}: {error}"),
        })
    }

    /// The mazes of the regressions, each with its file's name.
    fn kept(&self) -> Result<Vec<(Case, String)>, String> {
        match &self.regressions {
            Some(folder) if folder.exists() || !self.keeps_failures => {
                kept::read_folder(folder, &self.limits)
            }
            None if self.keeps_failures => {
                Err("keep_failures needs a folder of regressions".into())
            }
            _ => Ok(Vec::new()),
        }
    }
}

#[doc(hidden)]
impl Check for Harness<'_> {
    type Log = ();

    fn spec(&self) -> &dyn Spec {
        self.puzzle()
    }

    fn run(&self, batch: &[&[Case]], deadline: Deadline<'_>) -> Vec<Verdict> {
        let ours = PerMaze(|case: &Case| self.puzzle().our_answer(case));
        let theirs = PerMaze(|case: &Case| {
            let drawing = case.drawing();
            let rows: Vec<&str> = drawing.lines().collect();
            Outcome::of(|| Ok::<_, Infallible>((self.solve)(&rows, case)))
        });
        compare(&ours, &theirs, batch, deadline)
    }

    fn fitted(&self, cases: &[Case]) -> Option<Vec<Case>> {
        cases.iter().map(|case| self.limits.fitted(case)).collect()
    }
}

#[doc(hidden)]
impl FuzzTarget for Harness<'_> {
    fn spec(&self) -> &dyn Spec {
        self.puzzle()
    }

    fn fuzz(&self, bytes: &[u8]) {
        let entry = Entry::decode_any(self.puzzle(), bytes);
        for case in entry.cases.iter().filter_map(|case| self.limits.fitted(case)) {
            if let Verdict::Failed(finding) = self.run_one(&[case], Deadline::NEVER) {
                let failure = self.narrow(*finding, "the fuzzer's".into());
                panic!("{failure}{}", self.keep(&failure));
            }
        }
    }
}

impl fmt::Debug for Harness<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Harness").field("puzzle", self.puzzle()).finish_non_exhaustive()
    }
}
