//! Splits a stream into lines, whatever their ends.

use super::error::{Cause, InputError, Location};
use std::io::{self, Read};
use std::ops::Range;

/// How much of the input's start is kept, to tell which puzzle it belongs to.
pub const HEAD: usize = 4096;
const FIRST_READ: usize = 4096;
const LARGEST_READ: usize = 1 << 16;
const CTRL_Z: u8 = 0x1a;

#[derive(Default)]
pub struct Lines {
    /// Text, of which `unread` is still to be split.
    buffer: Vec<u8>,
    unread: Range<usize>,
    exhausted: bool,
    line: Range<usize>,
    /// The current line's number, from 1. At the end it is one past the last line.
    pub number: u64,
    pub ends_in_lf: bool,
    pub ends_in_ctrl_z: bool,
    pub head: Vec<u8>,
}

impl Lines {
    pub fn text(&self) -> &[u8] {
        &self.buffer[self.line.clone()]
    }

    /// What has been read from the source beyond the current line.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// Passes over whole lines of [`buffered`](Self::buffered) text.
    pub fn skip(&mut self, lines: usize, length: usize) {
        self.unread.start += lines * length;
        self.number += lines as u64;
    }

    /// Moves to the next line, if there is one. It may have up to `longest` bytes.
    pub fn advance(&mut self, source: &mut dyn Read, longest: usize) -> Result<bool, InputError> {
        self.number += 1;
        self.line = 0..0;
        let mut searched = 0;
        let (length, ending) = loop {
            let text = self.buffered();
            let found = memchr::memchr2(b'\n', b'\r', &text[searched..]).map(|at| searched + at);
            searched = found.unwrap_or(text.len());
            match &text[searched..] {
                // No text starts with a NUL, so `/dev/zero` needn't fill the memory first.
                _ if searched > longest || searched > LARGEST_READ && text[0] == 0 => {
                    return Err(
                        Location::new(self.number, &text[..80], 0).error(Cause::LineTooLong)
                    );
                }
                [] | [b'\r'] if !self.exhausted => {
                    let filled = self.fill(source);
                    filled.map_err(|cause| Location::new(self.number, b"", 0).error(cause))?;
                }
                [] if text.last() == Some(&CTRL_Z) => break (searched - 1, 1),
                [] => break (searched, 0),
                [b'\r', b'\n', ..] => break (searched, 2),
                _ => break (searched, 1),
            }
        };
        let after = self.buffered().get(length).copied();
        self.ends_in_lf = after == Some(b'\n');
        self.ends_in_ctrl_z = after == Some(CTRL_Z);
        self.line = self.unread.start..self.unread.start + length;
        self.unread.start += length + ending;
        let is_ended = matches!(after, Some(b'\n' | b'\r'));
        Ok(length > 0 || is_ended)
    }

    /// Appends text to the buffer, unless the source has no more.
    fn fill(&mut self, source: &mut dyn Read) -> Result<(), Cause> {
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
        }
        let kept = self.unread.len();
        // Growing by steps spares a small input the page faults of a large buffer.
        let room = (4 * self.buffer.len()).clamp(FIRST_READ, LARGEST_READ);
        if self.buffer.len() < kept + room / 2 {
            self.buffer.try_reserve(kept + room - self.buffer.len()).or(Err(Cause::OutOfMemory))?;
            self.buffer.resize(kept + room, 0);
        }
        self.unread = 0..kept + read_some(source, &mut self.buffer[kept..]).map_err(Cause::Io)?;
        let fresh = &self.buffer[kept..self.unread.end];
        self.exhausted = fresh.is_empty();
        self.head.extend_from_slice(&fresh[..fresh.len().min(HEAD - self.head.len())]);
        // The decoder hands over its first three bytes on their own, which say nothing of the puzzle.
        if self.head.len() > 3 || self.exhausted { Ok(()) } else { self.fill(source) }
    }
}

fn read_some(source: &mut dyn Read, into: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(into) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// The length of the space, tab or no-break space that starts `text`, or 0.
pub fn leading_space(text: &[u8]) -> usize {
    match text {
        [b' ' | b'\t', ..] => 1,
        [0xc2, 0xa0, ..] => 2,
        _ => 0,
    }
}

/// The part of `text` between its leading and its trailing spaces.
pub fn trimmed(text: &[u8]) -> Range<usize> {
    let mut start = 0;
    while let space @ 1.. = leading_space(&text[start..]) {
        start += space;
    }
    let mut rest = &text[start..];
    while let [before @ .., b' ' | b'\t'] | [before @ .., 0xc2, 0xa0] = rest {
        rest = before;
    }
    start..start + rest.len()
}

/// The words of a trimmed line, each with its offset.
pub fn words(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + trimmed(&text[at..]).start;
        at = (start..text.len()).find(|&i| leading_space(&text[i..]) > 0).unwrap_or(text.len());
        (start < at).then(|| (start, &text[start..at]))
    })
}
