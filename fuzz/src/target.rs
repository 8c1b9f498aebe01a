//! The bodies of the fuzz targets. They are ordinary functions, so they are linted, and `cargo test`
//! replays the corpus through them.

use crate::corpus::{FuzzInput, Target};
use crate::{Checker, MazeInput, Tally, report};
use arbitrary::{Result, Unstructured};
use maze_harness::diff::Deadline;
use maze_harness::grid::Spec;
use maze_harness::puzzles::Puzzle;
use maze_harness::store::{Entry, fuzzing::FuzzTarget};
use std::{cell::RefCell, time::Duration};

/// libFuzzer calls an input slow at ten seconds.
const SHRINKING_TIME: Duration = Duration::from_secs(3);

/// One fuzzer's checks, and what they have covered so far.
pub struct Fuzzer {
    checker: Checker,
    pub total: RefCell<Tally>,
}

impl Fuzzer {
    /// The environment may name a deliberately wrong solver to test too, to rehearse a finding.
    pub fn new(target: Target) -> Self {
        let mistake = std::env::var(Checker::MISTAKE_VARIABLE).ok().map(|name| {
            match Puzzle::with_mistake(&name) {
                Some((_, mistake)) if target.reaches(mistake) => mistake,
                _ => {
                    // A panic would pass for the mistake being caught.
                    let target = target.name();
                    eprintln!("{target} has no mistake {name:?}; `maze mistakes` lists the names");
                    std::process::exit(2);
                }
            }
        });
        Self { checker: Checker { mistake, ..Checker::FUZZ }, total: RefCell::default() }
    }

    /// Panics with the shrunk and explained finding, if any check fails. libFuzzer then saves the
    /// input as it was.
    pub fn check(&self, input: &FuzzInput) {
        // This runs an `Examination` of each maze.
        match input.check(&self.checker) {
            Ok(tally) => self.add(&tally),
            Err(mut finding) => {
                // `Finding::shrink` and `Finding::explain`, with that examination as their `Check`.
                input.shrink(&self.checker, &mut finding, Deadline::after(SHRINKING_TIME));
                panic!(
                    "{}\n`cargo maze corpus review fuzz/artifacts` says more.",
                    report(&finding)
                );
            }
        }
    }

    /// The total is printed each time that it has doubled, and at the end.
    fn add(&self, tally: &Tally) {
        let magnitude = || (self.total.borrow().mazes() >> 16).checked_ilog2();
        let before = magnitude();
        *self.total.borrow_mut() += tally;
        if magnitude() > before {
            self.print();
        }
    }

    fn print(&self) {
        let total = self.total.borrow();
        eprint!("{total}\n{}", total.table());
    }
}

impl Drop for Fuzzer {
    fn drop(&mut self) {
        self.print();
    }
}

/// The target for one puzzle's solvers.
pub struct SolverTarget {
    puzzle: &'static Puzzle,
    pub fuzzer: Fuzzer,
}

impl SolverTarget {
    pub fn new(puzzle: &'static Puzzle) -> Self {
        Self { puzzle, fuzzer: Fuzzer::new(Target::Solve(puzzle)) }
    }

    /// A header that makes no sense is dropped.
    fn understand(&self, entry: &Entry) -> MazeInput {
        MazeInput::from_entry(self.puzzle, entry.clone())
            .unwrap_or_else(|_| MazeInput::new(self.puzzle, entry.cases.clone(), None))
    }
}

impl FuzzTarget for SolverTarget {
    fn spec(&self) -> &dyn Spec {
        self.puzzle
    }

    fn fuzz(&self, bytes: &[u8]) {
        self.fuzzer.check(&FuzzInput::Mazes(MazeInput::decode_any(self.puzzle, bytes)));
    }

    fn mutate(&self, entry: &mut Entry, choices: &mut Unstructured<'_>) -> Result<()> {
        let mut input = self.understand(entry);
        input.mutate(choices)?;
        *entry = input.to_entry();
        Ok(())
    }

    fn trim(&self, entry: &mut Entry, choices: &mut Unstructured<'_>) -> Result<()> {
        let mut input = self.understand(entry);
        input.trim(choices)?;
        *entry = input.to_entry();
        Ok(())
    }

    fn show(&self, bytes: &[u8]) -> String {
        MazeInput::decode_any(self.puzzle, bytes).to_string()
    }
}

/// Outside cargo-fuzz, a target is a program that runs the files named on its command line.
pub fn run_files(body: impl Fn(&[u8])) -> std::io::Result<()> {
    for path in std::env::args_os().skip(1) {
        eprintln!("Running {path:?}");
        body(&std::fs::read(path)?);
    }
    Ok(())
}

/// The libFuzzer target for a puzzle's solvers.
#[macro_export]
macro_rules! solver_target {
    ($puzzle:expr) => {
        #[cfg(fuzzing)]
        maze_harness::fuzz_target!($crate::target::SolverTarget::new($puzzle));

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            use maze_harness::store::fuzzing::FuzzTarget;
            let target = $crate::target::SolverTarget::new($puzzle);
            $crate::target::run_files(|bytes| target.fuzz(bytes))
        }
    };
}
