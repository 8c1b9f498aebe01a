//! Runs a user's solver on many mazes.

use crate::failure::Failure;
use crate::maps::MapSource;
use crate::pathfinder::Closures;
use crate::session::{Session, SolverTest};
use crate::settings::{MazeLimits, Settings};
use crate::stateless::{Asked, MapQuestion, Stateless};
use maze_diff::fuzz::{FuzzTarget, Mutator};
use maze_diff::grid::Position;
use maze_games::{Game, Map, OnAWall, Passed, path::spots, spec::GameSpec};
use std::{cell::OnceCell, convert::Infallible, fmt, path::PathBuf, time::Duration};

/// How many a pathfinder gets, unless a user says.
const SCENARIOS: u64 = 1500;

/// A solver of yours, and the mazes that it is meant for. A wrong answer, an illegal path, a panic or
/// a hang is a failure. `P` is the type of a [`pathfinder`](Self::pathfinder) that lives on.
///
/// ```
/// # use maze_core::{Escape, Maze};
/// # let solve = |rows: &[&str]| Escape::from_rows(rows).unwrap().solve().unwrap();
/// maze_harness::Harness::escape(solve).max_side(12).letters(4).assert();
/// ```
pub struct Harness<'a, P = Infallible> {
    solver: SolverKind<'a, P>,
    settings: Settings,
    /// Started with a fuzzer's first input.
    fuzzing: OnceCell<Session>,
}

