//! The bodies of the fuzz targets. They are ordinary functions, so they are linted, and
//! `cargo test` replays the corpus through them.

use maze_harness::Puzzle;
use maze_harness::checks::{Checker, Tally, read_and_drop, reading_allowance};
use maze_harness::corpus::{Entry, Target};
use maze_harness::experiment::Experiment;
use std::{cell::RefCell, sync::OnceLock};

static CHECKER: OnceLock<Checker> = OnceLock::new();

/// Reads the environment before the first input, so that a bad setting leaves no artifact.
pub fn start(target: Target) {
    let mistake = std::env::var(Checker::MISTAKE_VARIABLE).ok().map(|name| {
        let Some((_, mistake)) =
            Puzzle::with_mistake(&name).filter(|found| target.reaches(found.1))
        else {
            // A panic would pass for the mistake being caught.
            eprintln!("{} has no mistake {name:?}; `maze mistakes` lists the names", target.name());
            std::process::exit(2);
        };
        mistake
    });
    CHECKER.get_or_init(|| Checker { mistake, ..Checker::FUZZ });
}

/// Panics, showing the maze, if any check fails.
pub fn solve(experiment: Experiment) {
    check(&Entry::Mazes(experiment));
}

/// Gives `bytes` to every reader, and panics if one takes too much memory or any check fails.
pub fn read(bytes: &[u8]) {
    let peak = allocation_counter::measure(|| read_and_drop(bytes)).bytes_max;
    assert!(
        peak <= reading_allowance(bytes),
        "reading took {peak} bytes:\n{}",
        bytes.escape_ascii()
    );
    check(&Entry::Bytes(bytes.into()));
}

fn check(entry: &Entry) {
    match entry.check(CHECKER.get().unwrap_or(&Checker::FUZZ)) {
        Ok(tally) => TOTAL.with_borrow_mut(|total| total.add(&tally)),
        Err(finding) => panic!("{finding}\n`cargo maze corpus review fuzz/artifacts` says more."),
    }
}

/// What has been checked so far. It is printed each time that it has doubled, and at the end.
#[derive(Default)]
struct Total(Tally);

thread_local!(static TOTAL: RefCell<Total> = RefCell::default());

impl Total {
    fn add(&mut self, tally: &Tally) {
        let magnitude = |tally: &Tally| (tally.mazes() >> 16).checked_ilog2();
        let before = magnitude(&self.0);
        self.0 += tally;
        if magnitude(&self.0) > before {
            self.print();
        }
    }

    fn print(&self) {
        if CHECKER.get().is_some() {
            eprint!("{}\n{}", self.0, self.0.table());
        }
    }
}

impl Drop for Total {
    fn drop(&mut self) {
        self.print();
    }
}

/// Outside cargo-fuzz, a target is a program that runs the files named on its command line.
pub fn run_files(target: Target, body: impl Fn(&[u8])) -> std::io::Result<()> {
    start(target);
    std::env::args_os().skip(1).try_for_each(|path| std::fs::read(path).map(|bytes| body(&bytes)))
}

/// The libFuzzer target for a puzzle's solvers.
#[macro_export]
macro_rules! solver_target {
    ($puzzle:expr) => {
        use maze_harness::corpus::Target;

        #[cfg(fuzzing)]
        maze_harness::grid_target!($puzzle, $crate::start(Target::Solve($puzzle)), $crate::solve);

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            let decode = maze_harness::fuzzing::decode;
            $crate::run_files(Target::Solve($puzzle), |bytes| $crate::solve(decode($puzzle, bytes)))
        }
    };
}
