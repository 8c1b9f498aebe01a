//! The format with no header: rows alone, or an array of them.

use super::array::LONGEST_ROW;
use super::builder::GridBuilder;
use super::error::{Cause, InputError, Location};
use super::parser::Parser;
use crate::Grid;

const QUOTES: &[u8] = b"\"'";

impl Parser<'_> {
    /// Reads the next map, with the location where it starts. It is handed out only if the one
    /// after it is sound too, as what parts them might else be a note in the middle of one map.
    pub fn bare_map(&mut self) -> Result<Option<(Grid, Location)>, InputError> {
        if self.at_start() {
            self.cursor.map_ahead = self.next_bare_map(0)?;
        }
        let Some((grid, location)) = self.cursor.map_ahead.take() else { return self.end() };
        self.cursor.map_ahead = self.next_bare_map(grid.width())?;
        Ok(Some((grid, location)))
    }

    fn next_bare_map(&mut self, last_width: usize) -> Result<Option<(Grid, Location)>, InputError> {
        // Where the map starts, and its rows unless they are in an array.
        let (mut start, mut is_next_line) = (None, true);
        let starts_map = |parser: &mut Self| {
            if parser.opens_array(QUOTES)? {
                start = Some((parser.location(0), None));
            } else if parser.legend.resembles_row(parser.content()) {
                let (location, mut builder) = (parser.location(0), parser.builder(None));
                let is_word = parser.content().iter().all(u8::is_ascii_alphabetic);
                parser.push_row(&mut builder)?.map_err(|(at, cause)| parser.error(at, cause))?;
                while parser.next_row(builder.width())? {
                    parser
                        .push_row(&mut builder)?
                        .map_err(|(at, cause)| parser.error(at, cause))?;
                }
                // One word of letters on its own is a label, unless it fits the map before.
                if !is_word || builder.height() > 1 || parser.is_strict() {
                    start = Some((location, Some(builder)));
                } else if is_next_line && builder.width() == last_width {
                    return Err(location.error(Cause::ExtraRow));
                }
            }
            is_next_line = false;
            Ok(start.is_some())
        };
        self.seek(LONGEST_ROW, starts_map)?;
        let Some((first_line, rows)) = start else { return Ok(None) };
        let builder = rows.map_or_else(|| self.quoted_rows(), Ok)?;
        match builder.finish() {
            Ok(grid) => Ok(Some((grid, first_line))),
            Err((_, cause)) => Err(first_line.error(cause)),
        }
    }

    fn quoted_rows(&mut self) -> Result<GridBuilder, InputError> {
        let mut builder = self.builder(None);
        self.array(|parser| parser.quoted_row(&mut builder))?;
        self.leave_array().map(|()| builder)
    }

    /// Moves to the next line, if it is one more row.
    fn next_row(&mut self, width: usize) -> Result<bool, InputError> {
        let (last_row, was_word) =
            (self.line_number(), self.content().iter().all(u8::is_ascii_alphabetic));
        let is_row = self.next_line_of(LONGEST_ROW)?
            && self.legend.resembles_row(self.content())
            && self.array_start(QUOTES).is_none();
        if is_row && self.line_number() == last_row + 1 {
            return Ok(true);
        }
        // A blank line parts two maps only if a count says so, or a label from its map.
        let is_word = was_word || self.content().iter().all(u8::is_ascii_alphabetic);
        let is_label = is_word && self.content().len() != width;
        if is_row && !is_label && !self.is_counted() {
            return Err(self.error(0, Cause::BlankInMap));
        }
        self.put_back();
        Ok(false)
    }
}
