//! Mazes as they are stored: a header, a blank line, and a file in their puzzle's format.
//!
//! ```text
//! tuning: avx2 +key-graph -bypass /16
//! law: pad 63 60 1
//!
//! 1 4
//! f0F1
//! ```

use super::{Case, Spec};
use crate::{BadLine, store::Regression};

/// In a regression, this stands between an entry and the maze that its law makes.
pub const AFTER_THE_LAW: &str = "After the law:";

/// How to try our own solvers. Here it is only text.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct EntryHeader {
    pub tuning: String,
    pub law: Option<String>,
}

/// It asks for no tuning in particular.
impl Default for EntryHeader {
    fn default() -> Self {
        Self { tuning: "all".into(), law: None }
    }
}

pub fn text(spec: &dyn Spec, header: &EntryHeader, cases: &[Case]) -> String {
    let law = header.law.as_ref().map_or(String::new(), |law| format!("law: {law}\n"));
    format!("tuning: {}\n{law}\n{}", header.tuning, spec.text(cases))
}

/// Undoes [`text`]. A regression of format 1 has just the blank line for a header.
pub fn parse(spec: &dyn Spec, text: &str) -> Result<(EntryHeader, Vec<Case>), BadLine> {
    let mut rest = text.split(AFTER_THE_LAW).next().unwrap_or_default();
    let mut header = EntryHeader::default();
    let mut lines = 0;
    if let Some((tuning, after)) = field("tuning:", rest.trim_start()) {
        header.tuning = tuning;
        rest = after;
        lines += 1;
        if let Some((law, after)) = field("law:", rest) {
            header.law = Some(law);
            rest = after;
            lines += 1;
        }
    } else if rest.lines().next().is_some_and(|line| !line.trim().is_empty()) {
        return Err(BadLine::new(1, "expected `tuning:`, or a blank line"));
    }
    match spec.parse_text(rest) {
        Ok(cases) if cases.is_empty() => Err(BadLine::new(lines + 1, "there is no maze")),
        Ok(cases) => Ok((header, cases)),
        Err(bad) => Err(bad.after(lines)),
    }
}

/// Bytes that start like a header or a regression must be one. Any others are a raw entry.
pub fn decode(spec: &dyn Spec, bytes: &[u8]) -> Result<(EntryHeader, Vec<Case>), BadLine> {
    if bytes.starts_with(Regression::MAGIC.as_bytes()) {
        return parse(spec, &Regression::parse(bytes)?.body);
    }
    if has_header(bytes) {
        return parse(spec, &encoding_rs::UTF_8.decode(bytes).0);
    }
    Ok((EntryHeader::default(), decode_raw(spec, bytes)?))
}

pub fn has_header(bytes: &[u8]) -> bool {
    encoding_rs::UTF_8.decode(bytes).0.trim_start().starts_with("tuning:")
}

#[cfg(feature = "arbitrary")]
pub fn decode_raw(spec: &dyn Spec, bytes: &[u8]) -> Result<Vec<Case>, BadLine> {
    Ok(super::raw::decode(spec, bytes))
}

#[cfg(not(feature = "arbitrary"))]
pub fn decode_raw(_: &dyn Spec, _: &[u8]) -> Result<Vec<Case>, BadLine> {
    Err(BadLine::new(1, "it is no text entry, and raw bytes need the feature `arbitrary`"))
}

/// The value on the first line, if that starts with `name`, and the lines after it.
fn field<'a>(name: &str, text: &'a str) -> Option<(String, &'a str)> {
    let text = text.strip_prefix(name)?;
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    Some((line.trim().into(), rest))
}
