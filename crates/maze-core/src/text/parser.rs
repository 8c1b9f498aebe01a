//! A cursor over the lines that aren't blank.

use super::builder::{GridBuilder, RowError};
use super::error::{Cause, InputError, Location};
use super::lines::{Lines, leading_space, trimmed};
use super::{Rules, TextLegend};
use crate::{Grid, tuning::Tuning};
use std::io::Read;
use std::ops::Range;

/// The most bytes in a line, besides the cells that it is expected to have.
pub const SPARE_BYTES: usize = 1 << 20;

/// A puzzle's grammar.
pub trait Parse: Sized {
    const LEGEND: TextLegend;

    /// Reads the next maze, and far enough beyond it to know that it was whole.
    fn parse(parser: &mut Parser<'_>) -> Result<Option<Self>, InputError>;
}

pub struct Header {
    pub line: u64,
    pub(super) height: usize,
    pub(super) width: usize,
    pub breaks: Option<u64>,
}

/// A map with no header.
pub struct BareMap {
    pub grid: Grid,
    pub first_line: Location,
    pub(super) is_array: bool,
}

/// A map's k.
#[derive(Clone, Copy)]
pub struct Breaks {
    pub value: u64,
    /// Whether it is neither left to its default, nor a bare number that might be the answer.
    pub is_spelled_out: bool,
}

/// The lines that a [`Reader`](crate::Reader) has passed over, blank ones aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Notes {
    /// How many there are.
    pub lines: u64,
    /// The number of the first, from 1.
    pub first_line: u64,
}

/// What a [`Parser`] remembers between mazes.
#[derive(Default)]
pub struct Cursor {
    pub lines: Lines,
    pub rules: Rules,
    pub tuning: Tuning,
    /// The number of mazes that the counts have promised, and the number begun.
    pub(super) promised: Option<u64>,
    pub mazes: u64,
    pub notes: Option<Notes>,
    /// The line and the value of the last bare number, which is a note only if it is no count.
    pub(super) last_number: Option<(u64, u64)>,
    /// The k of the last map, and another that a note has named since.
    pub(super) breaks: Option<Breaks>,
    pub(super) breaks_in_note: Option<(Location, u64)>,
    /// The line on which the last array ended.
    pub(super) array_line: u64,
    /// What has been seen of the next maze, in each format.
    pub(super) header_ahead: Option<Header>,
    pub(super) map_ahead: Option<BareMap>,
    pub(super) is_array_ahead: bool,
    content: Range<usize>,
    at_end: bool,
    is_put_back: bool,
}

pub struct Parser<'a> {
    pub(crate) cursor: &'a mut Cursor,
    pub(crate) source: &'a mut dyn Read,
    pub(crate) legend: TextLegend,
}

impl Parser<'_> {
    pub fn rules(&self) -> Rules {
        self.cursor.rules
    }

    pub fn is_strict(&self) -> bool {
        self.rules() != self.rules().lenient()
    }

    /// Whether people may have put notes beside the mazes.
    pub fn expects_notes(&self) -> bool {
        self.rules() == Rules::Lenient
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

    /// Drops the start of the [`content`](Self::content), and the spaces after that.
    pub(super) fn consume(&mut self, bytes: usize) {
        self.cursor.content.start += bytes;
        while let space @ 1.. = leading_space(self.content()) {
            self.cursor.content.start += space;
        }
    }

    pub(super) fn builder(&self, width: Option<usize>) -> GridBuilder {
        GridBuilder::new(self.legend, width, self.cursor.tuning.level())
    }

    /// Adds the current line as a row. The inner error is a fault of the row, at its offset.
    pub(super) fn push_row(
        &self,
        builder: &mut GridBuilder,
    ) -> Result<Result<(), RowError>, InputError> {
        if !self.legend.is_spaced(self.content()) {
            return Ok(builder.push(self.content()));
        }
        self.insist(false, 1, "no spaces stand between cells")?;
        let mut row = Vec::new();
        let room = row.try_reserve(self.content().len().div_ceil(2));
        room.map_err(|_| self.error(0, Cause::OutOfMemory))?;
        row.extend(self.content().iter().step_by(2));
        Ok(builder.push(&row).map_err(|(at, cause)| (2 * at, cause)))
    }
}
