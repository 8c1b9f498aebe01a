//! Runs a user's solver on many mazes.

use crate::failure::Failure;
use crate::maps::MapSource;
use crate::session::Session;
use crate::settings::Settings;
use crate::stateless::{Asked, MapQuestion, Stateless};
use crate::tally::Passed;
use maze_diff::fuzz::{FuzzTarget, Mutator};
use std::{cell::OnceCell, fmt, path::PathBuf, time::Duration};

/// A solver of yours, and the mazes that it is meant for. A wrong answer, an illegal path, a panic or
/// a hang is a failure.
///
/// ```
/// # use maze_core::{Escape, Maze};
/// # let solve = |rows: &[&str]| Escape::from_rows(rows).unwrap().solve().unwrap();
/// maze_harness::Harness::escape(solve).max_side(12).letters(4).assert();
/// ```
pub struct Harness<'a> {
    solver: Stateless<'a>,
    settings: Settings,
    /// Started with a fuzzer's first input.
    fuzzing: OnceCell<Session>,
}

impl<'a> Harness<'a> {
    /// `ask` gives `None` for a maze that the solver can't fairly be asked about.
    pub(crate) fn stateless(
        source: impl MapSource + 'static,
        ask: impl Fn(&MapQuestion<'_>) -> Option<Asked> + 'a,
    ) -> Self {
        let settings = Settings::new(source.limits());
        let solver = Stateless { source: Box::new(source), ask: Box::new(ask) };
        Self { solver, settings, fuzzing: OnceCell::new() }
    }

    /// For a solver that doesn't promise the cheapest path. It must still find a legal one whenever
    /// there is one.
    #[must_use]
    pub fn any_path(mut self) -> Self {
        self.settings.takes_any_path = true;
        self
    }

    /// The share of the least cost by which a cost may be off. Unless set, that is 0.00001, and two
    /// whole numbers must be equal.
    #[must_use]
    pub fn tolerance(mut self, share: f64) -> Self {
        self.settings.tolerance = Some(share);
        self
    }

    /// How long your code may take on one maze: 20 seconds unless set. A thread can't be stopped, so
    /// after that the maze is printed and the whole process ends, with status 101.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.settings.timeout = timeout;
        self
    }

    /// The most rows, and the most columns, which is at least 1. Unless set it is 20, but a few of your
    /// game's maps are up to 250 long.
    #[must_use]
    pub fn max_side(mut self, side: usize) -> Self {
        self.settings.limits = self.settings.limits.with_max_side(side);
        self
    }

    /// How many letters there are, from `a` on, up to 26. Unless set, 26 for `heist`, 6 for
    /// our other puzzles, and all the keys of a tile set.
    #[must_use]
    pub fn letters(mut self, letters: usize) -> Self {
        self.settings.limits.letters = letters.min(26);
        self
    }

    /// The most breaks in a `breach` map: 10 unless set.
    #[must_use]
    pub fn max_breaks(mut self, breaks: u64) -> Self {
        self.settings.limits.breaks = breaks;
        self
    }

    /// The most robots in a `collect` map, from 1 to 4: 1 unless set.
    #[must_use]
    pub fn max_robots(mut self, robots: usize) -> Self {
        self.settings.limits.robots = robots.max(1);
        self
    }

    /// Keeps to the mazes that the puzzle's judge could send too: problem 9328, 1194, 14442 or 864.
    /// Otherwise a maze may be 1x1, have no exit or no break, or have any number of each letter.
    #[must_use]
    pub fn strict(mut self) -> Self {
        self.settings.limits.is_strict = true;
        self
    }

    /// How many mazes to generate: unless set, 1,000 for our puzzles and 20,000 for yours.
    #[must_use]
    pub fn mazes(mut self, mazes: u64) -> Self {
        self.settings.limits.count = mazes;
        self
    }

    /// Which mazes to generate. Within a release, the same seed gives the same ones.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// A folder whose mazes run first, whatever their size. A file may be a kept regression, a
    /// fuzzer's artifact, or an input in the puzzle's format; Markdown files and other puzzles'
    /// regressions are passed over. A folder that is missing is a failure,
    /// unless failures are kept.
    #[must_use]
    pub fn regressions(mut self, folder: impl Into<PathBuf>) -> Self {
        self.settings.regressions = Some(folder.into());
        self
    }

    /// Has [`assert`](Self::assert) keep a failure in the folder of [`regressions`](Self::regressions).
    #[must_use]
    pub fn keep_failures(mut self) -> Self {
        self.settings.keeps_failures = true;
        self
    }

    /// Runs the regressions; for our puzzles, the samples and the edge cases that lie within the
    /// limits; and the generated mazes.
    ///
    /// # Errors
    /// At the first failure, once it is shrunk; if a regression can't be read; if nothing was checked,
    /// or no generated maze had a way; or if most maps had too many states for your rules.
    pub fn run(&self) -> Result<Passed, Failure> {
        let test = self.solver.under(&self.settings);
        Session::start(&test, &self.settings).run(&test, &self.settings)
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

    /// Keeps it if that was asked for, and says so.
    fn keep(&self, failure: &Failure) -> String {
        let kept = self.settings.keeping().filter(|_| failure.maze().is_some());
        kept.map_or(String::new(), |folder| match failure.keep(folder) {
            Ok(path) => format!("\nkept as:  {path:?}"),
            Err(error) => format!("\nIt can't be kept in {folder:?}: {error}"),
        })
    }
}

/// For [`fuzz_target!`](crate::fuzz_target).
impl FuzzTarget for Harness<'_> {
    fn fuzz(&self, bytes: &[u8]) {
        let test = self.solver.under(&self.settings);
        let session = self.fuzzing.get_or_init(|| Session::start(&test, &self.settings));
        if let Err(failure) = session.fuzz(&test, bytes) {
            panic!("{failure}{}", self.keep(&failure));
        }
    }

    fn mutator(&self) -> Box<dyn Mutator + '_> {
        Box::new(self.solver.under(&self.settings).maps)
    }
}

impl fmt::Debug for Harness<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Harness")
            .field("puzzle", &self.solver.source.spec().name())
            .finish_non_exhaustive()
    }
}
