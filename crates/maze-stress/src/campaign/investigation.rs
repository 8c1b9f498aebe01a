//! What a campaign does with a failed test: decides whether it is news, and whose fault, and keeps it.

use super::counterexample::Counterexample;
use super::execution::{ProgramFinding, parts};
use super::habit::Habit;
use super::schedule::Campaign;
use super::style::InputStyle;
use crate::stages::{Stage, TestInput};
use maze_diff::grid::cells;
use maze_diff::{Check, Evidence, Finding, Symptom, Verdict};
use std::io;

/// What first fails on more cells than this, after the small inputs, hardly fails on a tiny one.
const MOST_CELLS_FOR_SHORTCUTS: usize = 20_000;

impl Campaign<'_> {
    pub(super) fn is_known(&self, finding: &ProgramFinding) -> bool {
        let mut known = self.summary.failures.iter().chain(&self.repeats);
        known.any(|failure| failure.covers(self.runner.tester.stages.problem, finding))
    }

    /// At the first failure, looks whether the program fails so on every input, and if so reports that.
    pub(super) fn look_for_a_habit(&mut self, finding: &ProgramFinding) {
        if self.has_failed || finding.log.style != InputStyle::Strict {
            return;
        }
        self.has_failed = true;
        let habit = self.aside(|it| Habit::of(it.runner.patient(), it.shrinking_deadline()));
        let Some((habit, mut example)) = habit else { return };
        if !self.confirm(&mut example) {
            return;
        }
        if let Habit::ExtraOutput(answers) = habit {
            self.runner.answers = answers;
        }
        let found = Counterexample { habit: Some(habit), ..self.inspected(example) };
        self.summary.failures.push(found);
    }

    pub(super) fn inspected(&self, finding: ProgramFinding) -> Counterexample {
        Counterexample { fault: self.runner.inspect(&finding.log), ..Counterexample::new(finding) }
    }

    /// Whether a crash is due to this system's small stack, and so says nothing of the judge's.
    pub(super) fn is_due_to_a_small_stack(&mut self, found: &Counterexample) -> bool {
        // Python's limit is its own.
        let is_excused = self.may_lack_stack(&found.finding)
            && found.has_overflowed()
            && !found.is_endless_recursion()
            && !found.finding.log.run.errors.contains("RecursionError");
        self.summary.too_deep += u64::from(is_excused);
        is_excused
    }

    fn may_lack_stack(&self, finding: &ProgramFinding) -> bool {
        self.runner.tester.is_short_of_stack && finding.symptom == Symptom::Crash
    }

    /// Investigates each maze of a failed run that fails alone, or else all of them together.
    pub(super) fn isolate(&mut self, input: &TestInput, finding: ProgramFinding) {
        const MOST_CLEARED: usize = 3;
        let runner = self.runner.in_style(finding.log.style);
        let parts = parts(&finding).filter(|parts| parts.len() > 1).unwrap_or_default();
        let mut culprits: Vec<_> = parts.into_iter().filter_map(Verdict::into_finding).collect();
        culprits.sort_by_key(|part| cells(&part.input));
        let mut is_explained = false;
        let mut cleared = 0;
        for part in culprits {
            let is_late = is_explained && self.deadline(1.0).has_passed();
            if self.is_full() || cleared == MOST_CLEARED || is_late {
                break;
            }
            if self.is_known(&part) {
                is_explained = true;
            } else if let Verdict::Failed(alone) =
                runner.run_one(&part.input, self.shrinking_deadline())
            {
                is_explained = true;
                self.aside(|it| it.investigate(&TestInput::Given(part.input), *alone));
            } else {
                cleared += 1;
            }
        }
        if !is_explained {
            self.aside(|it| match it.last_maze_alone(&finding) {
                Some(alone) => {
                    let problem = runner.tester.stages.problem;
                    it.investigate(&input.only(&alone.input[0], problem), alone);
                }
                None => it.investigate(input, finding),
            });
        }
    }

    /// The failure of just the maze that a run stopped at. To get there by halving the run would cost
    /// a slow program its whole limit at each step.
    fn last_maze_alone(&self, finding: &ProgramFinding) -> Option<ProgramFinding> {
        let Finding { input: cases, log, .. } = finding;
        if cases.len() == 1 || self.is_known(finding) {
            return None;
        }
        let last = vec![cases[log.stopped_at(cases.len())?].clone()];
        let verdict = self.runner.in_style(log.style).run_one(&last, self.shrinking_deadline());
        // A maze that overruns the time in company may overrun the memory first when it is alone.
        verdict.into_finding().filter(|alone| alone.log.stopped_at(1).is_some())
    }

    fn investigate(&mut self, input: &TestInput, finding: ProgramFinding) {
        let deadline = self.shrinking_deadline();
        let runner = self.runner.in_style(finding.log.style);
        if self.is_known(&finding) || !runner.blames_style(&finding, deadline) {
            return;
        }
        if self.may_lack_stack(&finding)
            && self.is_due_to_a_small_stack(&self.inspected(finding.clone()))
        {
            return;
        }
        // The smallest input is often an edge case, unless those have been tried.
        let has_tried = self.summary.passed.contains_key(&Stage::EdgeCases)
            && !self.summary.unfinished.contains_key(&Stage::EdgeCases);
        let is_large = cells(&finding.input) > MOST_CELLS_FOR_SHORTCUTS;
        let shortcuts =
            if has_tried || is_large { Vec::new() } else { runner.tester.stages.edge_cases() };
        let known: Vec<_> = self.summary.failures.iter().chain(&self.repeats).collect();
        let mut found = Counterexample::new(finding);
        found.shrink(runner, input, &known, shortcuts, deadline);
        if !self.confirm(&mut found.finding) {
            return;
        }
        found.fault = runner.inspect(&found.finding.log);
        if found.fault.as_ref().is_some_and(|fault| fault.line.is_some()) {
            // More leads would only draw the eye from the line.
            found.passing.truncate(1);
        }
        if known.iter().any(|known| found.repeats(known)) {
            self.repeats.push(found);
        } else {
            self.summary.failures.push(found);
        }
    }

    /// Whether the finding stands. If our answers turn out to be wrong, that ends the campaign.
    pub(super) fn confirm(&self, finding: &mut ProgramFinding) -> bool {
        finding.evidence = self.runner.tester.stages.problem.puzzle.evidence(finding);
        if let Evidence::Refuted(_) = finding.evidence {
            let input = &finding.log.input;
            let problem = format!("maze's own solvers disagree, which is our bug, on:\n{input}");
            self.runner.error.get_or_init(|| io::Error::other(problem).into());
            return false;
        }
        true
    }
}
