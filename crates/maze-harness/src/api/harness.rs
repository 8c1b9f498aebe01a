//! Runs a user's solver on many mazes.

use super::path::Path;
use super::tally::{Seen, Tally};
use super::trial::{Test, Trial};
use super::{
    failure::Failure, kept, limits::MazeLimits, sequence, settings::Settings, watchdog::Watchdog,
};
use maze_diff::grid::{Case, Goal, Spec};
use maze_diff::store::{Entry, fuzzing::FuzzTarget};
use maze_diff::{Check, Deadline, Finding, Verdict};
use std::cell::{Cell, OnceCell, RefCell};
use std::{fmt, path::PathBuf, slice, time::Duration};

/// A fuzzer stops after so many inputs if none could be checked, or after so many if none had a way.
const FUZZED_FOR_A_CHECK: u64 = 200;
const FUZZED_FOR_A_WAY: u64 = 20_000;

const TOO_MANY_STATES: &str = "most maps have too many states to be checked; do the rules let a \
    state grow without end? If not, lower `max_side`, or raise `Game::max_states`";

/// A solver of yours, and the mazes that it is meant for. A wrong answer, an illegal path, a panic or
/// a hang is a failure.
///
/// ```
/// # use maze_core::{Escape, Maze};
/// # let solve = |rows: &[&str]| Escape::from_rows(rows).unwrap().solve().unwrap();
/// maze_harness::Harness::escape(solve).max_side(12).letters(4).assert();
/// ```
pub struct Harness<'a> {
    test: Test<'a>,
    limits: MazeLimits,
    settings: Settings,
    mazes: u64,
    seed: u64,
    regressions: Option<PathBuf>,
    keeps_failures: bool,
    /// Started with the first maze, and again after a setting that it goes by has changed.
    watchdog: OnceCell<Watchdog>,
    fuzzed: RefCell<Tally>,
}

/// What a run that found nothing did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passed {
    /// The mazes on which the solver was right. There is at least one.
    pub agreed: u64,
    /// The mazes that were too hard for our own solvers, or had too many states.
    pub unchecked: u64,
}

impl<'a> Harness<'a> {
    pub(super) fn new(limits: MazeLimits, test: Test<'a>) -> Self {
        // A game has no samples and no edge cases to go by.
        let mazes = if limits.ours().is_some() { 1000 } else { 20_000 };
        Self {
            test,
            limits,
            settings: Settings::default(),
            mazes,
            seed: 0,
            regressions: None,
            keeps_failures: false,
            watchdog: OnceCell::new(),
            fuzzed: RefCell::default(),
        }
    }

    /// For a solver that doesn't promise the cheapest path. It must still find a legal one whenever
    /// there is one.
    #[must_use]
    pub fn any_path(mut self) -> Self {
        // A heist's walk has no cost, and what it achieves still counts.
        self.settings.takes_any_path =
            !matches!(self.limits.spec().legend().goal, Goal::MostPrizes(_));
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
        Self { watchdog: OnceCell::new(), ..self }
    }

    /// The most rows, and the most columns, which is at least 1. Unless set it is 20, but a few of your
    /// game's maps are up to 250 long.
    #[must_use]
    pub fn max_side(mut self, side: usize) -> Self {
        self.limits = self.limits.with_max_side(side);
        self
    }

    /// How many letters there are, from `a` on, up to 26. Unless set, 26 for `heist`, 6 for
    /// our other puzzles, and all the keys of a tile set.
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

