//! Any bytes, for every puzzle's reader.
#![cfg_attr(fuzzing, no_main)]

use maze_fuzz::target::Fuzzer;
use maze_fuzz::{Checker, FuzzFinding, ReaderBytes, Tally, read_and_drop, reading_allowance};

fn compare(checker: &Checker, bytes: &[u8]) -> Result<Tally, FuzzFinding> {
    // The counter installs a global allocator, which is why it is here and not in the library.
    let peak = allocation_counter::measure(|| read_and_drop(bytes)).bytes_max;
    let allowance = reading_allowance(bytes);
    assert!(peak <= allowance, "reading took {peak} bytes:\n{}", bytes.escape_ascii());

    // No reader panics, and each reads the same at every vector level and however the bytes arrive.
    // What it accepts reads back the same once it is written.
    let accepted = maze_fuzz::read_every_way(bytes)?;

    // The tuned solver agrees with the references on those mazes.
    checker.check_accepted(&accepted)
}

#[cfg(fuzzing)]
const BYTES: ReaderBytes = ReaderBytes { edit: libfuzzer_sys::fuzzer_mutate };
#[cfg(not(fuzzing))]
const BYTES: ReaderBytes = ReaderBytes::UNEDITED;

maze_fuzz::target!(Fuzzer::new(BYTES, Checker::FUZZ, |checker, bytes| compare(checker, bytes)));
