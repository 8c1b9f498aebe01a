//! Vector loads that are safe at the end of a slice.

use fearless_simd::{prelude::*, u8x64};

/// The 64 bytes at `at`, with zeros past the end.
#[inline(always)]
pub fn load<S: Simd>(simd: S, bytes: &[u8], at: usize) -> u8x64<S> {
    #[cold]
    fn padded(bytes: &[u8], at: usize) -> [u8; 64] {
        let mut window = [0; 64];
        let rest = bytes.get(at..).unwrap_or_default();
        window[..rest.len()].copy_from_slice(rest);
        window
    }
    match bytes.get(at..at + 64).and_then(<[u8]>::first_chunk) {
        Some(&window) => window.simd_into(simd),
        None => padded(bytes, at).simd_into(simd),
    }
}

/// A bit for each of a load's first `count` bytes, or for all of them.
#[inline(always)]
pub fn first(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { !0 }
}
