//! No bytes make a reader panic or hoard memory, and what it accepts is solved as the oracle does.
#![cfg_attr(fuzzing, no_main)]

use maze_harness::corpus::Target;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(init: maze_fuzz::start(Target::Read), |bytes: &[u8]| maze_fuzz::read(bytes));

// This only hands back to libFuzzer, which then drops its slow growth of inputs. With that on,
// minutes pass before an input has the bytes for a whole maze.
#[cfg(fuzzing)]
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, _seed: u32| {
    libfuzzer_sys::fuzzer_mutate(data, size, most)
});

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    maze_fuzz::run_files(Target::Read, maze_fuzz::read)
}
