//! What may stand between mazes that have headers: notes, but nothing that could be part of a maze.

use super::doubt::is_name;
use super::error::{Cause, InputError, Location};
use super::notes::number;
use super::parser::Parser;

/// What a note makes of the line below it.
#[derive(Default)]
pub struct Above {
    /// Its last two numbers, if it has two as a mistyped header would.
    mistyped: Option<(Location, [u64; 2])>,
    /// The width in a header amid other text, as in a quoted maze.
    header_width: Option<u64>,
    /// Its width if it is a name, as two of one width are more like rows.
    name_width: Option<usize>,
}

/// The runs of digits in a line, whatever stands between them.
fn numbers_in(line: &[u8]) -> impl Iterator<Item = u64> {
    line.split(|mark| !mark.is_ascii_digit()).filter_map(number)
}

/// Where a note has two numbers with one space between, as a header does, and the second of them.
fn header_in(note: &[u8]) -> Option<(usize, u64)> {
    let is_gap = |three: &[u8]| matches!(three, [b'0'..=b'9', b' ', b'0'..=b'9']);
    let gap = note.windows(3).position(is_gap)? + 1;
    let height = note[..gap].iter().rev().take_while(|mark| mark.is_ascii_digit()).count();
    Some((gap - height, numbers_in(&note[gap..]).next()?))
}

impl Parser<'_> {
    /// Refuses the current line, which stands between mazes, if it could be part of one.
    pub(super) fn pass_over(&self, above: Above, bad_header: Cause) -> Result<Above, InputError> {
        let line = self.content();
        if line.starts_with(b"//") {
            return Ok(Above::default());
        }
        if let Some(width) = self.legend.row_width(line) {
            if let Some((header, sizes)) = above.mistyped
                && (!is_name(line) || sizes.contains(&(width as u64)))
            {
                return Err(header.error(bad_header));
            }
            if !is_name(line) || above.name_width == Some(width) {
                return Err(self.error(0, Cause::StrayRow));
            }
            return Ok(Above {
                name_width: number(line).is_none().then_some(width),
                ..Above::default()
            });
        }
        let header = header_in(line);
        let quote =
            header.and_then(|(at, _)| at.checked_sub(1)).filter(|&at| b"\"'`".contains(&line[at]));
        let array = line.windows(3).position(|three| matches!(three, b"[[0" | b"{{0"));
        if let Some(at) = quote.or(array.filter(|_| !self.legend.letters)) {
            return Err(self.error(at, Cause::SourceCode));
        }
        let header_width = header.map(|(_, width)| width);
        for width in above.header_width.into_iter().chain(header_width) {
            if let Some((at, doubt)) = self.legend.headed_row_in(line, width) {
                return Err(self.error(at, doubt));
            }
        }
        let sizes = numbers_in(line).zip(numbers_in(line).skip(1)).last();
        let mistyped = sizes.map(|sizes| (self.location(0), sizes.into()));
        Ok(Above { mistyped, header_width, name_width: None })
    }
}
