//! The public API for reading.

use crate::text::{Cursor, HEAD, Location, Parse, Parser};
use crate::tuning::Tuning;
use crate::{Breach, Cause, Collect, Escape, Heist, InputError, KeySet, Maze, Notes, Rules};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::{fmt, io::Read, iter::FusedIterator, marker::PhantomData, str::FromStr};

/// A kind of maze that a [`Reader`] can read. The trait is sealed.
pub trait Format: Maze + Parse {}

impl<M: Maze + Parse> Format for M {}

/// Streams the mazes of one input, holding one at a time. It does its own buffering.
///
/// Lines that can neither start a maze nor be a row are passed over, as [`notes`](Self::notes). A
/// maze is yielded only once the start of the next, or the end, has been read, so every maze before
/// an error is whole. After an error nothing more is yielded.
///
/// ```
/// use maze_core::{Escape, Maze, Reader};
///
/// let text = "1 2\n01\n1 3\n0#1\n";
/// let mut answers = Vec::new();
/// for maze in Reader::<Escape, _>::new(text.as_bytes()) {
///     answers.push(maze?.solve()?);
/// }
/// assert_eq!(answers, [Some(1), None]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<M, R> {
    /// The source, until lenient reading moves it into the decoder. A judge decodes nothing.
    raw: Option<R>,
    decoded: Option<DecodeReaderBytes<R, Vec<u8>>>,
    cursor: Cursor,
    is_done: bool,
    format: PhantomData<fn() -> M>,
}

impl<M: Format, R: Read> Reader<M, R> {
    /// Reads `source` under [`Rules::Lenient`].
    pub fn new(source: R) -> Self {
        let cursor = Cursor::default();
        Self { raw: Some(source), decoded: None, cursor, is_done: false, format: PhantomData }
    }

    /// Sets the rules.
    #[must_use]
    pub fn rules(mut self, rules: Rules) -> Self {
        self.cursor.rules = rules;
        self
    }

    /// The titles, labels, answers and other lines passed over so far, if there were any.
    pub fn notes(&self) -> Option<Notes> {
        self.cursor.notes
    }

    #[doc(hidden)]
    #[must_use]
    pub fn tuning(mut self, tuning: Tuning) -> Self {
        self.cursor.tuning = tuning;
        self
    }

    fn parse(&mut self) -> Result<Option<M>, InputError> {
        if let Some(raw) = self.raw.take_if(|_| self.cursor.rules == self.cursor.rules.lenient()) {
            let mut decoder = DecodeReaderBytesBuilder::new();
            self.decoded = Some(decoder.utf8_passthru(true).strip_bom(true).build(raw));
        }
        let source: &mut dyn Read = match &mut self.decoded {
            Some(decoded) => decoded,
            None => self.raw.as_mut().expect("the source is in one of the two"),
        };
        M::parse(&mut Parser { cursor: &mut self.cursor, source, legend: M::LEGEND })
    }
}

impl<M: Format, R: Read> Iterator for Reader<M, R> {
    type Item = Result<M, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let mut next = self.parse().transpose();
        self.is_done = !matches!(next, Some(Ok(_)));
        if let Some(Err(error)) = &mut next {
            let recognise: fn(&[u8]) -> _ = match self.cursor.rules.lenient() {
                Rules::Lenient => |head| other_puzzle::<M>(head, Rules::Lenient),
                _ => |head| other_puzzle::<M>(head, Rules::Lenient1293),
            };
            error.set_looks_like(std::mem::take(&mut self.cursor.lines.head), recognise);
        }
        next
    }
}

impl<M: Format, R: Read> FusedIterator for Reader<M, R> {}

impl<M, R> fmt::Debug for Reader<M, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.cursor.lines.number).finish_non_exhaustive()
    }
}

macro_rules! from_str {
    ($($maze:ty),*) => {$(
        impl FromStr for $maze {
            type Err = InputError;

            fn from_str(text: &str) -> Result<Self, InputError> {
                only_maze(text)
            }
        }
    )*};
}

from_str!(Heist, Escape, Breach, Collect);

fn only_maze<M: Format>(text: &str) -> Result<M, InputError> {
    let mut reader = Reader::new(text.as_bytes());
    let maze =
        reader.next().unwrap_or_else(|| Err(Location::new(1, b"", 0).error(Cause::Empty)))?;
    let line = reader.cursor.lines.number;
    match reader.next().transpose()? {
        Some(_) => Err(Location::new(line, b"", 0).error(Cause::LeftOver)),
        None => Ok(maze),
    }
}

impl FromStr for KeySet {
    type Err = InputError;

    fn from_str(letters: &str) -> Result<Self, InputError> {
        Self::from_letters(letters).ok_or_else(|| {
            let text = letters.as_bytes();
            let at = letters.bytes().take_while(u8::is_ascii_lowercase).count();
            Location::new(1, text, at).error(Cause::unknown(&text[at..], "a-z"))
        })
    }
}

/// The puzzle that `head` reads as, unless it reads as an `M`.
fn other_puzzle<M: Format>(head: &[u8], rules: Rules) -> Option<&'static str> {
    if starts_like::<M>(head, rules) {
        return None;
    }
    let puzzles = [
        ("heist", starts_like::<Heist>(head, Rules::Lenient)),
        ("breach", starts_like::<Breach>(head, Rules::Lenient)),
        ("escape", starts_like::<Escape>(head, Rules::Lenient)),
        ("collect", starts_like::<Collect>(head, Rules::Lenient)),
        ("1293", starts_like::<Breach>(head, Rules::Lenient1293)),
    ];
    puzzles.into_iter().find_map(|(name, fits)| fits.then_some(name))
}

/// Whether `head` reads as an `M` up to where it was cut off.
fn starts_like<M: Format>(head: &[u8], rules: Rules) -> bool {
    let is_cut = head.len() == HEAD;
    let last_end = head.iter().rposition(|end| b"\n\r]".contains(end)).filter(|_| is_cut);
    let mut reader =
        Reader::<M, _>::new(&head[..last_end.map_or(head.len(), |at| at + 1)]).rules(rules);
    loop {
        match reader.parse() {
            Ok(Some(_)) => {}
            Ok(None) => return reader.cursor.mazes > 0,
            // An error past the last line only says that more was to come.
            Err(error) => {
                let is_unfinished = match error.cause() {
                    Cause::TooFewRows { found: 0, .. } => reader.cursor.mazes > 1,
                    cause => error.text().is_empty() || matches!(cause, Cause::NoStart('@')),
                };
                return is_cut && is_unfinished && reader.cursor.mazes > 0;
            }
        }
    }
}
