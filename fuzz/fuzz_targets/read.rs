//! No bytes make a reader panic or hoard memory, and what it accepts is solved as the oracle does.
#![cfg_attr(fuzzing, no_main)]

use maze_fuzz::corpus::{FuzzInput, Target};
use maze_fuzz::{read_and_drop, reading_allowance, target::Fuzzer};

thread_local!(static FUZZER: Fuzzer = Fuzzer::new(Target::Read));

/// The counter installs a global allocator, which is why it is here and not in the library.
fn read(bytes: &[u8]) {
    let peak = allocation_counter::measure(|| read_and_drop(bytes)).bytes_max;
    assert!(
        peak <= reading_allowance(bytes),
        "reading took {peak} bytes:\n{}",
        bytes.escape_ascii()
    );
    FUZZER.with(|fuzzer| fuzzer.check(&FuzzInput::Bytes(bytes.into())));
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(init: FUZZER.with(|_| ()), |bytes: &[u8]| read(bytes));

// This only hands back to libFuzzer, which then drops its slow growth of inputs. With that on,
// minutes pass before an input has the bytes for a whole maze.
#[cfg(fuzzing)]
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, _seed: u32| {
    libfuzzer_sys::fuzzer_mutate(data, size, most)
});

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    maze_fuzz::target::run_files(read)
}
