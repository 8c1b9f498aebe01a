//! What is wrong with an input, and where.

use crate::MAX_CELLS;
use std::{fmt, io, str::Utf8Chunk};

/// A refused input: the place, the line itself and the cause.
///
/// ```
/// use maze_core::{Cause, Escape};
///
/// let error = Escape::from_rows(["0.1", ".?."]).unwrap_err();
/// assert_eq!((error.line(), error.column(), error.text()), (2, 2, ".?."));
/// assert!(matches!(error.cause(), Cause::UnknownCharacter { found: '?', .. }));
/// assert!(error.to_string().starts_with("line 2, column 2: unknown character '?'"));
/// ```
#[derive(Debug)]
pub struct InputError(Box<Details>);

type Recognise = fn(&[u8]) -> Option<&'static str>;

struct Details {
    location: Location,
    cause: Cause,
    /// Whether the line is at fault only if it was meant as a row.
    could_be_a_note: bool,
    /// The start of the input, and what tells another puzzle's name from it. That takes five more
    /// readings, so it is put off until someone asks.
    looks_like: Option<(Vec<u8>, Recognise)>,
}

/// A line and a column of it, kept for an error that may come to light later.
#[derive(Clone, Debug)]
pub struct Location {
    line: u64,
    column: usize,
    text: String,
}

/// A line may be as long as memory allows, so only its start is copied.
const MOST_KEPT: usize = 1 << 20;

fn characters(text: &[u8]) -> usize {
    let count = |chunk: Utf8Chunk<'_>| chunk.valid().chars().count() + chunk.invalid().len().min(1);
    text.utf8_chunks().map(count).sum()
}

impl Location {
    pub(crate) fn new(line: u64, text: &[u8], offset: usize) -> Self {
        let before = characters(&text[..offset.min(text.len())]);
        Self {
            line,
            column: (before + 1).saturating_add(offset.saturating_sub(text.len())),
            text: String::from_utf8_lossy(&text[..text.len().min(MOST_KEPT)]).into(),
        }
    }

    /// The location that lies so much `text` further on.
    pub(crate) fn after(self, text: &[u8]) -> Self {
        Self { column: self.column + characters(text), ..self }
    }

    /// The start of this `text`, which stands so many `lines` further down.
    pub(crate) fn below(&self, lines: usize, text: &[u8]) -> Self {
        Self::new(self.line + lines as u64, text, 0)
    }

    pub(crate) fn error(self, cause: Cause) -> InputError {
        let details = Details { location: self, cause, could_be_a_note: false, looks_like: None };
        InputError(Box::new(details))
    }

    pub(crate) fn doubt(self, cause: Cause) -> InputError {
        let mut error = self.error(cause);
        error.0.could_be_a_note = true;
        error
    }
}

