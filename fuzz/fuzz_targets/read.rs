//! No bytes make a reader panic or hoard memory, and what it accepts is solved as the oracle does.
#![cfg_attr(fuzzing, no_main)]

use maze_fuzz::{Target, read_and_drop, reading_allowance, target::Fuzzer};

thread_local!(static FUZZER: Fuzzer = Fuzzer::new(Target::Read));

/// The counter installs a global allocator, which is why it is here and not in the library.
fn read(bytes: &[u8]) {
    FUZZER.with(|fuzzer| fuzzer.note_input(bytes));
    let peak = allocation_counter::measure(|| read_and_drop(bytes)).bytes_max;
    assert!(
        peak <= reading_allowance(bytes),
        "reading took {peak} bytes:\n{}",
        bytes.escape_ascii()
    );
    FUZZER.with(|fuzzer| fuzzer.fuzz(bytes));
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(init: FUZZER.with(|_| ()), |bytes: &[u8]| read(bytes));

// With a mutator, libFuzzer also drops its slow growth of inputs. With that on, minutes pass before
// an input has the bytes for a whole maze.
#[cfg(fuzzing)]
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let file = seed.is_multiple_of(16).then(|| maze_fuzz::any_file(seed));
    let mut size = size;
    if let Some(file) = file.filter(|file| file.len() <= most) {
        size = file.len();
        data[..size].copy_from_slice(file.as_bytes());
    }
    libfuzzer_sys::fuzzer_mutate(data, size, most)
});

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    maze_fuzz::target::run_files(read)
}
