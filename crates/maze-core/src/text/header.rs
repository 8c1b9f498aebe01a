//! The formats in which each maze follows a line with its size.

use super::error::{Cause, InputError};
use super::legend::{GridBuilder, RowError};
use super::lines::words;
use super::parser::{Header, Parser};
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

/// Whether a line starts with something meant as a number, however badly.
fn starts_numeric(line: &[u8]) -> bool {
    words(line).next().is_some_and(|(_, word)| {
        word.iter().any(u8::is_ascii_digit)
            && word.iter().all(|byte| byte.is_ascii_digit() || b"+-.,;xX\0".contains(byte))
    })
}

impl Parser<'_> {
    fn skip_titles(&mut self) -> Result<(), InputError> {
        let legend = self.legend;
        self.skip_preamble(0, |line| !starts_numeric(line) && !legend.could_be_row(line))?;
        self.put_back();
        Ok(())
    }

    /// The current line's numbers, each with its offset. There are at most `most`.
    fn numbers(
        &self,
        most: usize,
        layout: &Layout,
    ) -> Result<ArrayVec<(usize, u64), 3>, InputError> {
        let (mut numbers, mut expected_at) = (ArrayVec::new(), 0);
        for (at, word) in words(self.content()) {
            if numbers.len() == most || !word.iter().all(u8::is_ascii_digit) {
                return Err(self.error(at, layout.header()));
            }
            let one_space = at == 0 || at == expected_at && self.content()[at - 1] == b' ';
            self.insist(one_space, at, "one space stands between two numbers")?;
            self.insist(word.len() == 1 || word[0] != b'0', at, "no number starts with a 0")?;
            // Saturating loses nothing: no maze has that many rows, maps or walls.
            let digits = word.iter().map(|digit| u64::from(digit - b'0'));
            numbers.push((at, digits.fold(0u64, |n, d| n.saturating_mul(10).saturating_add(d))));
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

    /// Reads the line with the number of mazes, if the input starts with one.
    pub fn count(&mut self, layout: &Layout) -> Result<(), InputError> {
        self.skip_titles()?;
        let [count] = self.numbers(2, layout)?[..] else {
            return self.insist(false, 0, "the first line is the number of maps");
        };
        self.insist_within("the number of maps", count, (1, layout.scope.mazes as u64))?;
        self.cursor.promised = Some(count.1);
        self.next_line().map(drop)
    }

    /// Whether another maze follows, as the count line and the rules demand.
    fn next_is_maze(&mut self, layout: &Layout) -> Result<bool, InputError> {
        let found = self.cursor.mazes;
        let most = self.cursor.promised.or(self.is_strict().then_some(layout.scope.mazes as u64));
        match (self.has_more(0)?, self.cursor.promised) {
            (true, _) if most == Some(found) => Err(self.error(0, Cause::LeftOver)),
            (true, None) if found > 0 && !self.is_header() => Err(self.error(0, Cause::LeftOver)),
            (false, Some(expected)) if found < expected => {
                Err(self.error(0, Cause::TooFewMaps { expected, found }))
            }
            (more, _) => Ok(more),
        }
    }

    /// Reads the next maze's header, unless the input is at its proper end.
    pub fn header(&mut self, layout: &Layout) -> Result<Option<Header>, InputError> {
        if let Some(header) = self.cursor.header_ahead.take() {
            return self.next_line().map(|_| Some(header));
        }
        if self.at_start() {
            self.skip_titles()?;
        }
        if !self.next_is_maze(layout)? {
            return Ok(None);
        }
        self.next_line()?;
        self.parse_header(layout).map(Some)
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
        Ok(Header { height: height.1 as usize, width: width.1 as usize, breaks })
    }

    /// Reads the rows that `header` announces.
    pub fn rows(&mut self, header: &Header, layout: &Layout) -> Result<Grid, InputError> {
        let &Header { height, width, .. } = header;
        let mut builder = GridBuilder::new(self.legend, Some(width), self.cursor.tuning.level());
        let mut in_bulk = !self.is_strict();
        let mut step = 1;
        while builder.height() < height {
            if in_bulk {
                let lines = &mut self.cursor.lines;
                match builder.push_clean(lines.buffered(), height - builder.height()) {
                    Some(rows) => lines.skip(rows, width + 1),
                    None => in_bulk = false,
                }
                if builder.height() == height {
                    break;
                }
            }
            let too_few = Cause::TooFewRows { expected: height, found: builder.height() };
            if !self.next_line_of(width)? || self.is_fence() {
                return Err(self.error(0, too_few));
            }
            let unspaced = self.legend.unspaced(self.content());
            self.insist(unspaced.is_none(), 1, "no spaces stand between cells")?;
            let row = unspaced.as_deref().unwrap_or(self.content());
            step = if unspaced.is_some() { 2 } else { 1 };
            if let Err(fault) = builder.push(row) {
                return Err(self.row_error(fault, step, builder.height(), too_few));
            }
            self.insist_on_letters(b'a' + layout.scope.letters as u8 - 1)?;
        }
        builder.finish().map_err(|(at, cause)| self.error(at * step, cause))
    }

    /// Blames a bad row, unless it is plainly a line that belongs elsewhere.
    fn row_error(
        &self,
        (at, cause): RowError,
        step: usize,
        row: usize,
        too_few: Cause,
    ) -> InputError {
        let line = self.content();
        let has_key_line = self.legend.letters && self.legend.starts.is_none();
        let is_count = has_key_line && line.iter().all(u8::is_ascii_digit) && line[0] != b'0';
        let is_spaced =
            !self.legend.letters && words(line).all(|(_, word)| word == b"0" || word == b"1");
        if is_count && row == 0 && self.cursor.mazes == 0 && self.cursor.promised.is_none() {
            self.error(0, Cause::CountAfterSize)
        } else if has_key_line && line == b"0"
            || self.is_header() && words(line).count() < 4 && !is_spaced
        {
            self.error(0, too_few)
        } else {
            self.error(at * step, cause)
        }
    }

    fn insist_on_letters(&self, last: u8) -> Result<(), InputError> {
        let beyond = |cell: &u8| cell.is_ascii_alphabetic() && cell.to_ascii_lowercase() > last;
        match self.is_strict().then(|| self.content().iter().position(beyond)).flatten() {
            Some(at) => self.insist(false, at, &format!("letters run to {}", char::from(last))),
            None => Ok(()),
        }
    }

    /// Looks past a maze, so that it is handed out only if a sound header or the end follows it.
    pub fn end_maze(&mut self, layout: &Layout) -> Result<(), InputError> {
        self.cursor.mazes += 1;
        if self.has_more(0)? && self.next_is_maze(layout)? {
            self.cursor.header_ahead = Some(self.parse_header(layout)?);
        }
        Ok(())
    }
}
