//! The format with no header: rows alone, or an array of them.

use super::array::LONGEST_ROW;
use super::builder::GridBuilder;
use super::doubt::Surroundings;
use super::error::{Cause, InputError, Location};
use super::parser::{Parser, SPARE_BYTES};
use super::prose::{is_label, is_prose};
use crate::Grid;

const QUOTES: &[u8] = b"\"'";

/// A line, or a part of one, that may have to be refused once the map beside it is known.
#[derive(Clone)]
struct Suspect {
    location: Location,
    text: Vec<u8>,
}

fn fits(letters: &Suspect, map: &Grid) -> bool {
    letters.text.len() == map.width()
}

/// The start of a map.
struct Start {
    first_line: Location,
    /// Its rows, unless they are in an array, and those of them that are prose too.
    rows: Option<GridBuilder>,
    words: Vec<Suspect>,
}

impl Parser<'_> {
    /// Reads the next map, with the location where it starts. It is handed out only if the one
    /// after it is sound too, as what parts them might else be a note in the middle of one map.
    pub fn bare_map(&mut self) -> Result<Option<(Grid, Location)>, InputError> {
        if self.at_start() {
            self.cursor.map_ahead = self.next_bare_map(None)?;
        }
        let Some((grid, location)) = self.cursor.map_ahead.take() else { return self.end() };
        self.cursor.map_ahead = self.next_bare_map(Some(&grid))?;
        Ok(Some((grid, location)))
    }

    fn next_bare_map(
        &mut self,
        last: Option<&Grid>,
    ) -> Result<Option<(Grid, Location)>, InputError> {
        let mut start = None;
        let mut is_next_line = true;
        let mut note_above = None;
        // Letters that spell no word could be a row that a note has cut off, at any distance.
        let mut letters_above = None;
        self.seek(LONGEST_ROW, |parser| {
            let array = parser.array_start(QUOTES);
            let is_row = array.is_none() && parser.is_row();
            let note = if is_row {
                let word = parser.is_a_word().then(|| parser.suspect(parser.content()));
                start = parser.plain_rows()?;
                word.filter(|_| start.is_none())
            } else {
                parser.note_before(array.unwrap_or(parser.content().len()))?
            };
            if let Some(note) = note {
                let is_letters = is_row && !is_prose(&note.text);
                if let Some(map) = last.filter(|map| is_next_line || is_letters && fits(&note, map))
                {
                    parser.refuse_row_in(&note, map)?;
                }
                if is_letters {
                    letters_above = Some(note.clone());
                }
                note_above = Some(note);
            }
            is_next_line = false;
            if array.is_some() && parser.opens_array(QUOTES)? {
                start = Some(Start { first_line: parser.location(0), rows: None, words: vec![] });
            }
            Ok(start.is_some())
        })?;
        let Some(Start { first_line, rows, words }) = start else { return Ok(None) };
        let builder = rows.map_or_else(|| self.quoted_rows(), Ok)?;
        let grid = match builder.finish() {
            Ok(grid) => grid,
            Err((_, cause)) => return Err(first_line.error(cause)),
        };
        for note in letters_above.into_iter().chain(note_above) {
            self.refuse_row_in(&note, &grid)?;
        }
        if !words.is_empty() {
            let map = Surroundings::of(&grid);
            if let Some(word) = words.into_iter().find(|word| map.reads_as_words(&word.text)) {
                return Err(word.location.error(Cause::WordForRow));
            }
        }
        Ok(Some((grid, first_line)))
    }

    fn suspect(&self, text: &[u8]) -> Suspect {
        Suspect { location: self.location(0), text: text[..text.len().min(SPARE_BYTES)].into() }
    }

    fn is_row(&self) -> bool {
        self.legend.row_width(self.content()).is_some()
    }

    /// The first `length` bytes of the line, which are no row, unless they are sure to hold one.
    fn note_before(&self, length: usize) -> Result<Option<Suspect>, InputError> {
        let text = &self.content()[..length];
        if let Some((at, cause)) = self.legend.doubt_alone(&text[..length.min(SPARE_BYTES)]) {
            return Err(self.error(at, cause));
        }
        if length > SPARE_BYTES {
            return Err(self.error(0, Cause::LineTooLong));
        }
        Ok((length > 0).then(|| self.suspect(text)))
    }

    fn refuse_row_in(&self, note: &Suspect, map: &Grid) -> Result<(), InputError> {
        let surroundings = Surroundings::of(map);
        let Some((at, cause)) = self.legend.doubt_beside(&note.text, &surroundings) else {
            return Ok(());
        };
        let is_whole_row = self.legend.row_width(&note.text).is_some();
        let location = note.location.clone();
        Err(if is_whole_row {
            location.error(Cause::WordForRow)
        } else {
            location.after(&note.text[..at]).error(cause)
        })
    }

    /// Reads the rows from the current line on, unless that turns out to be a title.
    fn plain_rows(&mut self) -> Result<Option<Start>, InputError> {
        let first_line = self.location(0);
        let is_word = self.is_a_word();
        let mut rows = self.builder(None);
        let mut words = Vec::new();
        loop {
            self.push_row(&mut rows)?.map_err(|(at, cause)| self.error(at, cause))?;
            if self.doubts_words() && is_prose(self.content()) {
                words.push(self.suspect(self.content()));
            }
            if !self.next_row(&rows)? {
                break;
            }
        }
        let is_title = is_word && rows.height() == 1 && !self.is_strict();
        Ok((!is_title).then_some(Start { first_line, rows: Some(rows), words }))
    }

    fn is_a_word(&self) -> bool {
        self.content().iter().all(u8::is_ascii_alphabetic) || is_prose(self.content())
    }

    fn quoted_rows(&mut self) -> Result<GridBuilder, InputError> {
        let mut builder = self.builder(None);
        self.array(|parser| parser.quoted_row(&mut builder))?;
        self.leave_array()?;
        Ok(builder)
    }

    /// Moves to the next line, if it is one more of these `rows`.
    fn next_row(&mut self, rows: &GridBuilder) -> Result<bool, InputError> {
        let last_row = self.line_number();
        let follows_a_word = rows.height() == 1 && self.is_a_word();
        if !self.next_line_of(LONGEST_ROW)? {
            return Ok(false);
        }
        let Some(width) = self.legend.row_width(self.content()) else {
            self.put_back();
            return Ok(false);
        };
        // Of two lines that don't fit together, a word is a label, unless one slip would explain it.
        let misfit = width.abs_diff(rows.width());
        let is_adjacent = self.line_number() == last_row + 1;
        let is_apart = |word: &[u8]| match misfit {
            _ if !is_adjacent => is_prose(word),
            0 => false,
            1 => is_label(word),
            _ => is_prose(word),
        };
        let has_label = is_apart(self.content())
            || follows_a_word && is_apart(rows.last_row())
            || !is_adjacent && misfit > 0 && (follows_a_word || self.is_a_word());
        if is_adjacent && (!has_label || self.is_strict()) {
            return Ok(true);
        }
        // A blank line parts two maps only if a count says so.
        if !has_label && !self.is_counted() {
            return Err(self.error(0, Cause::BlankInMap));
        }
        self.put_back();
        Ok(false)
    }
}
