//! What stands before, between and after mazes. A line that can neither start a maze nor be a row
//! is a note, and a bare number before a maze may be the count of those to come.

use super::error::{Cause, InputError, Location};
use super::parser::{Cursor, Notes, Parser};

/// The value of a word of digits. Saturating loses nothing: no maze has that many of anything.
pub fn number(word: &[u8]) -> Option<u64> {
    let add = |n: u64, digit: &u8| {
        digit.is_ascii_digit().then(|| n.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    word.iter().try_fold(0, add).filter(|_| !word.is_empty())
}

impl Parser<'_> {
    /// Moves to the next line that `starts_maze`, if there is one. That test refuses what could be
    /// a row. A line may hold so many `cells`.
    pub(super) fn seek(
        &mut self,
        cells: usize,
        mut starts_maze: impl FnMut(&mut Self) -> Result<bool, InputError>,
    ) -> Result<bool, InputError> {
        let is_first = self.cursor.mazes == 0;
        self.cursor.last_number = None;
        let mut first_note = None;
        let mut first_code = None;
        while self.next_line_of(cells)? {
            let line = self.line_number();
            let value = number(self.content());
            if self.is_strict() && !is_first && self.cursor.promised <= Some(self.cursor.mazes) {
                return Err(self.error(0, Cause::LeftOver));
            }
            if is_first && first_note.is_none() {
                first_note = Some(self.location(0));
            }
            if is_first && first_code.is_none() && self.legend.is_source_code(self.content()) {
                first_code = Some(self.location(0));
            }
            if starts_maze(self)? {
                self.count_maze()?;
                return Ok(true);
            }
            self.insist(false, 0, "nothing stands before the maze")?;
            if self.line_number() == line {
                self.look_for_breaks(self.content().len())?;
            }
            let note = value.map_or(Some(line), |value| {
                Some(self.cursor.last_number.replace((line, value))?.0)
            });
            self.note(note);
        }
        let last_number = self.cursor.last_number;
        match last_number {
            _ if !is_first => self.note(last_number.map(|(line, _)| line)),
            Some((_, 0)) if self.cursor.notes.is_none() => {}
            _ if self.cursor.promised.is_some() => {}
            _ => {
                let start = first_note.unwrap_or_else(|| Location::new(1, b"", 0));
                return Err(match first_code {
                    Some(code) => code.error(Cause::SourceCode),
                    None => start.error(Cause::Empty),
                });
            }
        }
        Ok(false)
    }

    /// A file that starts with a count needs a new one each time that it is used up.
    fn count_maze(&mut self) -> Result<(), InputError> {
        let Cursor { mazes: found, promised, last_number, .. } = *self.cursor;
        if promised.unwrap_or(0) != found {
            self.note(last_number.map(|(line, _)| line));
        } else if let Some((_, count)) = last_number {
            self.cursor.promised = Some(found.saturating_add(count));
        }
        if self.cursor.promised == Some(found) {
            return Err(self.error(0, Cause::TooManyMaps { expected: found }));
        }
        self.cursor.mazes += 1;
        Ok(())
    }

    /// Whether a count has been seen, or a number before the first maze that will be one.
    pub(super) fn is_counted(&self) -> bool {
        self.cursor.promised.is_some()
            || self.cursor.mazes == 0 && self.cursor.last_number.is_some()
    }

    /// What to give at the end of the input, unless it came before the count said.
    pub(super) fn end<T>(&self) -> Result<Option<T>, InputError> {
        match (self.cursor.promised, self.cursor.mazes) {
            (Some(expected), found) if found < expected => {
                Err(self.error(0, Cause::TooFewMaps { expected, found }))
            }
            _ => Ok(None),
        }
    }

    /// Counts a line as a note, unless it is what is left of one that held an array.
    pub(super) fn note(&mut self, line: Option<u64>) {
        if let Some(line) = line.filter(|&line| line > self.cursor.array_line) {
            let notes = self.cursor.notes.get_or_insert(Notes { lines: 0, first_line: line });
            *notes = Notes { lines: notes.lines + 1, first_line: notes.first_line.min(line) };
        }
    }
}