/// Why an input was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Cause {
    #[error("the input can't be read: {0}")]
    Io(io::Error),
    #[error("there is no maze here")]
    Empty,
    #[error("this looks like source code with a maze in it, in a form that can't be read")]
    SourceCode,
    #[error("the line is too long to belong to a maze")]
    LineTooLong,
    #[error("the input needs more memory than the system gives it")]
    OutOfMemory,
    #[error("expected a header of the form `{expected}`")]
    #[non_exhaustive]
    BadHeader { expected: &'static str },
    #[error("a maze needs at least one row and one column")]
    ZeroSide,
    #[error("a maze may have at most {MAX_CELLS} cells")]
    TooManyCells,
    #[error("the row is too short: it has {found} of {expected} cells")]
    #[non_exhaustive]
    ShortRow { expected: usize, found: usize },
    #[error("the row is too long: it has {found} cells, not {expected}")]
    #[non_exhaustive]
    LongRow { expected: usize, found: usize },
    #[error("too few rows: the maze ends after {found} of {expected}")]
    #[non_exhaustive]
    TooFewRows { expected: usize, found: usize },
    #[error("too few maps: the input ends after {found} of {expected}")]
    #[non_exhaustive]
    TooFewMaps { expected: u64, found: u64 },
    #[error("too many maps: the count before them says {expected}")]
    #[non_exhaustive]
    TooManyMaps { expected: u64 },
    #[error("this line could be one more row of the maze before it")]
    ExtraRow,
    #[error("this row belongs to no maze")]
    StrayRow,
    #[error("`{row}` could be a row, but it shares its line with other text")]
    #[non_exhaustive]
    RowInNote { row: String },
    #[error("this line could be a note, or a row of the maze")]
    WordForRow,
    #[error("this word could be a note, or the keys held at the start")]
    WordForKeys,
    #[error("this could be a note, or give the map beside it a k of {noted} in place of {taken}")]
    #[non_exhaustive]
    BreaksInNote { noted: u64, taken: u64 },
    #[error("k could end here, or go on with what follows")]
    UnclearNumber,
    #[error("the number of maps stands after the size")]
    CountAfterSize,
    #[error("unknown character {found:?}; expected {expected}")]
    #[non_exhaustive]
    UnknownCharacter { found: char, expected: &'static str },
    #[error("the maze has no start `{0}`")]
    NoStart(char),
    #[error("too many starts `{start}`: the most is {most}")]
    #[non_exhaustive]
    ExtraStart { start: char, most: usize },
    #[error("the top left and bottom right cells must be floor")]
    WalledCorner,
    #[error("the position lies outside the maze")]
    OutsideGrid,
    #[error("the key line is missing")]
    NoKeyLine,
    #[error("a row stands where the key line belongs")]
    RowForKeyLine,
    #[error("the key line holds the capital `{0}`")]
    CapitalKey(char),
    #[error("a blank line splits the map")]
    BlankInMap,
    #[error("the array is broken: expected {0}")]
    BadJson(&'static str),
    #[error("text is left over after the maze")]
    LeftOver,
    #[error("not the judge's format: {0}")]
    Strict(String),
}

impl Cause {
    /// The cause for the character that starts `text`.
    pub(crate) fn unknown(text: &[u8], expected: &'static str) -> Self {
        let found = text.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        Self::UnknownCharacter { found: found.unwrap_or(char::REPLACEMENT_CHARACTER), expected }
    }
}

impl InputError {
    /// The line, from 1. For a maze built from rows, it is the row. A fault of the whole maze, such
    /// as a missing start, is at its first line.
    pub fn line(&self) -> u64 {
        self.0.location.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.0.location.column
    }

    /// The line itself, up to 1 MiB of it. It is empty at the end of the input.
    pub fn text(&self) -> &str {
        &self.0.location.text
    }

    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// The name of another puzzle whose format the input has.
    pub fn looks_like(&self) -> Option<&'static str> {
        self.0.looks_like.as_ref().and_then(|(head, recognise)| recognise(head))
    }

    /// The likely fix, where there is one.
    pub fn help(&self) -> Option<String> {
        if let Some(puzzle) = self.looks_like() {
            let counts = if puzzle == "1293" { ", which counts moves, not cells" } else { "" };
            return Some(format!(
                "the input looks like that of another puzzle: use `{puzzle}`{counts}"
            ));
        }
        let help = match self.cause() {
            _ if self.text().contains('\0') => "save the file as UTF-8, or as UTF-16 with a BOM",
            Cause::ShortRow { .. } if self.text().contains('$') => {
                "Markdown may have eaten `$$`: copy the map from its source"
            }
            Cause::ShortRow { .. } | Cause::LongRow { .. } => {
                "all rows have one width; where there is a header, the height comes first"
            }
            Cause::Empty if !self.text().is_empty() => "every line reads as a note or a comment",
            Cause::SourceCode => {
                "if it is a maze, write it out as plain lines; if it is a note, put `//` before it"
            }
            Cause::BadHeader { .. } => "write only the numbers, with spaces between them",
            Cause::ExtraRow => {
                "if it is a row, raise the height in the header; if it is a note, put `//` before it"
            }
            Cause::StrayRow => {
                "if it is a row, its maze lacks a sound header or opening; if it is a note, put `//` before it"
            }
            Cause::RowInNote { .. } if self.text().contains(['&', '“', '‘']) => {
                "if these are rows of an array, put plain quotes round them; if it is a note, put `//` before it"
            }
            Cause::RowInNote { .. } => {
                "if it is a row, give it a line of its own, or its place in the array; if it is a note, put `//` before it"
            }
            Cause::WordForRow => {
                "if it is a row, give it the width of the others, and spaces between its cells; if it is a note, put `//` before it"
            }
            Cause::WordForKeys => {
                "if it lists keys, remove the blank line before it; if it is a note, put `0` on that line"
            }
            Cause::BreaksInNote { .. } => {
                "if it is k, write it after the size in the header, or after the array; if it is a note, put `//` before it"
            }
            Cause::UnclearNumber => "write k in digits alone, and put `//` before a remark",
            Cause::TooManyMaps { .. } => "raise the count, or remove it",
            Cause::UnknownCharacter { found: ' ' | '\t', .. }
                if self.text().split_whitespace().all(|word| word.len() == 1) =>
            {
                "remove the spaces within the line"
            }
            Cause::UnknownCharacter { found: '"' | '\'' | '`' | '\\', .. } => {
                "if this is source code, copy just the maze out of it"
            }
            Cause::UnknownCharacter { found: '…', .. } if !self.0.could_be_a_note => {
                "an editor has replaced `...`; put the three dots back"
            }
            Cause::UnknownCharacter { found: '…', .. } => {
                "if it is a row, put back the three dots that an editor has replaced; if it is a note, put `//` before it"
            }
            Cause::UnknownCharacter { .. } if self.0.could_be_a_note => {
                "if it is a row, mend it; if it is a note, put `//` before it"
            }
            Cause::TooFewRows { .. } => "add the missing rows, or lower the height in the header",
            Cause::TooFewMaps { .. } => {
                "add the missing maps, or lower the count; if that is a title, put `//` before it"
            }
            Cause::CountAfterSize => "swap this line with the one before",
            Cause::NoKeyLine => "end the map with the keys held at the start, or `0` for none",
            Cause::RowForKeyLine => "check the height in the header",
            Cause::CapitalKey(_) => "keys are small letters; capitals are doors",
            Cause::BlankInMap => "remove the blank line, or put a note between two maps",
            Cause::LeftOver => "remove it, or check the numbers that say how much is to come",
            _ => return None,
        };
        Some(help.into())
    }

    pub(crate) fn set_looks_like(&mut self, head: Vec<u8>, recognise: Recognise) {
        self.0.looks_like = Some((head, recognise));
    }
}

impl fmt::Debug for Details {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entry(&self.location, &self.cause).finish()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.cause())
    }
}

impl std::error::Error for InputError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Cause::Io(error) = self.cause() { Some(error) } else { None }
    }
}
