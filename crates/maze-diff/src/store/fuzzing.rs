//! What joins a check of entries, and the grid mutator, to libFuzzer.

use super::Entry;
use crate::grid::Spec;
use crate::grid::mutate::{self, choose};
use arbitrary::{Result, Unstructured};
use std::io::Write;

/// What [`fuzz_target!`](crate::fuzz_target) takes.
pub trait FuzzTarget {
    fn spec(&self) -> &dyn Spec;

    /// Panics with a report if a check fails on the entry that these bytes stand for. A damaged
    /// entry, such as one that was cut short, is passed over.
    fn fuzz(&self, bytes: &[u8]);

    /// Makes a small change, and leaves the entry valid.
    fn mutate(&self, entry: &mut Entry, choices: &mut Unstructured<'_>) -> Result<()> {
        mutate::mutate(self.spec(), &mut entry.cases, choices)?;
        Ok(())
    }

    /// Takes something away, and leaves the entry valid.
    fn trim(&self, entry: &mut Entry, choices: &mut Unstructured<'_>) -> Result<()> {
        mutate::trim(self.spec().legend(), &mut entry.cases, choices)
    }

    /// For `cargo fuzz fmt`.
    fn show(&self, bytes: &[u8]) -> String {
        Entry::decode_any(self.spec(), bytes).text(self.spec())
    }
}

/// Edits the entry in `data[..size]`, and returns its new size, which is at most `most`.
///
/// `cargo fuzz tmin` asks for less than there is. The entry is then only trimmed, so that it stays the
/// maze that it was.
pub fn mutate(
    target: &dyn FuzzTarget,
    data: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
) -> usize {
    let is_minimising = most < size;
    let mut entry = match Entry::decode(target.spec(), &data[..size]) {
        Err(_) if is_minimising => return give_up(&mut data[..most]),
        _ => Entry::decode_any(target.spec(), &data[..size]),
    };
    let new_size = choose(seed.into(), |choices| {
        if is_minimising {
            target.trim(&mut entry, choices)?;
        } else {
            target.mutate(&mut entry, choices)?;
        }
        write(target, entry, &mut data[..most], choices)
    });
    // It hands the old size to the next mutation too, which must not meet the old text's tail.
    data[new_size..size.max(new_size)].fill(b'\n');
    new_size
}

/// Writes a child of two entries into `out`, and returns its size.
pub fn cross(target: &dyn FuzzTarget, parents: [&[u8]; 2], out: &mut [u8], seed: u32) -> usize {
    let [mut child, other] = parents.map(|bytes| Entry::decode_any(target.spec(), bytes));
    choose(seed.into(), |choices| {
        mutate::overlay(target.spec().legend(), &mut child.cases[0], &other.cases[0], choices)?;
        // The law may not suit the new maze.
        child.law = None;
        if choices.arbitrary()? && other.tuning != Entry::EVERY_TUNING {
            child.tuning = other.tuning;
        }
        write(target, child, out, choices)
    })
}

/// Trims the entry until it fits.
fn write(
    target: &dyn FuzzTarget,
    mut entry: Entry,
    out: &mut [u8],
    choices: &mut Unstructured<'_>,
) -> Result<usize> {
    while !choices.is_empty() {
        let text = entry.text(target.spec());
        if let Some(room) = out.get_mut(..text.len()) {
            room.copy_from_slice(text.as_bytes());
            return Ok(text.len());
        }
        target.trim(&mut entry, choices)?;
    }
    Ok(give_up(out))
}

/// Writes a damaged entry, which no target checks. With no output at all, libFuzzer would make one up.
fn give_up(mut out: &mut [u8]) -> usize {
    out.write(b"tuning:").expect("a slice takes what fits")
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
        std::thread_local! {
            static MAZE_TARGET: Box<dyn $crate::store::fuzzing::FuzzTarget> = Box::new($harness);
        }

        const _: () = {
            use libfuzzer_sys::arbitrary::{Arbitrary, Result, Unstructured};
            use $crate::store::fuzzing;

            struct Bytes<'a>(&'a [u8]);

            impl<'a> Arbitrary<'a> for Bytes<'a> {
                fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
                    bytes.bytes(bytes.len()).map(Self)
                }
            }

            impl std::fmt::Debug for Bytes<'_> {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    f.write_str(&MAZE_TARGET.with(|target| target.show(self.0)))
                }
            }

            // The target is made before the first input, so that a bad setting leaves no artifact.
            libfuzzer_sys::fuzz_target!(init: MAZE_TARGET.with(|_| ()), |bytes: Bytes<'_>| {
                MAZE_TARGET.with(|target| target.fuzz(bytes.0))
            });
            libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
                MAZE_TARGET.with(|target| fuzzing::mutate(&**target, data, size, most, seed))
            });
            libfuzzer_sys::fuzz_crossover!(|one: &[u8], two: &[u8], out: &mut [u8], seed: u32| {
                MAZE_TARGET.with(|target| fuzzing::cross(&**target, [one, two], out, seed))
            });
        };
    };
}
