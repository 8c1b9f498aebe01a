//! Why a text is no input.

use std::fmt;

/// What is wrong with a text, and where.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct BadLine {
    /// From 1.
    pub line: u64,
    /// What is wrong there.
    pub problem: String,
}

impl BadLine {
    /// The `line` counts from 1.
    pub fn new(line: u64, problem: impl Into<String>) -> Self {
        Self { line, problem: problem.into() }
    }

    /// The same, in a text that has so many more lines at its top.
    #[must_use]
    pub fn after(self, lines: u64) -> Self {
        Self { line: lines + self.line, ..self }
    }
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.problem)
    }
}

impl std::error::Error for BadLine {}
