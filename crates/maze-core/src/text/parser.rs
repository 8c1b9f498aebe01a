//! A cursor over the lines that matter, which passes over the wrapping that people put round them.

use super::error::{Cause, InputError, Location};
use super::lines::{Lines, trimmed, words};
use super::{Legend, Rules};
use crate::tuning::Tuning;
use std::io::Read;
use std::ops::Range;

/// The most bytes in a line, besides the cells that it is expected to have.
const SPARE_BYTES: usize = 1 << 20;

/// A puzzle's grammar.
pub trait Parse: Sized {
    const LEGEND: Legend;

    /// Reads the next maze, and far enough beyond it to know that it was whole.
    fn parse(parser: &mut Parser<'_>) -> Result<Option<Self>, InputError>;
}

pub struct Header {
    pub(super) height: usize,
    pub(super) width: usize,
    pub breaks: Option<u64>,
}

/// What a [`Parser`] remembers between mazes.
#[derive(Default)]
pub struct Cursor {
    pub lines: Lines,
    pub rules: Rules,
    pub tuning: Tuning,
    /// The number of mazes that a count line promised, and the number read.
    pub promised: Option<u64>,
    pub mazes: u64,
    /// What the line that was put back says, if it was read as a header.
    pub(super) header_ahead: Option<Header>,
    content: Range<usize>,
    at_end: bool,
    is_put_back: bool,
    is_fenced: bool,
}

pub struct Parser<'a> {
    pub(crate) cursor: &'a mut Cursor,
    pub(crate) source: &'a mut dyn Read,
    pub(crate) legend: Legend,
}

impl Parser<'_> {
    pub fn rules(&self) -> Rules {
        self.cursor.rules
    }

    pub fn is_strict(&self) -> bool {
        self.rules() != Rules::Lenient
    }

    pub fn at_start(&self) -> bool {
        self.line_number() == 0
    }

    pub fn line_number(&self) -> u64 {
        self.cursor.lines.number
    }

    /// The current line without the spaces round it.
    pub fn content(&self) -> &[u8] {
        &self.cursor.lines.text()[self.cursor.content.clone()]
    }

    /// The location `offset` bytes into the [`content`](Self::content).
    pub fn location(&self, offset: usize) -> Location {
        Location::new(
            self.line_number(),
            self.cursor.lines.text(),
            self.cursor.content.start + offset,
        )
    }

    pub fn error(&self, offset: usize, cause: Cause) -> InputError {
        self.location(offset).error(cause)
    }

    /// Under strict rules, refuses the current line unless `holds`.
    pub(super) fn insist(&self, holds: bool, at: usize, rule: &str) -> Result<(), InputError> {
        if self.is_strict() && !holds {
            return Err(self.error(at, Cause::Strict(rule.into())));
        }
        Ok(())
    }

    /// Moves to the next line that isn't blank, if there is one.
    pub fn next_line(&mut self) -> Result<bool, InputError> {
        self.next_line_of(0)
    }

    /// Like [`next_line`](Self::next_line), where the line may hold `cells` cells.
    pub(super) fn next_line_of(&mut self, cells: usize) -> Result<bool, InputError> {
        let mut found = std::mem::take(&mut self.cursor.is_put_back);
        while !found && !self.cursor.at_end {
            let Cursor { lines, content, at_end, .. } = self.cursor;
            let longest = cells.saturating_mul(2).saturating_add(SPARE_BYTES);
            *at_end = !lines.advance(self.source, longest)?;
            *content = trimmed(lines.text());
            found = content.start < content.end;
            if self.is_strict() {
                self.check_layout()?;
            }
        }
        Ok(!self.cursor.at_end)
    }

    fn check_layout(&self) -> Result<(), InputError> {
        let Cursor { lines, content, at_end, .. } = &*self.cursor;
        let ascii = self.content().iter().take_while(|byte| byte.is_ascii()).count();
        self.insist(ascii == content.len(), ascii, "the file is plain ASCII, with no BOM")?;
        if *at_end {
            return self.insist(!lines.ends_in_ctrl_z, 0, "there is no Ctrl-Z at the end");
        }
        self.insist(!content.is_empty(), 0, "there are no blank lines")?;
        self.insist(content.start == 0, 0, "no line starts with a space")?;
        self.insist(content.end == lines.text().len(), content.end, "no line ends with a space")?;
        self.insist(lines.ends_in_lf, content.end, "each line ends with a line feed alone")
    }

    /// Makes the current line the next one again.
    pub fn put_back(&mut self) {
        self.cursor.is_put_back = true;
    }

    pub fn is_fence(&self) -> bool {
        self.content().starts_with(b"```") || self.content().starts_with(b"~~~")
    }

    /// Whether the line has the shape of a size header.
    pub fn is_header(&self) -> bool {
        let mut words = words(self.content());
        let mut number =
            || words.next().is_some_and(|(_, word)| word.iter().all(u8::is_ascii_digit));
        number() && number()
    }

    /// Moves to the first line that is neither an opening fence nor a title.
    pub(super) fn skip_preamble(
        &mut self,
        cells: usize,
        is_title: impl Fn(&[u8]) -> bool,
    ) -> Result<(), InputError> {
        let mut first_title = None;
        while self.next_line_of(cells)? {
            if self.is_fence() && !self.cursor.is_fenced {
                self.cursor.is_fenced = true;
            } else if is_title(self.content()) {
                first_title.get_or_insert_with(|| self.location(0));
            } else {
                return Ok(());
            }
            self.insist(false, 0, "nothing stands before the maze")?;
        }
        Err(first_title.unwrap_or_else(|| Location::new(1, b"", 0)).error(Cause::Empty))
    }

    /// Whether more of the input's body follows, which is then the next line.
    pub(super) fn has_more(&mut self, cells: usize) -> Result<bool, InputError> {
        if self.next_line_of(cells)? && self.cursor.is_fenced && self.is_closing_fence() {
            if self.next_line()? {
                return Err(self.error(0, Cause::LeftOver));
            }
            return Ok(false);
        }
        self.put_back();
        Ok(!self.cursor.at_end)
    }

    fn is_closing_fence(&self) -> bool {
        self.is_fence() && self.content().iter().all(|mark| b"`~".contains(mark))
    }
}
