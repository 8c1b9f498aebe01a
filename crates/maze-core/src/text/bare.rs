//! The format with no header: rows alone, or an array of them.

use super::array::{LONGEST_ROW, QUOTES};
use super::builder::GridBuilder;
use super::doubt::{Doubt, doubtful_rows, is_word};
use super::error::{Cause, InputError, Location};
use super::parser::{BareMap, Parser, SPARE_BYTES};
use crate::Grid;

/// Whether a judge could send this map, in which case it has no second reading.
pub type IsJudges = fn(&Grid) -> bool;

/// A line, or its start, that may have to be refused once the map beside it is known.
struct Note {
    location: Location,
    text: Vec<u8>,
}

impl Note {
    fn refuse(&self, doubt: Option<Doubt>) -> Result<(), InputError> {
        let Some((at, cause)) = doubt else { return Ok(()) };
        Err(self.location.clone().after(&self.text[..at]).doubt(cause))
    }
}

/// Lines of cells of one width, with nothing between them.
struct Block {
    first_line: Location,
    rows: GridBuilder,
    /// The indices of those that are written as words.
    words: Vec<usize>,
}

impl Block {
    fn is_all_words(&self) -> bool {
        self.words.len() == self.rows.height()
    }
}

impl Parser<'_> {
    /// Reads the next map. It is handed out only if the one after it is sound too, as what parts
    /// them might else be a note in the middle of one map.
    pub fn bare_map(&mut self, is_judges: IsJudges) -> Result<Option<BareMap>, InputError> {
        if self.at_start() {
            self.cursor.map_ahead = self.next_bare_map(None, is_judges)?;
        }
        let Some(map) = self.cursor.map_ahead.take() else { return self.end() };
        self.cursor.map_ahead = self.next_bare_map(Some(&map), is_judges)?;
        Ok(Some(map))
    }

    fn next_bare_map(
        &mut self,
        mut map_above: Option<&BareMap>,
        is_judges: IsJudges,
    ) -> Result<Option<BareMap>, InputError> {
        let mut block = None;
        let mut note_above = None;
        let is_found = self.seek(LONGEST_ROW, |parser| {
            let length = parser.array_start(QUOTES).unwrap_or(parser.content().len());
            let text = parser.content()[..length.min(SPARE_BYTES)].into();
            let note = Note { location: parser.location(0), text };
            let is_cells = parser.legend.row_width(parser.content()).is_some();
            if is_cells {
                block = parser.block_of_rows()?;
                if block.is_some() {
                    return Ok(true);
                }
            } else if length > SPARE_BYTES {
                return Err(parser.error(0, Cause::LineTooLong));
            }
            if length > 0 && !note.text.starts_with(b"//") && parser.expects_notes() {
                note.refuse(parser.legend.start_in(&note.text))?;
                if let Some(map) = map_above {
                    parser.refuse_row_in(&note, map)?;
                }
                note_above = Some(note);
            } else if length > 0 {
                note_above = None;
            }
            map_above = None;
            Ok(!is_cells && parser.opens_array(QUOTES)?)
        })?;
        let map = match block {
            Some(block) => self.plain_map(block, is_judges)?,
            None if is_found => self.quoted_map()?,
            None => return Ok(None),
        };
        if let Some(note) = note_above {
            self.refuse_row_in(&note, &map)?;
        }
        Ok(Some(map))
    }

    /// A bare number is a count or an answer. A row that has slipped out of an array has its quotes.
    fn refuse_row_in(&self, note: &Note, map: &BareMap) -> Result<(), InputError> {
        let has_quote = note.text.iter().any(|mark| QUOTES.contains(mark));
        if note.text.iter().all(u8::is_ascii_digit) || map.is_array && !has_quote {
            return Ok(());
        }
        note.refuse(self.legend.row_in(&note.text, map.grid.width()))
    }

    /// Reads the block that starts on the current line. Words with no start among them are notes.
    fn block_of_rows(&mut self) -> Result<Option<Block>, InputError> {
        let first = self.line_number();
        let mut block =
            Block { first_line: self.location(0), rows: self.builder(None), words: Vec::new() };
        loop {
            if !self.is_strict() && is_word(self.content()) {
                block.words.push(block.rows.height());
            }
            self.push_row(&mut block.rows)?.map_err(|(at, cause)| self.error(at, cause))?;
            if !self.next_row(&block)? {
                break;
            }
        }
        if !block.is_all_words() || block.rows.has_start() {
            return Ok(Some(block));
        }
        for line in first + 1..first + block.rows.height() as u64 {
            self.note(Some(line));
        }
        Ok(None)
    }

    /// Moves to the next line, if it belongs to the `block`.
    fn next_row(&mut self, block: &Block) -> Result<bool, InputError> {
        let last_row = self.line_number();
        if !self.next_line_of(LONGEST_ROW)? {
            return Ok(false);
        }
        if let Some(width) = self.legend.row_width(self.content()) {
            let is_adjacent = self.line_number() == last_row + 1;
            let is_note = !self.is_strict() && (block.is_all_words() || is_word(self.content()));
            if is_adjacent && (width == block.rows.width() || !is_note) {
                return Ok(true);
            }
            // A blank line parts two maps only if a count says so.
            if !is_note && !self.is_counted() {
                return Err(self.error(0, Cause::BlankInMap));
            }
        }
        self.put_back();
        Ok(false)
    }

    fn plain_map(&self, block: Block, is_judges: IsJudges) -> Result<BareMap, InputError> {
        let Block { first_line, rows, words } = block;
        let grid = rows.finish().map_err(|(_, cause)| first_line.clone().error(cause))?;
        if let Some((start, _)) = self.legend.starts
            && !words.is_empty()
            && self.expects_notes()
            && !is_judges(&grid)
            && let Some((index, row)) =
                doubtful_rows(&grid, start).find(|(index, _)| words.binary_search(index).is_ok())
        {
            return Err(first_line.below(index, row).error(Cause::WordForRow));
        }
        Ok(BareMap { grid, first_line, is_array: false })
    }

    fn quoted_map(&mut self) -> Result<BareMap, InputError> {
        let first_line = self.location(0);
        let mut rows = self.builder(None);
        self.array(|parser| parser.quoted_row(&mut rows))?;
        // In a list of such lists, each is one row and no map.
        if rows.width() == 1 && matches!(self.content(), [b',' | b']' | b'}', ..]) {
            return Err(first_line.error(Cause::SourceCode));
        }
        self.leave_array()?;
        let grid = rows.finish().map_err(|(_, cause)| first_line.clone().error(cause))?;
        Ok(BareMap { grid, first_line, is_array: true })
    }
}
