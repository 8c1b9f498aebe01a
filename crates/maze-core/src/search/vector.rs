//! Vector loads that are safe at the end of a slice.

use fearless_simd::{prelude::*, u8x64};

/// The `N` bytes at `at`, with `filler` in place of those past the end.
#[inline(always)]
pub fn window<const N: usize>(bytes: &[u8], at: usize, filler: u8) -> [u8; N] {
    #[cold]
    fn padded<const N: usize>(bytes: &[u8], at: usize, filler: u8) -> [u8; N] {
        let (mut window, rest) = ([filler; N], bytes.get(at..).unwrap_or_default());
        window[..rest.len()].copy_from_slice(rest);
        window
    }
    match bytes.get(at..at + N).and_then(<[u8]>::first_chunk) {
        Some(&window) => window,
        None => padded(bytes, at, filler),
    }
}

/// The 64 bytes at `at`, with zeros past the end.
#[inline(always)]
pub fn load<S: Simd>(simd: S, bytes: &[u8], at: usize) -> u8x64<S> {
    window::<64>(bytes, at, 0).simd_into(simd)
}
