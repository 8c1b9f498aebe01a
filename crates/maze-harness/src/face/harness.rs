//! Runs a user's solver beside ours.

use super::bounds::Bounds;
use super::failure::{Evidence, Failure, Fault, Wrong};
use crate::checks::Checker;
use crate::contrast::{contrasts, twins};
use crate::corpus::{Entry, Regression, files};
use crate::experiment::{Experiment, Relation};
use crate::puzzles::{BREACH, COLLECT, ESCAPE, HEIST};
use crate::{Case, Outcome, Problem, Puzzle, shrink::shrink};
use maze_core::{KeySet, Maze, Options, Solver};
use maze_oracle::Leg;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

/// A maze that takes our solver more work than this, a second or so, goes unchecked.
const MOST_WORK: u64 = 100_000_000;
/// Shrinking ends after so many tries, so that it needs no clock.
const MOST_SHRINKING_TRIES: usize = 20_000;

type Solve<'a> = Box<dyn Fn(&[&str], &dyn Maze) -> Option<u64> + 'a>;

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
    bounds: Bounds,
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

enum Verdict {
    Agreed,
    Unchecked,
    Wrong { expected: Option<u64>, got: Outcome },
}

impl<'a> Harness<'a> {
    /// For a solver of [`Heist`](maze_core::Heist), which also gets the keys held at the start.
    pub fn heist(solve: impl Fn(&[&str], KeySet) -> u64 + 'a) -> Self {
        Self::new(&HEIST, Box::new(move |rows, maze| Some(solve(rows, maze.held()))))
    }

    /// For a solver of [`Escape`](maze_core::Escape).
    pub fn escape(solve: impl Fn(&[&str]) -> Option<u64> + 'a) -> Self {
        Self::new(&ESCAPE, Box::new(move |rows, _| solve(rows)))
    }

    /// For a solver of [`Breach`](maze_core::Breach), which also gets the number of breaks.
    pub fn breach(solve: impl Fn(&[&str], u64) -> Option<u64> + 'a) -> Self {
        Self::new(&BREACH, Box::new(move |rows, maze| solve(rows, maze.breaks())))
    }

    /// For a solver of [`Collect`](maze_core::Collect).
    pub fn collect(solve: impl Fn(&[&str]) -> Option<u64> + 'a) -> Self {
        Self::new(&COLLECT, Box::new(move |rows, _| solve(rows)))
    }

    fn new(puzzle: &'static Puzzle, solve: Solve<'a>) -> Self {
        let problem = Problem::of(puzzle);
        let letters = problem.judge.scope.letters;
        let bounds = Bounds { problem, side: 20, letters, breaks: 10, robots: 1, is_strict: false };
        Self { solve, bounds, mazes: 1000, seed: 0, regressions: None, keeps_failures: false }
    }

    /// The most rows, and the most columns: 20 unless set, and at least 1.
    #[must_use]
    pub fn max_side(mut self, side: usize) -> Self {
        self.bounds.side = side.max(1);
        self
    }

    /// How many letters there are, from `a` on, up to 26. Unless set, 26 for `heist` and else 6.
    #[must_use]
    pub fn letters(mut self, letters: usize) -> Self {
        self.bounds.letters = letters.min(26);
        self
    }

    /// The most breaks in a `breach` map: 10 unless set.
    #[must_use]
    pub fn max_breaks(mut self, breaks: u64) -> Self {
        self.bounds.breaks = breaks;
        self
    }

    /// The most robots in a `collect` map, from 1 to 4: 1 unless set.
    #[must_use]
    pub fn max_robots(mut self, robots: usize) -> Self {
        self.bounds.robots = robots.max(1);
        self
    }

