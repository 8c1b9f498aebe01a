//! A corpus entry: a header, a blank line, and mazes in their puzzle's format.
//!
//! ```text
//! tuning: avx2 +key-graph -bypass /16
//! law: pad 63 60 1
//!
//! 1 4
//! f0F1
//! ```

use super::raw;
use crate::grid::{BadLine, Case, Spec};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The header says how to try our own solvers. Here it is only text.
    pub tuning: String,
    pub law: Option<String>,
    pub cases: Vec<Case>,
}

impl Entry {
    /// The tuning of an entry that asks for none in particular.
    pub const EVERY_TUNING: &str = "all";

    pub fn new(cases: Vec<Case>) -> Self {
        Self { tuning: Self::EVERY_TUNING.into(), law: None, cases }
    }

    /// Text that starts like an entry must be one. Any other bytes are a [`raw`] entry.
    pub fn decode(spec: &dyn Spec, bytes: &[u8]) -> Result<Self, BadLine> {
        Self::parse(spec, bytes).unwrap_or_else(|| Ok(Self::new(raw::decode(spec, bytes))))
    }

    /// The same, but a damaged entry is raw too.
    pub fn decode_any(spec: &dyn Spec, bytes: &[u8]) -> Self {
        Self::decode(spec, bytes).unwrap_or_else(|_| Self::new(raw::decode(spec, bytes)))
    }

    /// `None` if the bytes don't even start like an entry.
    pub fn parse(spec: &dyn Spec, bytes: &[u8]) -> Option<Result<Self, BadLine>> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let (tuning, mut rest) = field("tuning:", text.trim_start())?;
        let mut law = None;
        if let Some((value, after)) = field("law:", rest) {
            law = Some(value);
            rest = after;
        }
        let header_lines = 1 + u64::from(law.is_some());
        Some(match spec.parse_text(rest) {
            Ok(cases) if cases.is_empty() => {
                Err(BadLine::new(header_lines + 1, "there is no maze"))
            }
            Ok(cases) => Ok(Self { tuning, law, cases }),
            Err(bad) => Err(bad.after(header_lines)),
        })
    }

    pub fn text(&self, spec: &dyn Spec) -> String {
        let law = self.law.as_ref().map_or(String::new(), |law| format!("law: {law}\n"));
        format!("tuning: {}\n{law}\n{}", self.tuning, spec.text(&self.cases))
    }
}

/// The value on the first line, if that starts with `name`, and the lines after it.
fn field<'a>(name: &str, text: &'a str) -> Option<(String, &'a str)> {
    let text = text.strip_prefix(name)?;
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    Some((line.trim().into(), rest))
}
