//! What joins the grid mutator to libFuzzer.

use crate::experiment::{self, Experiment, choose};
use crate::{Puzzle, corpus::Target};

/// The experiment that `bytes` spell out, or else the one that `arbitrary` makes of them.
pub fn decode(puzzle: &'static Puzzle, bytes: &[u8]) -> Experiment {
    Experiment::parse(puzzle, bytes)
        .and_then(Result::ok)
        .unwrap_or_else(|| Target::raw(puzzle, bytes))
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

/// A libFuzzer target that gives each [`Experiment`] to `check`, with the grid mutator.
#[doc(hidden)]
#[macro_export]
macro_rules! grid_target {
    ($puzzle:expr, $init:expr, $check:expr) => {
        const _: () = {
            use libfuzzer_sys::arbitrary::{Arbitrary, Result, Unstructured};

            struct Input($crate::experiment::Experiment);

            impl Arbitrary<'_> for Input {
                fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
                    Ok(Self($crate::fuzzing::decode($puzzle, bytes.bytes(bytes.len())?)))
                }
            }

            // What `cargo fuzz fmt` shows.
            impl std::fmt::Debug for Input {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    std::fmt::Display::fmt(&self.0, f)
                }
            }

    libfuzzer_sys::fuzz_target!(init: $init, |input: Input| $check(input.0));
            libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
                $crate::fuzzing::mutate($puzzle, data, size, most, seed)
            });
            libfuzzer_sys::fuzz_crossover!(|one: &[u8],
                                            other: &[u8],
                                            out: &mut [u8],
                                            seed: u32| {
                $crate::fuzzing::cross($puzzle, [one, other], out, seed)
            });
        };
    };
}

/// A cargo-fuzz target for a [`Harness`](crate::Harness), with a mutator that edits grids. The crate
/// that it stands in must depend on `libfuzzer-sys`, as `cargo fuzz init` arranges.
///
/// ```text
/// #![no_main]
/// maze_harness::fuzz_target!(maze_harness::Harness::escape(my_crate::solve).max_side(12));
/// ```
///
/// Each maze is cut down to the harness's limits. A finding is printed as the harness's test prints
/// it, and its artifact can go into the folder of regressions as it is.
#[macro_export]
macro_rules! fuzz_target {
    ($harness:expr) => {
        std::thread_local!(static MAZE_HARNESS: $crate::Harness<'static> = $harness);
        $crate::grid_target!(MAZE_HARNESS.with($crate::Harness::puzzle), (), |entry| {
            MAZE_HARNESS.with(|harness| harness.fuzz(entry))
        });
    };
}
