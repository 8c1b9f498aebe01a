//! Joins a domain's mutations to libFuzzer.

use crate::Domain;
use fastrand::Rng;

/// How many steps of the shrinker are tried on an input that is too long.
const MOST_TRIES: usize = 100;

/// What [`fuzz_target!`](crate::fuzz_target) takes.
pub trait FuzzTarget {
    /// Panics with a report if the input that these bytes stand for fails.
    fn fuzz(&self, bytes: &[u8]);

    fn mutator(&self) -> Box<dyn Mutator + '_>;
}

/// A [`Domain`], as libFuzzer calls it.
pub trait Mutator {
    /// Edits the input in `data[..size]`, and returns its new size, which is at most `most`.
    ///
    /// `cargo fuzz tmin` asks for less than there is. The input is then only shrunk.
    fn mutate_bytes(&self, data: &mut [u8], size: usize, most: usize, seed: u32) -> usize;

    /// Writes a child of two inputs into `out`, and returns its size.
    fn cross_bytes(&self, parents: [&[u8]; 2], out: &mut [u8], seed: u32) -> usize;

    /// For `cargo fuzz fmt`.
    fn show(&self, bytes: &[u8]) -> String;
}

impl<D: Domain> Mutator for D {
    fn mutate_bytes(&self, data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
        let rng = &mut Rng::with_seed(seed.into());
        let Some(mut input) = decode_or_generate(self, &data[..size], rng) else {
            return size.min(most);
        };
        if size <= most {
            self.mutate(&mut input, rng);
        }
        let new_size = write(self, input, &mut data[..most], rng);
        // libFuzzer hands the old size to the next mutation too, which must not meet the old text's tail.
        data[new_size..size.max(new_size)].fill(b'\n');
        new_size
    }

    fn cross_bytes(&self, parents: [&[u8]; 2], out: &mut [u8], seed: u32) -> usize {
        let rng = &mut Rng::with_seed(seed.into());
        let parents = parents.map(|bytes| decode_or_generate(self, bytes, rng));
        let [Some(mut child), Some(other)] = parents else { return 0 };
        self.cross(&mut child, &other, rng);
        write(self, child, out, rng)
    }

    fn show(&self, bytes: &[u8]) -> String {
        match self.decode(bytes) {
            Ok(input) => self.text(&input),
            Err(bad) => format!("a damaged entry, which is passed over: {bad}"),
        }
    }
}

fn decode_or_generate<D: Domain>(domain: &D, bytes: &[u8], rng: &mut Rng) -> Option<D::Input> {
    domain.decode(bytes).ok().or_else(|| domain.generate(rng.u64(..)).next())
}

/// Shrinks the input at random until it fits. Failing that it is cut short, as with no output at all
/// libFuzzer would make one up.
fn write<D: Domain>(domain: &D, mut input: D::Input, out: &mut [u8], rng: &mut Rng) -> usize {
    let mut bytes = domain.encode(&input);
    for _ in 0..MOST_TRIES {
        if bytes.len() <= out.len() {
            break;
        }
        let Some(smaller) = any_smaller(domain, &input, rng) else { continue };
        let fewer = domain.encode(&smaller);
        if fewer.len() < bytes.len() {
            input = smaller;
            bytes = fewer;
        }
    }
    let size = bytes.len().min(out.len());
    out[..size].copy_from_slice(&bytes[..size]);
    size
}

fn any_smaller<D: Domain>(domain: &D, input: &D::Input, rng: &mut Rng) -> Option<D::Input> {
    let pass = rng.choice(domain.shrink(input))?;
    pass.candidate(rng.choice(pass.steps())?)
}

/// A cargo-fuzz target, with a mutator that keeps its inputs valid. The crate that it stands in must
/// depend on `libfuzzer-sys`, as `cargo fuzz init` arranges.
#[macro_export]
macro_rules! fuzz_target {
    ($target:expr) => {
        std::thread_local! {
            static MAZE_TARGET: Box<dyn $crate::fuzz::FuzzTarget> = Box::new($target);
        }

        const _: () = {
            use libfuzzer_sys::arbitrary::{Arbitrary, Result, Unstructured};

            struct Bytes<'a>(&'a [u8]);

            impl<'a> Arbitrary<'a> for Bytes<'a> {
                fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
                    bytes.bytes(bytes.len()).map(Self)
                }
            }

            impl std::fmt::Debug for Bytes<'_> {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    f.write_str(&MAZE_TARGET.with(|target| target.mutator().show(self.0)))
                }
            }

            // The target is made before the first input, so that a bad setting leaves no artifact.
            libfuzzer_sys::fuzz_target!(init: MAZE_TARGET.with(|_| ()), |bytes: Bytes<'_>| {
                MAZE_TARGET.with(|target| target.fuzz(bytes.0))
            });
            libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
                MAZE_TARGET.with(|target| target.mutator().mutate_bytes(data, size, most, seed))
            });
            libfuzzer_sys::fuzz_crossover!(|one: &[u8], two: &[u8], out: &mut [u8], seed: u32| {
                MAZE_TARGET.with(|target| target.mutator().cross_bytes([one, two], out, seed))
            });
        };
    };
}
