//! What every fuzz target does round its comparison. It is ordinary code, so it is linted, and
//! `cargo test` replays the corpus through it.

use crate::patience::Patience;
use crate::run::instance::SUPERVISOR_VARIABLE;
use crate::run::progress::WorkerProgress;
use crate::run::supervisor;
use crate::worker::Supervision;
use crate::{Checker, FuzzFinding, Tally, Target};
use maze_diff::fuzz::{FuzzTarget, Mutator};
use maze_diff::store::files;
use maze_diff::{Deadline, Domain};
use maze_puzzles::Puzzle;
use std::cell::{Cell, RefCell};
use std::{env, fmt::Display, process, time::Duration};

/// An input is called slow at ten seconds.
const SHRINKING_TIME: Duration = Duration::from_secs(3);
const PROGRESS_PERIOD: Duration = Duration::from_millis(200);

type Compare<Input> = fn(&Checker, &Input) -> Result<Tally, FuzzFinding>;

/// One fuzzer's inputs and comparison, and what they have covered so far.
pub struct Fuzzer<D: Domain> {
    domain: D,
    checker: Checker,
    patience: Patience,
    compare: Compare<D::Input>,
    pub progress: RefCell<WorkerProgress>,
    /// Under `fuzz/run`.
    supervision: Option<Supervision>,
    next_note: Cell<Deadline<'static>>,
}

impl Fuzzer<crate::TunedMazes> {
    pub fn of_solver(puzzle: &'static Puzzle, comparison: crate::Comparison) -> Self {
        let checker = Checker { comparison, ..Checker::FUZZ };
        Self::new(crate::TunedMazes::of(puzzle), checker, |checker, input| {
            checker.check(input).map_err(FuzzFinding::Mazes)
        })
    }
}

impl<D: Domain> Fuzzer<D> {
    /// The environment may name a deliberately wrong solver to test too, to rehearse a finding. If it
    /// makes this process the supervisor of others, this never returns.
    pub fn new(domain: D, checker: Checker, compare: Compare<D::Input>) -> Self {
        let name = domain.name();
        let target = Target::named(name).expect("each target has a name");
        let planted = |planted: String| match Puzzle::with_mistake(&planted) {
            Some((_, mistake)) if target.reaches(mistake) => mistake,
            _ => refuse(format!(
                "{name} has no mistake {planted:?}; `maze mistakes` lists the names"
            )),
        };
        let mistake = env::var(Checker::MISTAKE_VARIABLE).ok().map(planted);
        if env::var_os(SUPERVISOR_VARIABLE).is_some() {
            let status = supervisor::supervise(target, mistake.map(|mistake| mistake.name));
            process::exit(status.unwrap_or_else(|error| refuse(error)));
        }
        Self {
            domain,
            checker: Checker { mistake, ..checker },
            patience: Patience::from_environment(),
            compare,
            progress: RefCell::default(),
            supervision: Supervision::begin().unwrap_or_else(|error| refuse(error)),
            next_note: Cell::new(Deadline::after(Duration::ZERO)),
        }
    }

    fn note_input(&self, bytes: &[u8]) {
        if let Some(Supervision { watchdog, timeout, .. }) = &self.supervision
            && let Some((last, time)) = watchdog.set(Some(bytes.into()))
            && time > *timeout / 2
        {
            self.progress.borrow_mut().slow_inputs.push(last);
        }
    }

    fn note_finding(&self, finding: &FuzzFinding) {
        self.progress.borrow_mut().finding = Some(finding.to_string());
        self.note_progress();
    }

    fn note_progress(&self) {
        self.next_note.set(Deadline::after(PROGRESS_PERIOD));
        if let Some(supervision) = &self.supervision {
            supervision.note(&*self.progress.borrow());
        }
    }
}

/// A panic would pass for a finding.
fn refuse(problem: impl Display) -> ! {
    eprintln!("error: {problem}");
    process::exit(2)
}

impl<D: Domain + Copy> FuzzTarget for Fuzzer<D> {
    /// The panic has the shrunk and explained finding. libFuzzer then saves the input as it was.
    fn fuzz(&self, bytes: &[u8]) {
        self.note_input(bytes);
        // Review would refuse a damaged entry, so it must never be a finding.
        let Ok(input) = self.domain.decode(bytes) else { return };
        match self.patience.check(self.checker, |checker| (self.compare)(checker, &input)) {
            Ok(tally) => {
                let mut progress = self.progress.borrow_mut();
                progress.inputs += 1;
                progress.tally += &tally;
            }
            Err((mut finding, checker)) => {
                // Ctrl-C may come while it is being shrunk.
                self.note_finding(&finding);
                finding.shrink(&checker, Deadline::after(SHRINKING_TIME));
                self.note_finding(&finding);
                panic!("{finding}\n`cargo maze corpus add`, with the artifact's path, keeps it.");
            }
        }
        if self.next_note.get().has_passed() {
            self.note_progress();
        }
    }

    fn mutator(&self) -> Box<dyn Mutator + '_> {
        Box::new(self.domain)
    }
}

impl<D: Domain> Drop for Fuzzer<D> {
    fn drop(&mut self) {
        self.note_progress();
        eprintln!("{}", self.progress.borrow().tally);
    }
}

/// Runs the files and folders named on the command line, and passes over libFuzzer's options.
pub fn run_files(target: impl FuzzTarget) -> std::io::Result<()> {
    let paths = env::args_os().skip(1).filter(|it| !it.as_encoded_bytes().starts_with(b"-"));
    for path in paths.flat_map(|path| files(path.as_ref())) {
        eprintln!("Running {path:?}");
        target.fuzz(&std::fs::read(path)?);
    }
    Ok(())
}

/// A libFuzzer target under cargo-fuzz, and otherwise a program that [runs files](run_files).
#[macro_export]
macro_rules! target {
    ($fuzzer:expr) => {
        #[cfg(fuzzing)]
        maze_diff::fuzz_target!($fuzzer);

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            $crate::target::run_files($fuzzer)
        }
    };
}
