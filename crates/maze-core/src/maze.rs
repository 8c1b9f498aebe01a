//! What every puzzle offers.

use crate::context::{Context, Ledger, SearchReport, Stop};
use crate::solution::{Searched, Solution};
use crate::{Grid, InputError, KeySet, MemoryLimit, Options, Position, Reach, Route};
use crate::{SearchError, Unfinished};
use std::fmt::{Debug, Display};

/// A validated maze of any puzzle. `Display` writes it in its puzzle's format, and `FromStr` reads
/// a text that holds just one.
///
/// The trait is sealed, and can be used as `dyn Maze`.
pub trait Maze: Sealed + Debug + Display + Send + Sync {
    /// The cells.
    fn grid(&self) -> &Grid;

    /// The keys held at the start. Only a [`Heist`](crate::Heist) has any.
    fn held(&self) -> KeySet {
        KeySet::EMPTY
    }

    /// How many walls may be broken. Only a [`Breach`](crate::Breach) allows any.
    fn breaks(&self) -> u64 {
        0
    }

    /// The puzzle's answer, or `None` if there is no way, from the tuned solver.
    ///
    /// # Errors
    /// If the search needs more than [`Options::DEFAULT_MAX_MEMORY`].
    fn solve(&self) -> Result<Option<u64>, MemoryLimit> {
        self.solve_with(&Options::new())
    }

    /// Like [`solve`](Self::solve), with a choice of solver and memory budget.
    ///
    /// # Errors
    /// If the search would pass its budget.
    fn solve_with(&self, options: &Options) -> Result<Option<u64>, MemoryLimit> {
        Ok(self.solve_and_report(options, false).0?.map(|solution| solution.answer))
    }

    /// A walk that achieves the answer, or `None` if there is no way. It always comes from the
    /// tuned solver.
    ///
    /// # Errors
    /// If the search would pass its budget.
    fn route(&self, options: &Options) -> Result<Option<Route>, MemoryLimit> {
        Ok(self.solve_and_report(options, true).0?.and_then(|solution| solution.route))
    }

    /// The answer and its [`route`](Self::route), from one search.
    ///
    /// # Errors
    /// If the search would pass its budget.
    fn solve_with_route(&self, options: &Options) -> Result<Option<(u64, Route)>, MemoryLimit> {
        Ok(self.solve_and_report(options, true).0?.and_then(Solution::with_route))
    }

