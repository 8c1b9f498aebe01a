//! The report on several solutions: each one's own, and then a table.

use super::quote::{indented, quoted};
use super::{Outcome, text};
use crate::status::counted;
use maze_harness::cells;
use maze_harness::inert::inert_line;
use maze_judge::Error;
use maze_stress::Failure;

pub fn several(outcomes: &[Outcome], columns: usize) -> String {
    let name = |outcome: &Outcome| inert_line(&outcome.source.to_string_lossy());
    let mut report = String::new();
    for outcome in outcomes {
        report += &format!("== {} ==\n", name(outcome));
        report.extend((outcome.summary.tests > 0).then(|| text(outcome, columns)));
        report.extend(outcome.error.as_ref().map(|error| indented(&quoted(&error.to_string()))));
        report += "\n";
    }
    let width = outcomes.iter().map(|outcome| name(outcome).chars().count()).fold(8, usize::max);
    report += &format!("{:width$}  {:>6}  result\n", "solution", "tests");
    for outcome in outcomes {
        report += &format!(
            "{:width$}  {:>6}  {}\n",
            name(outcome),
            outcome.summary.tests,
            result(outcome)
        );
    }
    report
}

fn result(outcome: &Outcome) -> String {
    let brief = |failure: &Failure| {
        format!(
            "{} on {}",
            failure.symptom.verdict().0,
            counted(cells(&failure.trial.cases) as u64, "cell")
        )
    };
    let mut parts: Vec<_> = outcome.summary.failures.iter().map(brief).collect();
    let warnings = outcome.warnings().len() as u64;
    let others = [
        outcome.is_clean().then(|| "no failure".into()),
        outcome.error.as_ref().map(|error| match error {
            Error::Compile(_) => "doesn't compile".into(),
            Error::Stopped => "interrupted".into(),
            _ => "could not be tested".into(),
        }),
        (outcome.is_clean() && !outcome.summary.unfinished.is_empty()).then(|| "unfinished".into()),
        (warnings > 0).then(|| counted(warnings, "warning")),
    ];
    parts.extend(others.into_iter().flatten());
    parts.join(", ")
}
