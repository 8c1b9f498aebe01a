//! The formats with no header: rows alone, or a JSON array of them.

use super::error::{Cause, InputError, Location};
use super::legend::GridBuilder;
use super::lines::{trimmed, words};
use super::parser::Parser;
use crate::{Grid, MAX_CELLS};

const LONGEST_ROW: usize = MAX_CELLS as usize;

/// With no header to mark the start, a title must be beyond doubt: several words, one of them
/// longer than a cell, and none of a map's marks.
fn is_title(line: &[u8]) -> bool {
    let is_long = |(_, word): (usize, &[u8])| word.len() > 1 && !word[0].is_ascii_digit();
    let line = &line[line.iter().take_while(|&&mark| mark == b'#').count()..];
    let is_label = line.ends_with(b":") || words(line).count() > 1;
    is_label && words(line).any(is_long) && !line.iter().any(|mark| b".#@[\"".contains(mark))
}

impl Parser<'_> {
    /// Reads the input's only maze, with the location where it starts.
    pub fn bare_rows(&mut self) -> Result<Option<(Grid, Location)>, InputError> {
        if !self.at_start() {
            return Ok(None);
        }
        self.skip_preamble(LONGEST_ROW, is_title)?;
        let first_line = self.location(0);
        let mut builder = GridBuilder::new(self.legend, None, self.cursor.tuning.level());
        if self.content().starts_with(b"[") {
            self.json_rows(&mut builder)?;
        } else {
            self.plain_rows(&mut builder)?;
        }
        match builder.finish() {
            Ok(grid) => Ok(Some((grid, first_line))),
            Err((_, cause)) => Err(first_line.error(cause)),
        }
    }

    fn plain_rows(&mut self, builder: &mut GridBuilder) -> Result<(), InputError> {
        loop {
            builder.push(self.content()).map_err(|(at, cause)| self.error(at, cause))?;
            let (last_row, width) = (self.line_number(), self.content().len());
            if !self.has_more(width)? {
                return Ok(());
            }
            self.next_line()?;
            if self.line_number() > last_row + 1 {
                let is_row = self.legend.could_be_row(self.content());
                return Err(self.error(0, if is_row { Cause::BlankInMap } else { Cause::LeftOver }));
            }
        }
    }

    /// Reads the array by hand, so that a fault in a row keeps its line and column. No cell needs
    /// an escape, so a backslash is just an unknown character.
    fn json_rows(&mut self, builder: &mut GridBuilder) -> Result<(), InputError> {
        let mut at = 1;
        loop {
            if self.json_token(&mut at)? != Some(b'"') {
                return Err(self.error(at, Cause::BadJson("a row in double quotes")));
            }
            let rest = &self.content()[at + 1..];
            let Some(length) = memchr::memchr(b'"', rest) else {
                return Err(self.error(self.content().len(), Cause::BadJson("a closing quote")));
            };
            builder.push(&rest[..length]).map_err(|(i, cause)| self.error(at + 1 + i, cause))?;
            at += length + 2;
            match self.json_token(&mut at)? {
                Some(b',') => at += 1,
                Some(b']') => break,
                _ => return Err(self.error(at, Cause::BadJson("`,` or `]`"))),
            }
        }
        if at + 1 < self.content().len() {
            return Err(self.error(at + 1, Cause::LeftOver));
        }
        if self.has_more(0)? {
            return Err(self.error(0, Cause::LeftOver));
        }
        Ok(())
    }

    /// Moves `at` over spaces and line ends, and returns the byte there.
    fn json_token(&mut self, at: &mut usize) -> Result<Option<u8>, InputError> {
        if *at == self.content().len() {
            self.next_line_of(LONGEST_ROW)?;
            *at = 0;
        }
        *at += trimmed(&self.content()[*at..]).start;
        Ok(self.content().get(*at).copied())
    }
}