    /// Keeps to the mazes that the puzzle's judge could send too: problem 9328, 1194, 14442 or 864.
    /// Otherwise a maze may be 1x1, have no exit or no break, or have any number of each letter.
    #[must_use]
    pub fn strict(mut self) -> Self {
        self.bounds.is_strict = true;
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
        let unusable = |problem| Failure(Box::new(Fault::Unusable(problem)));
        let (Self { bounds, seed, .. }, puzzle) = (self, self.puzzle());
        let samples =
            puzzle.sample_inputs().concat().into_iter().filter(|case| bounds.contain(case));
        let directed =
            puzzle.directed_inputs().concat().into_iter().filter_map(|case| bounds.fitted(&case));
        let generated = (0..self.mazes).filter_map(|test| bounds.generate(*seed, test));
        let inputs = (self.kept().map_err(unusable)?.into_iter())
            .chain(samples.map(|case| (case, "a sample".into())))
            .chain(directed.map(|case| (case, "a directed one".into())))
            .chain(generated.map(|case| (case, format!("a generated one (seed {seed})"))));
        let mut passed = Passed::default();
        for (case, origin) in inputs {
            match self.judge(&case) {
                Verdict::Agreed => passed.agreed += 1,
                Verdict::Unchecked => passed.unchecked += 1,
                Verdict::Wrong { expected, got } => {
                    return Err(self.explain(case, expected, got, origin));
                }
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

    #[doc(hidden)]
    pub fn puzzle(&self) -> &'static Puzzle {
        self.bounds.problem.puzzle
    }

    #[doc(hidden)]
    pub fn fuzz(&self, entry: Experiment) {
        for case in entry.cases.iter().filter_map(|case| self.bounds.fitted(case)) {
            if let Verdict::Wrong { expected, got } = self.judge(&case) {
                let failure = self.explain(case, expected, got, "the fuzzer's".into());
                panic!("{failure}{}", self.keep(&failure));
            }
        }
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
        let paths = match &self.regressions {
            Some(folder) if folder.exists() || !self.keeps_failures => files(folder),
            None if self.keeps_failures => {
                return Err("keep_failures needs a folder of regressions".into());
            }
            _ => Vec::new(),
        };
        let mut kept = Vec::new();
        for path in paths
            .into_iter()
            .filter(|path| path.extension().is_none_or(|extension| extension != "md"))
        {
            let cases = self.read(&path).map_err(|problem| format!("{path:?}: {problem}"))?;
            kept.extend(cases.into_iter().map(|case| (case, format!("{path:?}"))));
        }
        Ok(kept)
    }

    fn read(&self, path: &Path) -> Result<Vec<Case>, String> {
        let (bytes, puzzle) = (fs::read(path).map_err(|error| error.to_string())?, self.puzzle());
        let at_line = |(line, problem)| format!("line {line}: {problem}");
        if path.extension().is_some_and(|extension| extension == Regression::EXTENSION) {
            return Ok(match Regression::parse(&bytes).map_err(at_line)?.entry {
                Entry::Mazes(entry) if entry.puzzle == puzzle => entry.cases,
                _ => Vec::new(),
            });
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if ["crash-", "timeout-", "oom-", "slow-unit-", "minimized-from-"]
            .iter()
            .any(|kind| name.starts_with(kind))
        {
            // The fuzzer gave the solver only what was left of it within the limits.
            let entry = crate::fuzzing::decode(puzzle, &bytes);
            return Ok(entry.cases.iter().filter_map(|case| self.bounds.fitted(case)).collect());
        }
        puzzle.parse(&bytes, maze_core::Rules::Lenient).map_err(|error| error.to_string())
    }

    /// Any disagreement is wrong, until the [evidence](Self::evidence) says whose fault it is.
    fn judge(&self, case: &Case) -> Verdict {
        let Ok(maze) = (self.puzzle().build)(case) else { return Verdict::Unchecked };
        let ours = |solver| maze.solve_with(&Options::new().solver(solver).max_work(MOST_WORK));
        let Ok(expected) = ours(Solver::Tuned).or_else(|_| ours(Solver::Blog)) else {
            return Verdict::Unchecked;
        };
        let drawing = case.drawing();
        let got =
            Outcome::of(|| Ok::<_, ()>((self.solve)(&Vec::from_iter(drawing.lines()), &*maze)));
        if got.answer() == Some(expected) {
            Verdict::Agreed
        } else {
            Verdict::Wrong { expected, got }
        }
    }

    /// Nobody's answer is called wrong on one solver's word.
    fn evidence(&self, Wrong { puzzle, case, expected, got, .. }: &Wrong) -> Evidence {
        let Some(got) = got.answer() else { return Evidence::Confirmed };
        let maze = (puzzle.build)(case).expect("it has been solved");
        let options = Options::new().max_work(MOST_WORK);
        let blog = || maze.solve_with(&options.clone().solver(Solver::Blog)).ok();
        match Checker::PATIENT.reference_answer(puzzle, case).answer().or_else(blog) {
            Some(answer) if answer == *expected => return Evidence::Confirmed,
            Some(answer) => return Evidence::Refuted(answer),
            None => {}
        }
        // A legal route shows that any worse answer is wrong.
        let Ok(Some(route)) = maze.route(&options) else { return Evidence::Nothing };
        let legs = route.legs().iter().map(|leg| Leg { start: leg.start(), moves: leg.moves() });
        let achieved = (puzzle.replay)(case, &Vec::from_iter(legs)).ok();
        let is_worse = Relation::NoWorse.holds(puzzle.mechanics.goal, got, achieved);
        if achieved == *expected && is_worse { Evidence::Confirmed } else { Evidence::Nothing }
    }

    fn explain(&self, case: Case, expected: Option<u64>, got: Outcome, origin: String) -> Failure {
        let (puzzle, problem) = (self.puzzle(), self.bounds.problem);
        let evidence = Evidence::Nothing;
        let mut wrong =
            Wrong { puzzle, case, expected, got, evidence, contrasts: Vec::new(), origin };
        let mut tries = 0..MOST_SHRINKING_TRIES;
        shrink(&puzzle.mechanics, vec![wrong.case.clone()], |cases| {
            tries.next()?;
            let Some(case) = self.bounds.fitted(&cases[0]) else { return Some(false) };
            let Verdict::Wrong { expected, got } = self.judge(&case) else { return Some(false) };
            // A wrong answer mustn't turn into a panic, which is likely another bug.
            let is_alike = got.answer().is_some() == wrong.got.answer().is_some();
            if is_alike {
                (wrong.case, wrong.expected, wrong.got) = (case, expected, got);
            }
            Some(is_alike)
        });
        wrong.evidence = self.evidence(&wrong);
        let failing = [wrong.case.clone()];
        let mut passed = twins(problem, &failing, |cases| self.bounds.contain(&cases[0]));
        passed.retain(|twin| matches!(self.judge(&twin.cases[0]), Verdict::Agreed));
        wrong.contrasts = contrasts(problem, &failing, passed);
        Failure(Box::new(Fault::Wrong(wrong)))
    }
}

impl fmt::Debug for Harness<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Harness").field("puzzle", self.puzzle()).finish_non_exhaustive()
    }
}
