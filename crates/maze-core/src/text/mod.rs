//! The text formats: bytes become [`lines`], lines become headers and rows in the [`parser`], and
//! rows become a grid in the [`builder`], under a puzzle's [`legend`]. All else is [`notes`],
//! unless it has a second reading: see [`doubt`].

mod array;
mod bare;
mod between;
mod breaks;
mod builder;
mod doubt;
mod error;
mod header;
mod legend;
mod lines;
mod notes;
mod parser;

pub(crate) use doubt::{doubtful_rows, is_word};
pub(crate) use error::Location;
pub use error::{Cause, InputError};
pub(crate) use header::Layout;
pub(crate) use legend::TextLegend;
pub(crate) use lines::HEAD;
pub use parser::Notes;
pub(crate) use parser::{Cursor, Parse, Parser};

/// How much a [`Reader`](crate::Reader) insists on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Any size and any letters, in a file as people save it.
    #[default]
    Lenient,
    /// The exact layout and the limits of one of the puzzle's judges.
    Strict,
    /// Strict, and a `breach` header has no third number.
    Baekjoon2206,
    /// Strict, and a `breach` header has its third number.
    Baekjoon14442,
    /// Strict, and a `collect` map is within LeetCode's limits.
    LeetCode864,
    /// Strict, and a `breach` map is in LeetCode's form: an array of arrays, and then k.
    LeetCode1293,
    /// Lenient, and `breach` maps are in LeetCode's form.
    Lenient1293,
    /// Lenient, for text that a program wrote: a line that fits a maze is part of it.
    #[doc(hidden)]
    Literal,
}

impl Rules {
    /// The lenient rules that read the same form as these.
    #[must_use]
    pub fn lenient(self) -> Self {
        match self {
            Self::LeetCode1293 | Self::Lenient1293 => Self::Lenient1293,
            Self::Literal => Self::Literal,
            _ => Self::Lenient,
        }
    }
}
