//! The lines that have two readings: a row that could be a note, and a note that could hold a row.
//! Both are told by their shape alone.

use super::TextLegend;
use super::error::Cause;
use crate::Grid;

/// What editors and keyboards put in place of cells.
const LOOKALIKES: [(&[char], &str); 5] = [
    (&['…', '⋯'], "..."),
    (&['‥'], ".."),
    (&['·', '•', '․', '‧', '。', '．'], "."),
    (&['＃', '♯'], "#"),
    (&['＠'], "@"),
];

/// Whether the line is letters and digits with single dots among them, any `#` before and any dots
/// after, as `#1`, `input.txt` and `Hmm...` are. No number in it starts with a 0, as a start would.
pub fn is_name(line: &[u8]) -> bool {
    let hashes = line.iter().take_while(|&&mark| mark == b'#').count();
    let dots = line.iter().rev().take_while(|&&mark| mark == b'.').count();
    let mut parts = line[hashes..line.len() - dots].split(|&mark| mark == b'.');
    let mut numbers = line.split(|mark| !mark.is_ascii_digit());
    parts.all(|part| !part.is_empty() && part.iter().all(u8::is_ascii_alphanumeric))
        && !numbers.any(|number| number.starts_with(b"0"))
}

/// Whether the line is a name with two letters together, unless the first two such are a small one
/// and a capital; or `@` and four letters or more, as `@Test` is.
pub fn is_word(line: &[u8]) -> bool {
    let are_letters = |marks: &[u8]| marks.iter().all(u8::is_ascii_alphabetic);
    let (letters, has_shape) = match line {
        [b'@', name @ ..] => (name, name.len() > 3 && are_letters(name)),
        _ => (line, is_name(line)),
    };
    let first_two = || letters.windows(2).find(|pair| are_letters(pair));
    has_shape && first_two().is_some_and(|pair| !matches!(pair, [b'a'..=b'z', b'A'..=b'Z']))
}

/// Whether a word has only the judges' letters, up to `f`, or has small letters and a later capital.
fn is_more_like_a_row(word: &[u8]) -> bool {
    let letters = || word.iter().filter(|mark| mark.is_ascii_alphabetic());
    letters().all(|letter| letter.to_ascii_lowercase() <= b'f')
        || letters().skip(1).any(u8::is_ascii_uppercase) && letters().any(u8::is_ascii_lowercase)
}

/// The rows of a map with no header that could be notes: words that have nothing on one side, or a
/// start on both.
pub fn doubtful_rows(grid: &Grid, start: u8) -> impl Iterator<Item = (usize, &[u8])> {
    let row_of = |at: usize| grid.place(at).0;
    let first_start = grid.find(start).next().map_or(0, row_of);
    let last_start = grid.find(start).last().map_or(0, row_of);
    grid.rows().enumerate().filter(move |&(index, row)| {
        let is_outermost = index == 0 || index + 1 == grid.height();
        (is_outermost || first_start < index && index < last_start) && is_word(row)
    })
}

/// Why a note can't be passed over, at an index into it.
pub type Doubt = (usize, Cause);

impl TextLegend {
    /// The doubt about a note wherever it stands: that it holds a start, and so perhaps a whole map.
    pub fn start_in(&self, note: &[u8]) -> Option<Doubt> {
        let (start, _) = self.starts?;
        let text = self.restored(note);
        let run = self.runs(&text).find(|run| run.cells.contains(char::from(start)))?;
        Some(if self.strangers(&text) == 1 { self.slip_in(note) } else { run.doubt(note) })
    }

    /// The doubt about a note next to a map of this `width`: that it is a row with one slip in it,
    /// or has one amid other text.
    pub fn row_in(&self, note: &[u8], width: usize) -> Option<Doubt> {
        match self.row_width(note) {
            Some(found) if found == width => return Some((0, Cause::WordForRow)),
            Some(found) if found.abs_diff(width) == 1 && is_more_like_a_row(note) => {
                return Some((0, Cause::WordForRow));
            }
            Some(_) => return None,
            None => {}
        }
        let text = self.restored(note);
        if let Some(found) = self.row_width(text.as_bytes())
            && (found == width || !is_word(text.as_bytes()))
        {
            return Some(self.slip_in(note));
        }
        match self.runs(&text).find(|run| run.cells.len() == width && !run.is_joined()) {
            Some(run) => Some(run.doubt(note)),
            None => self.is_one_slip_off(note, width).then(|| self.slip_in(note)),
        }
    }