    /// How many mazes to generate: unless set, 1,000 for our puzzles and 20,000 for yours.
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
        Self { regressions: Some(folder.into()), watchdog: OnceCell::new(), ..self }
    }

    /// Has [`assert`](Self::assert) keep a failure in the folder of [`regressions`](Self::regressions).
    #[must_use]
    pub fn keep_failures(self) -> Self {
        Self { keeps_failures: true, watchdog: OnceCell::new(), ..self }
    }

    /// Runs the regressions; for our puzzles, the samples and the edge cases that lie within the
    /// limits; and the generated mazes.
    ///
    /// # Errors
    /// At the first failure, once it is shrunk; if a regression can't be read; if nothing was checked,
    /// or no generated maze had a way; or if most maps had too many states for your rules.
    pub fn run(&self) -> Result<Passed, Failure> {
        let Self { limits, seed, .. } = self;
        let mut inputs = self.kept().map_err(Failure::unusable)?;
        if let Some(puzzle) = limits.ours() {
            let samples = puzzle.sample_inputs().concat().into_iter();
            inputs
                .extend(samples.filter(|it| limits.contain(it)).map(|it| (it, "a sample".into())));
            for case in puzzle.edge_case_inputs().concat() {
                inputs.extend(limits.fitted(&case).map(|case| (case, "an edge case".into())));
            }
        }
        let best_way = |case: &Case| {
            let spec = limits.spec();
            self.watchdog().watch(spec.text(slice::from_ref(case)), || spec.best_way(case))
        };
        let generated = sequence::mazes(limits, *seed, self.mazes, &best_way);
        let generated = generated.map(|case| (case, format!("a generated one (seed {seed})")));
        let mut tally = Tally::default();
        for (case, origin) in inputs.into_iter().chain(generated) {
            match self.try_maze(&case) {
                (Verdict::Failed(finding), _) => return Err(self.narrow(*finding, &origin)),
                (verdict, seen) => tally.add(&verdict, seen),
            }
            if limits.ours().is_none() && tally.unchecked > tally.agreed.max(20) {
                return Err(Failure::unusable(TOO_MANY_STATES.into()));
            }
        }
        // Regressions alone may well all have no way.
        match tally.lack().filter(|_| self.mazes > 0 || tally.agreed == 0) {
            Some(lack) => Err(Failure::unusable(lack)),
            None => Ok(Passed { agreed: tally.agreed, unchecked: tally.unchecked }),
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

    fn watchdog(&self) -> &Watchdog {
        self.watchdog.get_or_init(|| {
            let folder = self.regressions.clone().filter(|_| self.keeps_failures);
            Watchdog::start(self.settings.timeout, self.limits.spec().name(), folder)
        })
    }

    fn try_maze(&self, case: &Case) -> (Verdict<Option<Path>>, Seen) {
        let trial = Trial {
            spec: self.limits.spec(),
            case,
            settings: self.settings,
            watchdog: self.watchdog(),
            path: RefCell::default(),
            seen: Cell::default(),
        };
        ((self.test)(&trial), trial.seen.get())
    }

    /// Counts a fuzzer's input, which has no end at which to say what it lacked.
    fn count_fuzzed(&self, verdict: &Verdict<Option<Path>>, seen: Seen) {
        let mut tally = self.fuzzed.borrow_mut();
        tally.add(verdict, seen);
        let Tally { agreed, unchecked, .. } = *tally;
        if !verdict.is_agreed() && unchecked.is_power_of_two() && unchecked > agreed {
            eprintln!("maze: {unchecked} of {} mazes went unchecked", agreed + unchecked);
        }
        let is_due = agreed >= FUZZED_FOR_A_WAY || agreed == 0 && unchecked >= FUZZED_FOR_A_CHECK;
        if let Some(lack) = tally.lack().filter(|_| is_due) {
            panic!("{lack}");
        }
    }

    fn narrow(&self, mut finding: Finding<Option<Path>>, origin: &str) -> Failure {
        finding.shrink(self, Deadline::NEVER);
        finding.explain(self, Deadline::NEVER);
        if let Some(puzzle) = self.limits.ours() {
            finding.evidence = puzzle.evidence(&finding);
        }
        Failure::new(&self.limits, &finding, origin)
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
    type Log = Option<Path>;

    fn spec(&self) -> &dyn Spec {
        self.limits.spec()
    }

    fn run(&self, batch: &[&[Case]], _: Deadline<'_>) -> Vec<Verdict<Self::Log>> {
        batch.iter().map(|cases| self.try_maze(&cases[0]).0).collect()
    }

    fn fitted(&self, cases: &[Case]) -> Option<Vec<Case>> {
        cases.iter().map(|case| self.limits.fitted(case)).collect()
    }
}

#[doc(hidden)]
impl FuzzTarget for Harness<'_> {
    fn spec(&self) -> &dyn Spec {
        self.limits.spec()
    }

    fn fuzz(&self, bytes: &[u8]) {
        let Ok(entry) = Entry::decode(self.limits.spec(), bytes) else { return };
        for case in &entry.cases {
            let tried = self.limits.fitted(case).map(|case| self.try_maze(&case));
            match tried.unwrap_or((Verdict::Unchecked, Seen::default())) {
                (Verdict::Failed(finding), _) => {
                    let failure = self.narrow(*finding, "the fuzzer's");
                    panic!("{failure}{}", self.keep(&failure));
                }
                (verdict, seen) => self.count_fuzzed(&verdict, seen),
            }
        }
    }
}

impl fmt::Debug for Harness<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Harness")
            .field("puzzle", &self.limits.spec().name())
            .finish_non_exhaustive()
    }
}
