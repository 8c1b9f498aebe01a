//! The formats in which each maze follows a line with its size.

use super::between::Above;
use super::builder::RowError;
use super::error::{Cause, InputError, Location};
use super::lines::words;
use super::notes::number;
use super::parser::{Breaks, Header, Parser};
use crate::scope::Scope;
use crate::{Grid, MAX_CELLS};
use arrayvec::ArrayVec;
use std::ops::RangeInclusive;

/// What a format's headers hold, and what its judge allows under strict rules.
pub struct Layout {
    pub scope: Scope,
    /// How many numbers the judge's header has. A third is the breaks.
    pub numbers: RangeInclusive<usize>,
}

impl Layout {
    fn has_breaks(&self) -> bool {
        self.scope.breaks.1 > 0
    }

    fn header(&self) -> Cause {
        let expected = if self.has_breaks() { "height width [breaks]" } else { "height width" };
        Cause::BadHeader { expected }
    }
}

impl Parser<'_> {
    /// Whether the line has the shape of a size header.
    pub fn is_header(&self) -> bool {
        words(self.content()).take(2).filter_map(|(_, word)| number(word)).count() == 2
    }

    /// The current line's numbers, each with its offset. There are at most `most`.
    fn numbers(
        &self,
        most: usize,
        layout: &Layout,
    ) -> Result<ArrayVec<(usize, u64), 3>, InputError> {
        let mut numbers = ArrayVec::new();
        let mut expected_at = 0;
        for (at, word) in words(self.content()) {
            let Some(value) = number(word).filter(|_| numbers.len() < most) else {
                return Err(self.error(at, layout.header()));
            };
            let one_space = at == 0 || at == expected_at && self.content()[at - 1] == b' ';
            self.insist(one_space, at, "one space stands between two numbers")?;
            self.insist(word.len() == 1 || word[0] != b'0', at, "no number starts with a 0")?;
            numbers.push((at, value));
            expected_at = at + word.len() + 1;
        }
        Ok(numbers)
    }

    fn insist_within(
        &self,
        what: &str,
        (at, number): (usize, u64),
        (least, most): (u64, u64),
    ) -> Result<(), InputError> {
        if (least..=most).contains(&number) || !self.is_strict() {
            return Ok(());
        }
        self.insist(false, at, &format!("{what} is from {least} to {most}"))
    }

    /// Reads the judge's line with the number of mazes, where it has one.
    fn strict_count(&mut self, layout: &Layout) -> Result<(), InputError> {
        if !self.is_strict() || layout.scope.mazes == 1 || !self.next_line()? {
            return Ok(());
        }
        let rule = "the first line is the number of maps";
        self.insist(number(self.content()).is_some(), 0, rule)?;
        let count = self.numbers(1, layout)?[0];
        self.cursor.promised = Some(count.1);
        self.insist_within("the number of maps", count, (1, layout.scope.mazes as u64))
    }

    /// The next maze's header, unless the input is at its proper end.
    pub fn header(&mut self, layout: &Layout) -> Result<Option<Header>, InputError> {
        if self.at_start() {
            self.strict_count(layout)?;
            self.look_ahead(layout, |_| false)?;
        }
        self.cursor.header_ahead.take().map_or_else(|| self.end(), |header| Ok(Some(header)))
    }

    /// Reads up to the next header, so that a maze is handed out only if it is whole: if the next
    /// line is none that `could_belong` to it, and all on the way are notes.
    pub fn look_ahead(
        &mut self,
        layout: &Layout,
        could_belong: impl Fn(&[u8]) -> bool,
    ) -> Result<(), InputError> {
        let mut above = Above::default();
        let mut is_next_line = true;
        let is_header = |parser: &mut Self| {
            if parser.is_header() {
                return Ok(true);
            }
            if std::mem::take(&mut is_next_line) && could_belong(parser.content()) {
                return Err(parser.error(0, Cause::ExtraRow));
            }
            above = parser.pass_over(std::mem::take(&mut above), layout.header())?;
            Ok(false)
        };
        if self.seek(0, is_header)? {
            self.cursor.header_ahead = Some(self.parse_header(layout)?);
        }
        let breaks = self.cursor.header_ahead.as_ref().map(|header| Breaks {
            value: header.breaks.unwrap_or(1),
            is_spelled_out: header.breaks.is_some(),
        });
        self.settle_breaks(breaks)
    }

    /// Looks past a maze that ends with its last row, the current line.
    pub fn end_rows(&mut self, grid: &Grid, layout: &Layout) -> Result<(), InputError> {
        // If that row was in truth the next header, any row at all may follow.
        let legend = self.legend;
        let is_doubtful = self.is_header() && grid.width() > 1;
        self.look_ahead(layout, |line| {
            legend.row_width(line).is_some_and(|width| width == grid.width() || is_doubtful)
        })
    }

    fn parse_header(&self, layout: &Layout) -> Result<Header, InputError> {
        let numbers = self.numbers(2 + usize::from(layout.has_breaks()), layout)?;
        let [height, width, ..] = numbers[..] else { return Err(self.error(0, layout.header())) };
        let (least, most) = layout.scope.sides;
        for side in [height, width] {
            if side.1 == 0 {
                return Err(self.error(side.0, Cause::ZeroSide));
            }
            self.insist_within("a side", side, (least as u64, most as u64))?;
        }
        if height.1.saturating_mul(width.1) > MAX_CELLS {
            return Err(self.error(0, Cause::TooManyCells));
        }
        let rule = "the header is `height width` for 2206, and `height width breaks` for 14442";
        self.insist(layout.numbers.contains(&numbers.len()), 0, rule)?;
        if let Some(&breaks) = numbers.get(2) {
            self.insist_within("the number of breaks", breaks, layout.scope.breaks)?;
        }
        let breaks = numbers.get(2).map(|breaks| breaks.1);
        Ok(Header {
            line: self.line_number(),
            height: height.1 as usize,
            width: width.1 as usize,
            breaks,
        })
    }

    /// Reads the rows that `header` announces.
    pub fn rows(&mut self, header: &Header, layout: &Layout) -> Result<Grid, InputError> {
        let &Header { height, width, .. } = header;
        let mut builder = self.builder(Some(width));
        let mut in_bulk = !self.is_strict();
        while builder.height() < height {
            if in_bulk {
                let lines = &mut self.cursor.lines;
                match builder.push_clean(lines.buffered(), height - builder.height()) {
                    Some(rows) => lines.skip(rows, width + 1),
                    None => in_bulk = false,
                }
                if builder.height() == height {
                    // The last line that was split off is no longer the current one.
                    self.consume(self.content().len());
                    break;
                }
            }
            let too_few = Cause::TooFewRows { expected: height, found: builder.height() };
            if !self.next_line_of(width)? {
                return Err(self.error(0, too_few));
            }
            if let Err(fault) = self.push_row(&mut builder)? {
                return Err(self.row_error(fault, header, builder.height(), too_few));
            }
            self.insist_on_letters(b'a' + layout.scope.letters as u8 - 1)?;
        }
        builder.finish().map_err(|(at, cause)| match cause {
            // No row is at fault, so it is the header that stands for the maze.
            Cause::NoStart(_) => {
                Location::new(header.line, format!("{height} {width}").as_bytes(), 0).error(cause)
            }
            _ => self.error(at, cause),
        })
    }

    /// Blames a bad row, unless it is plainly a line that belongs elsewhere.
    fn row_error(
        &self,
        (at, cause): RowError,
        header: &Header,
        row: usize,
        too_few: Cause,
    ) -> InputError {
        let line = self.content();
        let has_key_line = self.legend.letters && self.legend.starts.is_none();
        let is_count = has_key_line && line.iter().all(u8::is_ascii_digit) && line[0] != b'0';
        let is_spaced =
            !self.legend.letters && words(line).all(|(_, word)| word == b"0" || word == b"1");
        if is_count && row == 0 && self.cursor.mazes == 1 && self.cursor.promised.is_none() {
            self.error(0, Cause::CountAfterSize)
        } else if has_key_line && line == b"0"
            || self.is_header() && words(line).count() < 4 && !is_spaced
        {
            self.error(0, too_few)
        } else if is_spaced || matches!(cause, Cause::OutOfMemory) {
            self.error(at, cause)
        } else if line.contains(&b' ')
            && let Some((at, doubt @ Cause::RowInNote { .. })) =
                self.legend.row_in(line, header.width)
        {
            self.error(at, doubt)
        } else if line.len() != header.width && !self.legend.resembles_row(line) {
            self.error(0, too_few)
        } else {
            self.error(at, cause)
        }
    }

    fn insist_on_letters(&self, last: u8) -> Result<(), InputError> {
        let beyond = |cell: &u8| cell.is_ascii_alphabetic() && cell.to_ascii_lowercase() > last;
        match self.is_strict().then(|| self.content().iter().position(beyond)).flatten() {
            Some(at) => self.insist(false, at, &format!("letters run to {}", char::from(last))),
            None => Ok(()),
        }
    }
}