    /// The doubt about a note that follows a header of this `width`: that it holds a row.
    pub fn headed_row_in(&self, note: &[u8], width: u64) -> Option<Doubt> {
        let text = String::from_utf8_lossy(note);
        let is_row = |run: &Run<'_>| {
            run.cells.len() as u64 == width && !is_name(run.cells.as_bytes()) && !run.is_joined()
        };
        self.runs(&text).find(is_row).map(|run| run.doubt(note))
    }

    /// Whether one character, changed or added, would explain it as a plain or a spaced row.
    fn is_one_slip_off(&self, note: &[u8], width: usize) -> bool {
        let text = String::from_utf8_lossy(note);
        let length = text.chars().count();
        let strangers = self.strangers(&text);
        let spaces = text.matches(' ').count();
        let is_plain = strangers == 1;
        let is_spaced = strangers <= spaces + 1 && spaces + 2 >= width && length + 1 >= 2 * width;
        (is_plain || is_spaced && strangers > 0)
            && (width - 1..=width).contains(&(length - strangers))
            && !text.ends_with(':')
    }

    /// Whether the line has a string or a list that starts like part of a maze, or an escaped line end.
    pub fn is_source_code(&self, line: &[u8]) -> bool {
        let starts_like_a_maze = |item: &[u8]| {
            let mut marks = item.trim_ascii_start().iter();
            let first = marks.find(|mark| !mark.is_ascii_alphabetic());
            first.is_some_and(|&mark| self.has(mark) || mark.is_ascii_digit())
        };
        line.split(|mark| b"\"'`[{".contains(mark)).skip(1).any(starts_like_a_maze)
            || line.windows(2).any(|pair| pair == b"\\n")
    }

    fn is_cell(&self, mark: char) -> bool {
        u8::try_from(mark).is_ok_and(|byte| self.has(byte))
    }

    fn strangers(&self, text: &str) -> usize {
        text.chars().filter(|&mark| !self.is_cell(mark)).count()
    }

    fn slip_in(&self, row: &[u8]) -> Doubt {
        let is_spaced = row.get(1) == Some(&b' ') && row.get(3) == Some(&b' ');
        let is_sound = |&(at, &byte): &(usize, &u8)| self.has(byte) || is_spaced && at % 2 == 1;
        let at = row.iter().enumerate().take_while(is_sound).count();
        (at, Cause::unknown(&row[at..], self.expected()))
    }

    /// The note with the cells that were meant, and with no space between two that stand singly.
    fn restored(&self, note: &[u8]) -> String {
        let mut text = String::from_utf8_lossy(note).into_owned();
        for (lookalikes, cells) in LOOKALIKES {
            if text.contains(lookalikes) {
                text = text.replace(lookalikes, cells);
            }
        }
        let is_cell = |at: usize| text.as_bytes().get(at).is_some_and(|&byte| self.has(byte));
        let is_single = |at: usize| is_cell(at) && !is_cell(at.wrapping_sub(1)) && !is_cell(at + 1);
        let is_gap = |at: usize| is_single(at.wrapping_sub(1)) && is_single(at + 1);
        let kept = text.char_indices().filter(|&(at, mark)| mark != ' ' || !is_gap(at));
        kept.map(|(_, mark)| mark).collect()
    }

    fn runs<'a>(&self, text: &'a str) -> impl Iterator<Item = Run<'a>> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = end + text[end..].find(|mark| self.is_cell(mark))?;
            let length = text[start..].find(|mark| !self.is_cell(mark));
            end = length.map_or(text.len(), |length| start + length);
            Some(Run { before: &text[..start], cells: &text[start..end], after: &text[end..] })
        })
    }
}

/// Characters in a row that are all cells, with the rest of their line.
struct Run<'a> {
    before: &'a str,
    cells: &'a str,
    after: &'a str,
}

impl Run<'_> {
    fn doubt(&self, note: &[u8]) -> Doubt {
        const MOST_QUOTED: usize = 40;
        let at = memchr::memmem::find(note, self.cells.as_bytes()).unwrap_or(0);
        let row = self.cells[..self.cells.len().min(MOST_QUOTED)].into();
        let is_in_a_string = self.before.ends_with('"') || self.after.starts_with('"');
        (at, if is_in_a_string { Cause::SourceCode } else { Cause::RowInNote { row } })
    }

    /// Whether the text round it makes it a call, as in `.trim()`; or makes a label, a tag or
    /// part of a phrase of its letters, its lone full stop or the `#` of a heading.
    fn is_joined(&self) -> bool {
        let Self { before, cells, after } = *self;
        let is_alphanumeric = |mark: char| mark.is_ascii_alphanumeric();
        let is_label = after.trim_start().starts_with([':', '=']) && !after.contains("=>");
        let is_tag =
            ["<", "</", "[", "[/", "```", "~~~", "# "].iter().any(|tag| before.ends_with(tag));
        let has_neighbour = before.trim_end().ends_with(is_alphanumeric)
            || after.trim_start().starts_with(is_alphanumeric);
        let is_plain = cells.bytes().all(|cell| cell.is_ascii_alphabetic())
            || cells.bytes().all(|cell| cell == b'#')
            || cells == ".";
        after.starts_with("()") || is_plain && (is_label || is_tag || has_neighbour)
    }
}
