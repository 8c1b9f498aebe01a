//! The bodies of the fuzz targets. They are ordinary functions, so they are linted, and
//! `cargo test` replays the corpus through them.

use maze_harness::Puzzle;
use maze_harness::checks::{Checker, Tally, read_and_drop, reading_allowance};
use maze_harness::corpus::{Entry, Target};
use maze_harness::experiment::{self, Experiment, choose};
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

/// The experiment that `bytes` spell out, or else the one that `arbitrary` makes of them.
pub fn decode(puzzle: &'static Puzzle, bytes: &[u8]) -> Experiment {
    Experiment::parse(puzzle, bytes)
        .and_then(Result::ok)
        .unwrap_or_else(|| Target::raw(puzzle, bytes))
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

/// Edits the entry in `data[..size]`, and returns its new size: 0 if none would fit `most`.
pub fn mutate(
    puzzle: &'static Puzzle,
    data: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
) -> usize {
    let mut entry = decode(puzzle, &data[..size]);
    write(choose(seed.into(), |choices| experiment::mutate(&mut entry, most, choices)), data)
}

/// Writes a child of two entries into `out`, and returns its size.
pub fn cross(puzzle: &'static Puzzle, parents: [&[u8]; 2], out: &mut [u8], seed: u32) -> usize {
    let [mut one, other] = parents.map(|bytes| decode(puzzle, bytes));
    write(
        choose(seed.into(), |choices| experiment::cross(&mut one, &other, out.len(), choices)),
        out,
    )
}

fn write(text: Option<String>, out: &mut [u8]) -> usize {
    let text = text.unwrap_or_default();
    out[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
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
        const _: () = {
            use libfuzzer_sys::arbitrary::{Arbitrary, Result, Unstructured};

            struct Input(maze_harness::experiment::Experiment);

            impl Arbitrary<'_> for Input {
                fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
                    Ok(Self($crate::decode($puzzle, bytes.bytes(bytes.len())?)))
                }
            }

            // What `cargo fuzz fmt` shows.
            impl std::fmt::Debug for Input {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    std::fmt::Display::fmt(&self.0, f)
                }
            }

            libfuzzer_sys::fuzz_target!(init: $crate::start(Target::Solve($puzzle)), |input: Input| $crate::solve(input.0));
            libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
                $crate::mutate($puzzle, data, size, most, seed)
            });
            libfuzzer_sys::fuzz_crossover!(|one: &[u8], other: &[u8], out: &mut [u8], seed: u32| {
                $crate::cross($puzzle, [one, other], out, seed)
            });
        };

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            $crate::run_files(Target::Solve($puzzle), |bytes| $crate::solve($crate::decode($puzzle, bytes)))
        }
    };
}
