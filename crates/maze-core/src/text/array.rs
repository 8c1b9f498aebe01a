//! LeetCode's arrays, in the spellings of its site and of its languages. They are read by hand, so
//! that a fault keeps its line and column.

use super::builder::GridBuilder;
use super::error::{Cause, InputError};
use super::notes::number;
use super::parser::{Breaks, Parser};
use crate::{Grid, MAX_CELLS, scope::LEETCODE_1293};

pub const LONGEST_ROW: usize = MAX_CELLS as usize;
pub const QUOTES: &[u8] = b"\"'";
/// What stands before the bracket of an array in Rust.
const VEC: &[u8] = b"vec!";
const K_AFTER: &str = "k, bare or as `k = 1`, after the grid";

/// Where a note has a list of cells such as `[0,1,1]`. A pair amid other text is a position.
fn row_of_digits(note: &[u8]) -> Option<usize> {
    let is_row = |&at: &usize| {
        let length = note[at + 1..].iter().take_while(|mark| b"01, \t".contains(mark)).count();
        let (list, rest) = note[at + 1..].split_at(length);
        let cells = list.iter().filter(|mark| mark.is_ascii_digit()).count();
        let is_nested = matches!(rest, [b']' | b'}', b']' | b'}', ..] | [_, b',', b'[' | b'{', ..]);
        let is_alone = at == 0 && rest.iter().all(|mark| b" \t,;]}".contains(mark));
        cells > 2 || cells > 0 && (is_nested || is_alone)
    };
    memchr::memchr2_iter(b'[', b'{', note).find(is_row).filter(|_| !note.starts_with(b"//"))
}

/// Whether the `rest` after a number could belong to it: its thousands, a sum, or the item that it numbers.
fn goes_on(rest: &[u8]) -> bool {
    let has_more_digits = matches!(rest, [b',' | b' ', b'0'..=b'9', ..]);
    let operand = match rest.trim_ascii_start() {
        [b'*', b'*', operand @ ..] | [b'<', b'<', operand @ ..] | [b'-', b' ', operand @ ..] => {
            operand
        }
        [b'*' | b'+' | b'/' | b'^' | b'x' | b')', operand @ ..] => operand,
        _ => &[],
    };
    has_more_digits || operand.trim_ascii_start().first().is_some_and(u8::is_ascii_digit)
}

