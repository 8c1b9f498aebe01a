//! The bodies of the fuzz targets. They are ordinary functions, so they are linted, and
//! `cargo test` replays the corpus through them.

use maze_core::{Rules, tuning::Tuning};
use maze_harness::checks::Checker;
use maze_harness::corpus::Target;
use maze_harness::{PUZZLES, Puzzle};
use std::sync::LazyLock;

static CHECKER: LazyLock<Checker> = LazyLock::new(|| {
    let mistake = std::env::var(Checker::MISTAKE_VARIABLE).ok().map(|name| {
        let Some((_, mistake)) = Puzzle::with_mistake(&name) else {
            // A panic would pass for the mistake being caught.
            eprintln!("there is no mistake {name:?}; `maze mistakes` lists the names");
            std::process::exit(2);
        };
        mistake
    });
    // Instrumented, an oracle that runs up to the usual cap would take most of the time.
    Checker { mistake, oracle_states: 4000, ..Checker::THOROUGH }
});

/// Decodes mazes from `bytes` with `arbitrary`, and panics, showing them, if any check fails.
pub fn solve(puzzle: &'static Puzzle, bytes: &[u8]) {
    check(Target::Solve(puzzle), bytes);
}

/// Gives `bytes` to every reader, and panics if one takes too much memory or any check fails.
pub fn read(bytes: &[u8]) {
    check(Target::Read, bytes);
    for puzzle in PUZZLES {
        let read_all =
            || (puzzle.read)(Box::new(bytes), Rules::Lenient, Tuning::default()).for_each(drop);
        let peak = allocation_counter::measure(read_all).bytes_max;
        let bound = (256 << 10) + 16 * bytes.len() as u64;
        assert!(
            peak <= bound,
            "{} took {peak} bytes to read:\n{}",
            puzzle.name,
            bytes.escape_ascii()
        );
    }
}

fn check(target: Target, bytes: &[u8]) {
    if let Err(finding) = target.decode(bytes).check(&CHECKER) {
        panic!("{finding}");
    }
}

/// A libFuzzer target under cargo-fuzz. In any other build, a program that runs the files named on
/// its command line.
#[macro_export]
macro_rules! target {
    (|$bytes:ident| $body:expr) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(init: $crate::start(), |$bytes: &[u8]| $body);

        // This only hands back to libFuzzer, which then drops its slow growth of inputs. With that
        // on, minutes pass before an input has the bytes to describe a whole maze.
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, _seed: u32| {
            libfuzzer_sys::fuzzer_mutate(data, size, most)
        });

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            std::env::args_os().skip(1).try_for_each(|path| {
                let $bytes = &std::fs::read(path)?[..];
                $body;
                Ok(())
            })
        }
    };
}

/// Reads the environment before the first input, so that a bad setting leaves no artifact.
pub fn start() {
    LazyLock::force(&CHECKER);
}
