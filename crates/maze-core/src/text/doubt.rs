//! A line is passed over, or taken as part of a maze, only if that is its one sensible reading.
//! These are the second readings: a row that could be a word, and a note that could hold a row.

use super::Legend;
use super::error::Cause;
use super::prose::{has_a_late_letter, is_alphabetical, is_label, is_prose, is_word};
use crate::{Grid, KeySet};
use std::fmt;

/// What editors and keyboards put in place of cells.
const LOOKALIKES: [(&[char], &str); 5] = [
    (&['…', '⋯'], "..."),
    (&['‥'], ".."),
    (&['·', '•', '․', '‧', '。', '．'], "."),
    (&['＃', '♯'], "#"),
    (&['＠'], "@"),
];

/// What the rest of a map says of a word that is as wide as it.
pub struct Surroundings {
    width: usize,
    /// Its letters of either case, and whether they fill half of it. Rows of prose aside.
    letters: KeySet,
    is_crowded: bool,
}

impl Surroundings {
    pub fn of(grid: &Grid) -> Self {
        let cells = || grid.rows().filter(|row| !is_prose(row)).flatten();
        let letters = || cells().filter(|cell| cell.is_ascii_alphabetic());
        Self {
            width: grid.width(),
            letters: lowercase(letters()),
            is_crowded: 2 * letters().count() >= cells().count(),
        }
    }

    /// Whether a person would read `cells` as words: a usual label, or a longer word whose letters
    /// stand out from the map's.
    pub fn reads_as_words(&self, cells: &[u8]) -> bool {
        let words = || cells.split(|cell| !cell.is_ascii_alphabetic());
        let stands_out = !self.is_crowded && !(lowercase(cells) - self.letters).is_empty();
        let is_telling = |word: &[u8]| word.len() > 3 && stands_out && !cells.ends_with(b".");
        is_prose(cells) && words().any(|word| is_label(word) || is_telling(word))
    }
}

fn lowercase<'a>(letters: impl IntoIterator<Item = &'a u8>) -> KeySet {
    letters.into_iter().map(|letter| char::from(letter.to_ascii_lowercase())).collect()
}

/// Whether a row that a header has promised could be the label that follows a maze with a row too
/// few. The header's word counts for much, so only a usual label casts doubt.
pub fn could_follow_a_maze(row: &[u8]) -> bool {
    row.len() > 3 && is_label(row)
}

/// Writes the rows so that they have one reading: a doubtful one gets spaces between its cells.
pub fn write_rows(
    grid: &Grid,
    is_doubtful: impl Fn(&[u8]) -> bool,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    for row in grid.rows() {
        let text = String::from_utf8_lossy(row);
        if is_doubtful(row) {
            writeln!(f, "{}", Vec::from_iter(text.chars().map(String::from)).join(" "))?;
        } else {
            writeln!(f, "{text}")?;
        }
    }
    Ok(())
}

/// Why a note can't be passed over, at an index into it.
pub type Doubt = (usize, Cause);