impl Parser<'_> {
    /// Reads the next array of arrays of cells, and the `k` after it.
    pub fn array_and_breaks(&mut self) -> Result<Option<(Grid, u64)>, InputError> {
        if self.at_start() {
            self.cursor.is_array_ahead = self.seek_nested_array()?;
        }
        if !self.cursor.is_array_ahead {
            return self.end();
        }
        let first_line = self.location(0);
        let mut builder = self.builder(None);
        self.array(|parser| {
            let mut row = Vec::new();
            parser.array(|parser| match parser.content() {
                [cell @ (b'0' | b'1'), ..] => {
                    if row.len() == LONGEST_ROW {
                        return Err(parser.error(0, Cause::TooManyCells));
                    }
                    row.try_reserve(1).map_err(|_| parser.error(0, Cause::OutOfMemory))?;
                    row.push(*cell);
                    parser.consume(1);
                    Ok(())
                }
                _ => Err(parser.error(0, Cause::BadJson("0 or 1"))),
            })?;
            builder.push(&row).map_err(|(_, cause)| parser.error(0, cause))
        })?;
        let grid = builder.finish().map_err(|(_, cause)| first_line.error(cause))?;
        let breaks = self.breaks_after_array()?;
        self.settle_breaks(Some(breaks))?;
        let breaks = breaks.value;
        self.insist_on_1293(&grid, breaks)?;
        self.leave_array()?;
        self.cursor.is_array_ahead = self.seek_nested_array()?;
        if !self.cursor.is_array_ahead {
            self.settle_breaks(None)?;
        }
        Ok(Some((grid, breaks)))
    }

    fn seek_nested_array(&mut self) -> Result<bool, InputError> {
        self.seek(LONGEST_ROW, |parser| {
            let line = parser.content();
            let note = &line[..parser.array_start(b"[{").unwrap_or(line.len())];
            let mut marks = note.iter().filter(|mark| !b" \t,;".contains(mark));
            if let Some(at) = row_of_digits(note) {
                Err(parser.error(at, Cause::StrayRow))
            } else if let (Some(b'k'), Some(b'=' | b':')) = (marks.next(), marks.next()) {
                Err(parser.error(0, Cause::BadJson(K_AFTER)))
            } else {
                parser.opens_array(b"[{")
            }
        })
    }

    /// The number that follows, either bare or after the name `k`.
    fn breaks_after_array(&mut self) -> Result<Breaks, InputError> {
        self.insist(self.content().is_empty(), 0, "k has a line of its own")?;
        // The site shows the name on a line of its own.
        let array_line = self.line_number();
        let mut is_spelled_out = false;
        while self.content().iter().all(|mark| b" \t,;=:k".contains(mark)) {
            is_spelled_out |= self.content().contains(&b'k');
            if !self.next_line_of(LONGEST_ROW)? {
                break;
            }
        }
        let line = self.content();
        let start = line.iter().position(u8::is_ascii_digit).unwrap_or(line.len());
        let end = start + line[start..].iter().take_while(|mark| mark.is_ascii_digit()).count();
        let mut names = line[..start].split(|mark| b" \t,;=:".contains(mark));
        let name = names.rfind(|name| !name.is_empty());
        let is_whole = line.get(end).is_none_or(|mark| b" \t,;)`".contains(mark));
        let is_k = match name {
            Some(name) => name.eq_ignore_ascii_case(b"k"),
            None => start == 0 || is_spelled_out || self.line_number() == array_line,
        };
        let Some(breaks) = number(&line[start..end]).filter(|_| is_whole && is_k) else {
            return Err(self.error(0, Cause::BadJson(K_AFTER)));
        };
        if goes_on(&line[end..]) {
            return Err(self.error(end, Cause::UnclearNumber));
        }
        is_spelled_out |= name.is_some();
        self.insist(start == 0 && line[0] != b'0', 0, "k is a bare number from 1")?;
        self.consume(end);
        Ok(Breaks { value: breaks, is_spelled_out })
    }

    fn insist_on_1293(&self, grid: &Grid, breaks: u64) -> Result<(), InputError> {
        let height = grid.height();
        let width = grid.width();
        let most = LEETCODE_1293.sides.1;
        self.insist(height.max(width) <= most, 0, &format!("a side is from 1 to {most}"))?;
        self.insist(breaks <= (height * width) as u64, 0, "k is at most the number of cells")
    }

    /// Where on this line an array opens whose first item starts with one of `firsts`, or is on
    /// the next line.
    pub(super) fn array_start(&self, firsts: &[u8]) -> Option<usize> {
        let line = Some(self.content()).filter(|line| !line.starts_with(b"//"))?;
        let opens = |&at: &usize| {
            let item = line[at + 1..].trim_ascii_start();
            let item = item.strip_prefix(VEC).unwrap_or(item);
            // At the end of a line, a brace more often opens a block.
            let is_list =
                line[at] == b'[' || matches!(line[..at].trim_ascii_end(), [] | [.., b'=' | b']']);
            item.first().map_or(is_list, |first| firsts.contains(first))
        };
        memchr::memchr2_iter(b'[', b'{', line).find(opens)
    }

    /// Moves to the start of such an array, if there is one. What stands before it is a label.
    pub(super) fn opens_array(&mut self, firsts: &[u8]) -> Result<bool, InputError> {
        let Some(at) = self.array_start(firsts) else { return Ok(false) };
        self.insist(at == 0, 0, "nothing stands before the maze")?;
        if at > 0 {
            self.look_for_breaks(at)?;
        }
        self.consume(at);
        Ok(true)
    }

    /// Reads a list in brackets or braces, each of whose items is consumed by `item`.
    pub(super) fn array(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        if self.content().starts_with(VEC) && !self.is_strict() {
            self.consume(VEC.len());
        }
        let closer = match self.content().first() {
            Some(b'[') => b']',
            Some(b'{') if !self.is_strict() => b'}',
            _ => return Err(self.error(0, Cause::BadJson("`[`"))),
        };
        self.consume(1);
        self.token()?;
        loop {
            item(self)?;
            let has_comma = self.token()? == Some(b',');
            self.consume(has_comma.into());
            if self.token()? == Some(closer) && !(has_comma && self.is_strict()) {
                self.consume(1);
                return Ok(());
            }
            if !has_comma {
                let expected = if closer == b']' { "`,` or `]`" } else { "`,` or `}`" };
                return Err(self.error(0, Cause::BadJson(expected)));
            }
        }
    }

    /// No cell needs an escape, so a backslash is just an unknown character.
    pub(super) fn quoted_row(&mut self, builder: &mut GridBuilder) -> Result<(), InputError> {
        let (quote, rest) = match self.content() {
            [b'"', rest @ ..] => (b'"', rest),
            [b'\'', rest @ ..] if !self.is_strict() => (b'\'', rest),
            _ => return Err(self.error(0, Cause::BadJson("a row in double quotes"))),
        };
        let Some(length) = memchr::memchr(quote, rest) else {
            return Err(self.error(rest.len() + 1, Cause::BadJson("a closing quote")));
        };
        builder.push(&rest[..length]).map_err(|(at, cause)| self.error(1 + at, cause))?;
        self.consume(length + 2);
        // A call such as `.to_string()` may follow.
        if let [b'.', call @ ..] = self.content()
            && let Some(name) = call.iter().position(|mark| !matches!(mark, b'a'..=b'z' | b'_'))
            && call[name..].starts_with(b"()")
            && !self.is_strict()
        {
            self.consume(name + 3);
        }
        Ok(())
    }

    /// What is left of the line is read as a line of its own: it may hold another array.
    pub(super) fn leave_array(&mut self) -> Result<(), InputError> {
        self.cursor.array_line = self.line_number();
        if self.is_strict() && !self.content().is_empty() {
            return Err(self.error(0, Cause::LeftOver));
        }
        self.consume(self.content().iter().take_while(|mark| b",;.)]}`".contains(mark)).count());
        if !self.content().is_empty() {
            self.put_back();
        }
        Ok(())
    }

    /// The next byte, past any line ends.
    fn token(&mut self) -> Result<Option<u8>, InputError> {
        if self.content().is_empty() {
            self.next_line_of(LONGEST_ROW)?;
        }
        Ok(self.content().first().copied())
    }
}