enum SolverKind<'a, P> {
    Stateless(Stateless<'a>),
    Pathfinder(Box<Closures<'a, P>>),
}

impl<'a> Harness<'a> {
    /// `ask` gives `None` for a maze that the solver can't fairly be asked about.
    pub(crate) fn stateless(
        source: impl MapSource + 'static,
        ask: impl Fn(&MapQuestion<'_>) -> Option<Asked> + 'a,
    ) -> Self {
        let settings = Settings::new(source.limits());
        let solver = Stateless { source: Box::new(source), ask: Box::new(ask) };
        Self { solver: SolverKind::Stateless(solver), settings, fuzzing: OnceCell::new() }
    }
}

impl<'a, P> Harness<'a, P> {
    /// For an object that lives on, with its caches and buffers. `new` builds one on a map, and `path`
    /// asks it for a cheapest path between two cells, as [`Harness::path`] does. It meets scenarios: a
    /// map, and then many queries, with [`edits`](Self::edits) between them if it takes any.
    ///
    /// ```should_panic
    /// use maze_harness::{Harness, Map, Moves, Position};
    ///
    /// struct Level(Vec<Vec<char>>);
    ///
    /// impl Level {
    ///     fn path(&mut self, from: Position, to: Position) -> Option<Vec<Position>> {
    ///         Some(vec![from, to])
    ///     }
    /// }
    ///
    /// Harness::pathfinder(Moves::four_way(), |map| Level(map.rows().to_vec()), Level::path)
    ///     .edits(|level, (row, column), tile| level.0[row][column] = tile)
    ///     .assert();
    /// ```
    pub fn pathfinder<S: Clone + Ord + 'static, I: TryInto<i64>>(
        game: impl Into<Game<S>>,
        new: impl Fn(&Map) -> P + 'a,
        path: impl Fn(&mut P, Position, Position) -> Option<Vec<(I, I)>> + 'a,
    ) -> Self {
        let closures = Closures {
            spec: GameSpec::of_game(game.into()),
            new: Box::new(new),
            find: Box::new(move |object, from, to| path(object, from, to).map(spots)),
            set: None,
        };
        let settings =
            Settings::new(MazeLimits { long_side: 250, ..MazeLimits::new(SCENARIOS, 0) });
        Self {
            solver: SolverKind::Pathfinder(Box::new(closures)),
            settings,
            fuzzing: OnceCell::new(),
        }
    }

    /// `set` tells a [`pathfinder`](Self::pathfinder) that a cell has become floor, a wall, or a tile that
    /// may occur any number of times. It may be the tile that is there already.
    #[must_use]
    pub fn edits(mut self, set: impl Fn(&mut P, Position, char) + 'a) -> Self {
        if let SolverKind::Pathfinder(closures) = &mut self.solver {
            closures.set = Some(Box::new(set));
        }
        self
    }

    /// What a [`pathfinder`](Self::pathfinder) must do with a start or a goal on a wall: unless set, anything.
    #[must_use]
    pub fn on_a_wall(mut self, rule: OnAWall) -> Self {
        self.settings.standard.on_a_wall = rule;
        self
    }

    /// A file or a folder of your own levels, which run last, at their real size. A level is rows of
    /// your tiles, or a `.map` file of Moving AI's, and gets starts, goals and edits of ours.
    #[must_use]
    pub fn levels(mut self, path: impl Into<PathBuf>) -> Self {
        self.settings.levels = Some(path.into());
        self
    }

    /// For a solver that doesn't promise the cheapest path. It must still find a legal one whenever
    /// there is one.
    #[must_use]
    pub fn any_path(mut self) -> Self {
        self.settings.standard.takes_any_path = true;
        self
    }

    /// The share of the least cost by which a cost may be off. Unless set, that is 0.00001, and two
    /// whole numbers must be equal.
    #[must_use]
    pub fn tolerance(mut self, share: f64) -> Self {
        self.settings.standard.tolerance = Some(share);
        self
    }

    /// How long your code may take on one maze, or in a scenario on one call: 20 seconds unless set. A thread can't be stopped, so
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

    /// How many mazes to generate: unless set, 1,000 for our puzzles, 20,000 for yours, and 1,500
    /// with a scenario on each for a [`pathfinder`](Self::pathfinder).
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
        let settings = &self.settings;
        match &self.solver {
            SolverKind::Stateless(solver) => Session::run(&solver.under(settings), settings),
            SolverKind::Pathfinder(closures) => Session::run(&closures.under(settings), settings),
        }
    }

    /// Like [`run`](Self::run), for a test. It prints what a pass checked, which `--show-output` shows.
    ///
    /// # Panics
    /// With the failure, if there is one.
    #[track_caller]
    pub fn assert(&self) -> Passed {
        match self.run() {
            Ok(passed) => {
                println!("{passed}");
                passed
            }
            Err(failure) => panic!("{failure}{}", self.keep(&failure)),
        }
    }

    /// Keeps it if that was asked for, and says so.
    fn keep(&self, failure: &Failure) -> String {
        let kept = self.settings.keeping().filter(|_| failure.regression.is_some());
        kept.map_or(String::new(), |folder| match failure.keep(folder) {
            Ok(path) => format!("\nkept as:  {path:?}"),
            Err(error) => format!("\nIt can't be kept in {folder:?}: {error}"),
        })
    }

    fn fuzz_by(&self, test: &impl SolverTest, bytes: &[u8]) {
        let session = self.fuzzing.get_or_init(|| Session::start(test, &self.settings));
        if let Err(failure) = session.fuzz(test, bytes) {
            panic!("{failure}{}", self.keep(&failure));
        }
    }
}

/// For [`fuzz_target!`](crate::fuzz_target).
impl<P> FuzzTarget for Harness<'_, P> {
    fn fuzz(&self, bytes: &[u8]) {
        match &self.solver {
            SolverKind::Stateless(solver) => self.fuzz_by(&solver.under(&self.settings), bytes),
            SolverKind::Pathfinder(closures) => {
                self.fuzz_by(&closures.under(&self.settings), bytes)
            }
        }
    }

    fn mutator(&self) -> Box<dyn Mutator + '_> {
        match &self.solver {
            SolverKind::Stateless(solver) => Box::new(solver.under(&self.settings).maps),
            SolverKind::Pathfinder(closures) => Box::new(closures.under(&self.settings).scenarios),
        }
    }
}

impl<P> fmt::Debug for Harness<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Harness").field("seed", &self.settings.seed).finish_non_exhaustive()
    }
}
