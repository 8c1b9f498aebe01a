//! Which cells a puzzle has, and which lines could be its rows.

use crate::simd::load;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

#[derive(Clone, Copy)]
pub struct TextLegend {
    pub wall: u8,
    /// The cells, other than letters, that may occur any number of times. Repeats fill it up.
    pub plain: [u8; 3],
    pub letters: bool,
    /// The cell that marks a start, and how many there may be. There must be one.
    pub starts: Option<(u8, usize)>,
    pub open_corners: bool,
}

impl TextLegend {
    pub const fn with_letters(wall: u8, plain: [u8; 3], starts: Option<(u8, usize)>) -> Self {
        Self { wall, plain, letters: true, starts, open_corners: false }
    }

    pub fn has(&self, cell: u8) -> bool {
        self.plain.contains(&cell)
            || self.letters && cell.is_ascii_alphabetic()
            || self.starts.is_some_and(|(start, _)| cell == start)
    }

    /// Whether `text` has the shape of a row with a space between every two cells.
    pub fn is_spaced(&self, text: &[u8]) -> bool {
        self.letters && text.len() > 2 && text.chunks(2).all(is_cell_then_space)
    }

    /// The number of cells in `text`, if it could be a row.
    pub fn row_width(&self, text: &[u8]) -> Option<usize> {
        if self.is_spaced(text) {
            let mut cells = text.iter().step_by(2);
            return cells.all(|&cell| self.has(cell)).then_some(text.len().div_ceil(2));
        }
        text.iter().all(|&cell| self.has(cell)).then_some(text.len())
    }

    /// Whether most of `text` is cells, with no space among them or with one between every two.
    pub fn resembles_row(&self, text: &[u8]) -> bool {
        let cells = text.iter().filter(|&&cell| self.has(cell)).count();
        if self.is_spaced(text) {
            return 4 * cells > text.len();
        }
        let characters = text.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        2 * cells >= characters && !text.contains(&b' ') && !text.ends_with(b":")
    }

    pub(super) fn expected(&self) -> &'static str {
        match (self.letters, self.starts) {
            (false, _) => "0 or 1",
            (true, None) => "one of . * $ or a letter",
            (true, Some((b'0', _))) => "one of . # 0 1 or a letter",
            (true, Some(_)) => "one of . # @ or a letter",
        }
    }

    /// Counts the bytes of `text` that are cells, and those that are starts.
    pub(super) fn census(&self, level: Level, text: &[u8]) -> (usize, usize) {
        dispatch!(level, simd => self.count(simd, text))
    }

    #[inline(always)]
    fn count<S: Simd>(&self, simd: S, text: &[u8]) -> (usize, usize) {
        let (whole, rest) = text.as_chunks::<64>();
        // The last 64 bytes load without a copy. Those of them that were counted are shifted out.
        let last = load(simd, text, text.len().saturating_sub(64));
        let counted = if whole.is_empty() { 0 } else { 64 - rest.len() as u32 };
        let [mut cells, mut starts] =
            self.classify(last).map(|bits| bits.unbounded_shr(counted).count_ones() as usize);
        for &bytes in whole {
            let [are_cells, are_starts] = self.classify(bytes.simd_into(simd));
            cells += are_cells.count_ones() as usize;
            starts += are_starts.count_ones() as usize;
        }
        (cells + starts, starts)
    }

    #[inline(always)]
    fn classify<S: Simd>(&self, bytes: u8x64<S>) -> [u64; 2] {
        let [a, b, c] = self.plain;
        let is_letter = ((bytes | 0x20) - b'a').simd_lt(if self.letters { 26 } else { 0 });
        let is_plain = bytes.simd_eq(a) | bytes.simd_eq(b) | bytes.simd_eq(c);
        let starts = match self.starts {
            Some((start, _)) => bytes.simd_eq(start).to_bitmask(),
            None => 0,
        };
        [(is_letter | is_plain).to_bitmask(), starts]
    }
}

fn is_cell_then_space(pair: &[u8]) -> bool {
    pair[0] != b' ' && pair.get(1).is_none_or(|&gap| gap == b' ')
}
