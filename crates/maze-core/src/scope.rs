//! The inputs that each judge may send. Strict reading and the generators both go by these.
//! This module is outside the compatibility promise.

#![allow(missing_docs, reason = "the names are those of the problems")]

/// The most that a file may have. Pairs are the least and the most.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub mazes: usize,
    pub sides: (usize, usize),
    pub letters: usize,
    pub breaks: (u64, u64),
}

pub const BAEKJOON_9328: Scope = Scope { mazes: 100, sides: (2, 100), letters: 26, breaks: (0, 0) };
pub const BAEKJOON_1194: Scope = Scope { mazes: 1, sides: (1, 50), letters: 6, breaks: (0, 0) };
pub const BAEKJOON_14442: Scope = Scope { mazes: 1, sides: (1, 1000), letters: 0, breaks: (1, 10) };
pub const BAEKJOON_2206: Scope = Scope { breaks: (1, 1), ..BAEKJOON_14442 };
pub const LEETCODE_864: Scope = Scope { sides: (1, 30), ..BAEKJOON_1194 };
pub const LEETCODE_1293: Scope = Scope { sides: (1, 40), breaks: (1, 40 * 40), ..BAEKJOON_14442 };
pub const ADVENT_OF_CODE: Scope = Scope { mazes: 1, sides: (81, 81), letters: 26, breaks: (0, 0) };

impl Scope {
    /// No judge's: past the first tile and word seams, with all letters and any breaks from none.
    pub const WIDE: Self = Self { mazes: 1, sides: (1, 100), letters: 26, breaks: (0, 10) };

    #[must_use]
    pub fn up_to(self, side: usize) -> Self {
        Self { sides: (self.sides.0, side.min(self.sides.1)), ..self }
    }
}