    /// Like [`solve_with`](Self::solve_with), but gives up once `should_stop` says so. That is
    /// asked at the start, and every few milliseconds of a long search, but not within one pass over
    /// the cells, which for a hundred million of them takes up to a second.
    ///
    /// ```
    /// use maze_core::{Escape, Maze, Options, SearchError};
    /// use std::time::{Duration, Instant};
    ///
    /// let (maze, options) = (Escape::from_rows(["a0A1"])?, Options::new());
    /// let deadline = Instant::now() + Duration::from_secs(60);
    /// assert_eq!(maze.solve_until(&options, &|| Instant::now() > deadline)?, Some(4));
    /// assert_eq!(maze.solve_until(&options, &|| true), Err(SearchError::Cancelled));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the search was cancelled, or would pass its budget.
    fn solve_until(
        &self,
        options: &Options,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<u64>, SearchError> {
        let searched = search_until(self, options, false, should_stop).map_err(|it| it.cause)?;
        Ok(searched.map(|solution| solution.answer))
    }

    /// Like [`solve_until`](Self::solve_until), with the route.
    ///
    /// # Errors
    /// If the search was cancelled, or would pass its budget.
    fn solve_with_route_until(
        &self,
        options: &Options,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<(u64, Route)>, SearchError> {
        let searched = search_until(self, options, true, should_stop).map_err(|it| it.cause)?;
        Ok(searched.and_then(Solution::with_route))
    }

    /// Like [`solve_until`](Self::solve_until), but a search that has to stop tells what it knows of the
    /// answer. Only `escape` and `collect` have a way by then. If none has been found yet, they take up to
    /// two floods of the cells for each letter to find one.
    ///
    /// ```
    /// use maze_core::{Collect, Maze, Options};
    ///
    /// let maze = Collect::from_rows(["a.b.c.d.e.f.g", "h.i.@...@.j.k", "l.m.n.o.p.q.r"])?;
    /// let little = Options::new().max_memory(20_000);
    /// let unfinished = maze.solve_or_bound(&little, &|| false).unwrap_err();
    /// let moves = maze.solve()?.expect("there is a way");
    /// assert!(unfinished.at_least <= moves && unfinished.at_most >= Some(moves));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the search was cancelled, or would pass its budget.
    fn solve_or_bound(
        &self,
        options: &Options,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<u64>, Unfinished> {
        let options = options.clone().keeps_best(true);
        Ok(search_until(self, &options, false, should_stop)?.map(|solution| solution.answer))
    }

    /// Like [`solve_or_bound`](Self::solve_or_bound), with the route, or else the best that was found.
    ///
    /// # Errors
    /// If the search was cancelled, or would pass its budget.
    fn solve_with_route_or_bound(
        &self,
        options: &Options,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Option<(u64, Route)>, Unfinished> {
        let options = options.clone().keeps_best(true);
        Ok(search_until(self, &options, true, should_stop)?.and_then(Solution::with_route))
    }

    /// The cells, keys and prizes that can be reached, and the doors that stay shut. It takes time
    /// and memory in proportion to the maze.
    fn reach(&self) -> Reach {
        self.flood()
    }

    /// Changes one cell. [`Grid::get`] reads it.
    ///
    /// # Errors
    /// If the maze would not be valid. It is then left as it was.
    fn set_cell(&mut self, position: Position, cell: char) -> Result<(), InputError> {
        self.edit(&[(position, cell)])
    }

    /// Changes several cells at once, as it takes to move the only start.
    ///
    /// ```
    /// use maze_core::{Escape, Maze};
    ///
    /// let mut maze: Escape = "1 3\n0.1".parse()?;
    /// assert!(maze.set_cell((0, 1), '0').is_err());
    /// maze.set_cells(&[((0, 0), '#'), ((0, 1), '0')])?;
    /// assert_eq!((maze.grid().get((0, 0)), maze.solve()?), (Some('#'), Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the maze would not be valid. It is then left as it was.
    fn set_cells(&mut self, changes: &[(Position, char)]) -> Result<(), InputError> {
        self.edit(changes)
    }

    /// The solution, and which engines and rules it took.
    #[doc(hidden)]
    fn solve_and_report(
        &self,
        options: &Options,
        wants_route: bool,
    ) -> (Result<Option<Solution>, MemoryLimit>, SearchReport) {
        let ledger = Ledger::default();
        let searched = self.run_search(&Context::new(options, &ledger, wants_route));
        #[cfg(fuzzing)]
        if let Ok(Some(solution)) = &searched {
            ledger.sizes.add(std::panic::Location::caller(), solution.answer as usize);
        }
        (searched.map_err(|stop| memory_limit(options, stop)), ledger.into_report())
    }
}

fn search_until(
    maze: &(impl Sealed + ?Sized),
    options: &Options,
    wants_route: bool,
    should_stop: &dyn Fn() -> bool,
) -> Result<Option<Solution>, Unfinished> {
    let ledger = Ledger::default();
    let context = Context { should_stop, ..Context::new(options, &ledger, wants_route) };
    let searched = if should_stop() { Err(Stop::Cancelled) } else { maze.run_search(&context) };
    let cause = match searched {
        Ok(solution) => return Ok(solution),
        Err(Stop::Cancelled) => SearchError::Cancelled,
        Err(stop) => memory_limit(options, stop).into(),
    };
    let SearchReport { at_least, best, .. } = ledger.into_report();
    let at_most = best.as_ref().map(|best| best.answer);
    if at_most == Some(at_least) {
        return Ok(best);
    }
    Err(Unfinished { cause, at_least, at_most, route: best.and_then(|best| best.route) })
}

fn memory_limit(options: &Options, stop: Stop) -> MemoryLimit {
    MemoryLimit { budget: options.max_memory, is_refused: stop == Stop::Refused }
}

pub trait Sealed {
    fn run_search(&self, context: &Context<'_>) -> Searched;

    fn flood(&self) -> Reach;

    fn edit(&mut self, changes: &[(Position, char)]) -> Result<(), InputError>;
}
