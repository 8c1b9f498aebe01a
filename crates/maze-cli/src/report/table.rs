//! The report on several solutions: each one's own, and then a table.

use super::quote::{indented, quoted};
use super::{Tested, text};
use crate::status::counted;
use maze_diff::grid::cells;
use maze_diff::inert::inert_line;
use maze_judge::Error;
use maze_stress::{Counterexample, verdict_words};

pub fn several(results: &[Tested], columns: usize) -> String {
    let name = |tested: &Tested| inert_line(&tested.source.to_string_lossy());
    let mut report = String::new();
    if results.iter().all(Tested::is_clean)
        && let Some((tested, doubt)) =
            results.iter().find_map(|tested| Some((tested, tested.doubts().into_iter().next()?)))
    {
        report += &format!("No pass for {}: {}\n\n", name(tested), inert_line(&doubt));
    }
    for tested in results {
        report += &format!("== {} ==\n", name(tested));
        if tested.summary.tests > 0 {
            report += &text(tested, columns);
        }
        report.extend(tested.error.as_ref().map(|error| indented(&quoted(&error.to_string()))));
        report += "\n";
    }
    let width = results.iter().map(|tested| name(tested).chars().count()).fold(8, usize::max);
    report += &format!("{:width$}  {:>6}  result\n", "solution", "tests");
    for tested in results {
        report +=
            &format!("{:width$}  {:>6}  {}\n", name(tested), tested.summary.tests, result(tested));
    }
    report
}

fn result(tested: &Tested) -> String {
    let brief = |failure: &Counterexample| {
        let size = counted(cells(&failure.finding.input) as u64, "cell");
        let inputs = if failure.habit.is_some() { "any input" } else { &size };
        format!("{} on {inputs}", verdict_words(failure.symptom()).0)
    };
    let mut parts: Vec<_> = tested.summary.failures.iter().map(brief).collect();
    if tested.is_replay && parts.len() > 1 {
        parts = vec![counted(parts.len() as u64, "failure")];
    }
    let warnings = tested.warnings().len() as u64;
    let others = [
        tested
            .is_clean()
            .then(|| if tested.doubts().is_empty() { "passed" } else { "in doubt" }.into()),
        tested.error.as_ref().map(|error| match error {
            Error::Compile(_) => "doesn't compile".into(),
            Error::UnknownLanguage => "not tested: no such language here".into(),
            Error::Stopped => "interrupted".into(),
            _ => "could not be tested".into(),
        }),
        (tested.is_clean() && !tested.summary.unfinished.is_empty()).then(|| "unfinished".into()),
        (warnings > 0).then(|| counted(warnings, "warning")),
    ];
    parts.extend(others.into_iter().flatten());
    parts.join(", ")
}