impl Legend {
    /// The doubt about a note wherever it stands: that it is mostly cells, or holds a start.
    pub fn doubt_alone(&self, note: &[u8]) -> Option<Doubt> {
        let is_set_aside = |mark: &[u8]| note.starts_with(mark);
        if [&b"//"[..], b">", b"# "].into_iter().any(is_set_aside) {
            return None;
        }
        let text = self.restored(note);
        let is_bare = !text.contains(' ') && !text.ends_with(':');
        let cells = self.runs(&text).filter(|run| !run.is_prose(&is_prose));
        if is_bare && 2 * cells.map(|run| run.cells.len()).sum::<usize>() > text.chars().count() {
            return Some(self.slip_in(note));
        }
        let (start, _) = self.starts?;
        let strangers = text.bytes().filter(|&byte| !self.has(byte)).count();
        let has_words = self.runs(&text).any(|run| is_address(run.cells.as_bytes(), start));
        if strangers == 1 && note.contains(&start) && !has_words && !text.ends_with('"') {
            return Some(self.slip_in(note));
        }
        let has_start = |run: &Run<'_>| match run.cells.as_bytes() {
            [only] => *only == start && run.after.is_empty() && !run.is_in_a_phrase(),
            cells => cells.contains(&start) && !is_address(cells, start),
        };
        self.runs(&text).find(has_start).map(|run| run.doubt(note))
    }

    /// The doubt about a note right above or below a map: that it holds one more row.
    pub fn doubt_beside(&self, note: &[u8], map: &Surroundings) -> Option<Doubt> {
        if note.starts_with(b"//") {
            return None;
        }
        let text = self.restored(note);
        let reads_as_words = |cells: &[u8]| map.reads_as_words(cells);
        let length = text.chars().count();
        let cells: usize = self.runs(&text).map(|run| run.cells.len()).sum();
        let is_one_slip_off = length <= cells + 1 && (cells == map.width || length == map.width);
        let has_words = self.runs(&text).any(|run| reads_as_words(run.cells.as_bytes()));
        if is_one_slip_off && cells > 0 && !has_words {
            return Some(self.slip_in(note));
        }
        let is_row = |run: &Run<'_>| run.cells.len() == map.width && !run.is_prose(&reads_as_words);
        self.runs(&text).find(is_row).map(|run| run.doubt(note))
    }

    /// The doubt about a line where a header has promised a row: that the row is in it.
    pub fn doubt_in_place_of_row(&self, line: &[u8], width: usize) -> Option<Doubt> {
        let text = String::from_utf8_lossy(line);
        let is_answer = |run: &Run<'_>| !run.before.is_empty() && run.cells.starts_with('1');
        let is_row = |run: &Run<'_>| run.cells.len() == width && !run.is_prose(&is_prose);
        let row = self.runs(&text).find(|run| is_row(run) && !is_answer(run));
        let has_other_text = line.len() > width + 1 && text.contains([' ', '"', ':', '=', '<']);
        row.filter(|_| has_other_text).map(|run| run.doubt(line))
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
        let is_cell = |mark: char| u8::try_from(mark).is_ok_and(|byte| self.has(byte));
        std::iter::from_fn(move || {
            let start = end + text[end..].find(is_cell)?;
            end = text[start..].find(|mark| !is_cell(mark)).map_or(text.len(), |at| start + at);
            Some(Run { before: &text[..start], cells: &text[start..end], after: &text[end..] })
        })
    }
}

/// As in `@name` or `name@example.org`.
fn is_address(cells: &[u8], at_sign: u8) -> bool {
    let mut parts = cells.split(|&cell| cell == at_sign);
    parts.next_back().is_some_and(|name| name.len() > 3 && is_prose(name))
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
        (at, Cause::RowInNote { row })
    }

    fn is_in_a_phrase(&self) -> bool {
        let before = self.before.strip_suffix(' ').unwrap_or(self.before);
        let after = self.after.strip_prefix(' ').unwrap_or(self.after);
        let names_a_cell = [". ", "# ", "@ "].iter().any(|cell| after.starts_with(cell));
        before.ends_with(char::is_alphanumeric)
            || after.starts_with(char::is_alphanumeric)
            || names_a_cell
    }

    /// Whether it belongs to a sentence, to markup or to code. One that stands by itself, as after
    /// a colon or a quote, does so only if it `reads_as_words`.
    fn is_prose(&self, reads_as_words: &dyn Fn(&[u8]) -> bool) -> bool {
        let Self { before, cells, after } = *self;
        let name = cells.trim_start_matches(['#', '.']);
        if cells.bytes().all(|cell| cell.is_ascii_alphabetic()) {
            let is_named = after.trim_start_matches(['"', '\'', ' ']).starts_with([':', '=']);
            let is_markup =
                ["<", "</", "&", "```", "~~~"].iter().any(|mark| before.ends_with(mark));
            let is_in_a_sentence = self.is_in_a_phrase() && !is_alphabetical(cells.as_bytes());
            let is_answered = after.trim_start().starts_with("=>");
            return is_named && !is_answered
                || is_markup
                || is_in_a_sentence
                || after.starts_with('(')
                || reads_as_words(cells.as_bytes());
        }
        let is_punctuation = matches!(cells, "." | "...")
            && before.ends_with(char::is_alphanumeric)
            || cells == "#" && after.starts_with(char::is_numeric);
        let is_heading = before.is_empty() && name.is_empty() && !cells.contains('.');
        let ends_a_sentence = cells.strip_suffix('.').is_some_and(|word| {
            word.bytes().all(|cell| cell.is_ascii_alphabetic())
                && has_a_late_letter(word.as_bytes())
        });
        let follows_a_string =
            !before.is_empty() && before.trim_matches(['"', '\'', '`']).is_empty();
        let is_code =
            after.starts_with('(') || follows_a_string || before.ends_with(char::is_numeric);
        is_punctuation
            || is_heading && cells.len() <= 6 && after.starts_with(' ') && self.is_in_a_phrase()
            || self.is_in_a_phrase() && (ends_a_sentence || is_prose(cells.as_bytes()))
            || is_code && name.split('.').all(|word| is_word(word.as_bytes()))
            || cells == "r#" && after.starts_with('"')
            || reads_as_words(cells.as_bytes())
    }
}
