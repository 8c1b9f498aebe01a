//! The bodies of the fuzz targets. They are ordinary functions, so they are linted, and `cargo test`
//! replays the corpus through them.

use crate::run::journal::{self, Journal, WorkerProgress};
use crate::run::supervisor;
use crate::run::worker::{SUPERVISOR_VARIABLE, end_with_supervisor};
use crate::{Checker, Log, MazeInput, Target, report};
use arbitrary::{Result, Unstructured};
use maze_diff::grid::Spec;
use maze_diff::store::{Entry, files, fuzzing::FuzzTarget};
use maze_diff::{Deadline, Finding};
use maze_puzzles::Puzzle;
use std::cell::{Cell, RefCell};
use std::{env, process, time::Duration};

/// An input is called slow at ten seconds.
const SHRINKING_TIME: Duration = Duration::from_secs(3);
const PROGRESS_PERIOD: Duration = Duration::from_millis(200);

/// One fuzzer's checks, and what they have covered so far.
pub struct Fuzzer {
    target: Target,
    checker: Checker,
    pub progress: RefCell<WorkerProgress>,
    /// Under `fuzz/run`.
    journal: Option<Journal>,
    next_note: Cell<Deadline<'static>>,
}

impl Fuzzer {
    /// The environment may name a deliberately wrong solver to test too, to rehearse a finding. If it
    /// makes this process the supervisor of others, this never returns.
    pub fn new(target: Target) -> Self {
        // A panic would pass for a finding.
        let refuse = |problem: &dyn std::fmt::Display| -> ! {
            eprintln!("error: {problem}");
            process::exit(2)
        };
        let planted = |name: String| match Puzzle::with_mistake(&name) {
            Some((_, mistake)) if target.reaches(mistake) => mistake,
            _ => {
                let target = target.name();
                refuse(&format!(
                    "{target} has no mistake {name:?}; `maze mistakes` lists the names"
                ))
            }
        };
        let mistake = env::var(Checker::MISTAKE_VARIABLE).ok().map(planted);
        if env::var_os(SUPERVISOR_VARIABLE).is_some() {
            let status = supervisor::supervise(target, mistake.map(|mistake| mistake.name));
            process::exit(status.unwrap_or_else(|error| refuse(&error)));
        }
        let journal = env::var_os(journal::FOLDER_VARIABLE).map(|folder| {
            end_with_supervisor(folder.clone().into());
            Journal::create(folder.into())
        });
        Self {
            target,
            checker: Checker { mistake, ..Checker::FUZZ },
            progress: RefCell::default(),
            journal: journal.transpose().unwrap_or_else(|error| refuse(&error)),
            next_note: Cell::new(Deadline::after(Duration::ZERO)),
        }
    }

    /// Panics with the shrunk and explained finding, if any check fails. libFuzzer then saves the
    /// input as it was.
    pub fn fuzz(&self, bytes: &[u8]) {
        // Review would refuse a damaged entry, so it must never be a finding.
        let Ok(input) = self.target.decode(bytes) else { return };
        // This runs an `Examination` of each maze.
        match input.check(&self.checker) {
            Ok(tally) => {
                let mut progress = self.progress.borrow_mut();
                progress.inputs += 1;
                progress.tally += &tally;
            }
            Err(mut finding) => {
                // Ctrl-C may come while it is being shrunk.
                self.note_finding(&finding);
                // `Finding::shrink` and `Finding::explain`, with that examination as their `Check`.
                input.shrink(&self.checker, &mut finding, Deadline::after(SHRINKING_TIME));
                self.note_finding(&finding);
                panic!(
                    "{}\n`cargo maze corpus add`, with the artifact's path, keeps it.",
                    report(&finding)
                );
            }
        }
        if self.next_note.get().has_passed() {
            self.note_progress();
        }
    }

    /// Due before any work on an input, which may end the process.
    pub fn note_input(&self, bytes: &[u8]) {
        if let Some(journal) = &self.journal {
            journal.note_input(bytes).expect("the temporary folder has room");
        }
    }

    fn note_finding(&self, finding: &Finding<Log>) {
        self.progress.borrow_mut().finding = Some(report(finding));
        self.note_progress();
    }

    fn note_progress(&self) {
        self.next_note.set(Deadline::after(PROGRESS_PERIOD));
        if let Some(journal) = &self.journal {
            journal.note_progress(&self.progress.borrow()).expect("the temporary folder has room");
        }
    }
}

impl Drop for Fuzzer {
    fn drop(&mut self) {
        self.note_progress();
        eprintln!("{}", self.progress.borrow().tally);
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
        self.fuzzer.note_input(bytes);
        self.fuzzer.fuzz(bytes);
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
        match MazeInput::decode(self.puzzle, bytes) {
            Ok(input) => input.to_string(),
            Err(bad) => format!("a damaged entry, which is passed over: {bad}"),
        }
    }
}

/// Outside cargo-fuzz, a target is a program that runs the files and folders named on its command line,
/// and passes over libFuzzer's options.
pub fn run_files(body: impl Fn(&[u8])) -> std::io::Result<()> {
    let paths = env::args_os().skip(1).filter(|it| !it.as_encoded_bytes().starts_with(b"-"));
    for path in paths.flat_map(|path| files(path.as_ref())) {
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
        maze_diff::fuzz_target!($crate::target::SolverTarget::new($puzzle));

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            use maze_diff::store::fuzzing::FuzzTarget;
            let target = $crate::target::SolverTarget::new($puzzle);
            $crate::target::run_files(|bytes| target.fuzz(bytes))
        }
    };
}
