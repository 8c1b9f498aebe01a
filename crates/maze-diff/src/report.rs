//! A finding, for people: the input, the two answers, and the near inputs that pass.

use crate::{Answer, Domain, Evidence, Finding, Near, Outcome, inert::inert_line, list};
use std::fmt;

/// Longer lines are cut.
const MOST_COLUMNS: usize = 400;

pub struct Report<'a, Input, Contrast, A, Log> {
    pub finding: &'a Finding<Input, A, Log>,
    pub passing: &'a [Near<Input, Contrast>],
    /// The input as it is to be shown, unless it is too large for that.
    pub input: Option<String>,
    /// What the log has to add: a label, and any number of lines.
    pub notes: Vec<(&'static str, String)>,
}

impl<'a, Input, Contrast, A, Log> Report<'a, Input, Contrast, A, Log> {
    /// With the input's text, and no notes.
    pub fn of(
        domain: &impl Domain<Input = Input>,
        finding: &'a Finding<Input, A, Log>,
        passing: &'a [Near<Input, Contrast>],
    ) -> Self {
        Self { finding, passing, input: Some(domain.text(&finding.input)), notes: Vec::new() }
    }
}

impl<Input, Contrast: fmt::Display, A: Answer + Clone, Log> fmt::Display
    for Report<'_, Input, Contrast, A, Log>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Finding { expected, got, evidence, .. } = self.finding;
        if let Some(input) = &self.input {
            writeln!(f)?;
            for line in input.lines() {
                writeln!(f, "{}", format!("    {}", inert_line(line)).trim_end())?;
            }
            writeln!(f)?;
        }
        let label = if evidence.is_proof() { "expected" } else { "ours" };
        write_rows(f, label, (!expected.is_empty()).then(|| list(expected)))?;
        write_rows(f, "got", [if got.is_empty() { "nothing".into() } else { list(got) }])?;
        if let Evidence::Refuted(answer) = evidence {
            write_rows(f, "oracle", [Outcome::Answer(answer.clone())])?;
        }
        for (label, lines) in &self.notes {
            write_rows(f, label, lines.lines())?;
        }
        write_rows(f, "but", self.passing.iter().map(|near| &near.contrast))
    }
}

/// The label stands before the first line only.
fn write_rows(
    f: &mut fmt::Formatter<'_>,
    label: &str,
    lines: impl IntoIterator<Item = impl ToString>,
) -> fmt::Result {
    let mut label = format!("{label}:");
    for line in lines {
        let mut line = line.to_string();
        if let Some((end, _)) = line.char_indices().nth(MOST_COLUMNS) {
            line.replace_range(end.., "...");
        }
        writeln!(f, "{}", format!("{label:9} {}", inert_line(&line)).trim_end())?;
        label.clear();
    }
    Ok(())
}
