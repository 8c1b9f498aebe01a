//! What a program does wrong whatever its input, so that no maze is to blame.

use super::execution::{OutputFilter, ProgramFinding};
use super::style::{InputStyle, Misreading};
use super::tester::ProgramCheck;
use crate::stages::Stage;
use maze_diff::grid::Case;
use maze_diff::{Check, Deadline, Verdict};
use std::time::Duration;
use strum::VariantArray;

/// How many small mazes are tried, besides the samples. Where each costs a whole limit, fewer will do.
const PROBES: usize = 8;
const PROBES_OVER_A_LIMIT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// It fails alike on all that was tried.
    Fails,
    /// It prints more than its answers, which are there.
    ExtraOutput(OutputFilter),
    /// It is right if the input is written so.
    Misreads(Misreading),
}

impl Habit {
    /// The program's habit, if it has one, and a sample on which it shows.
    pub fn of(runner: ProgramCheck<'_>, deadline: Deadline<'_>) -> Option<(Self, ProgramFinding)> {
        let mut samples = samples(runner).take(2);
        let failed = samples.find_map(|cases| runner.run_one(&cases, deadline).into_finding())?;
        Some((Self::behind(runner, &failed, deadline)?, failed))
    }

    fn behind(
        runner: ProgramCheck<'_>,
        failed: &ProgramFinding,
        deadline: Deadline<'_>,
    ) -> Option<Self> {
        let is_costly = failed.symptom.is_over_a_limit();
        let mut others = probes(runner, if is_costly { PROBES_OVER_A_LIMIT } else { PROBES });
        others.retain(|cases| *cases != failed.input);
        let verdicts = runner.run(&others, deadline);
        let findings: Vec<_> =
            verdicts.iter().filter_map(Verdict::finding).chain([failed]).collect();
        let tried = others.len() + 1;

        let found_by = |answers: &OutputFilter| {
            findings.iter().filter(|it| it.log.has_answers(*answers, &it.expected)).count()
        };
        let answers = OutputFilter::AMONG_OTHER_OUTPUT.into_iter().rev().max_by_key(found_by)?;
        // A real bug may spoil many of them.
        if 4 * found_by(&answers) > tried {
            return Some(Self::ExtraOutput(answers));
        }
        let reads_input = runner.tester.stages.problem.method.is_none();
        if reads_input
            && !is_costly
            && let Some(misreading) = misreading(runner, failed, &others, deadline)
        {
            return Some(Self::Misreads(misreading));
        }
        let alike = findings.iter().filter(|it| it.symptom.is_like(failed.symptom));
        (alike.count() == tried).then_some(Self::Fails)
    }
}

/// The way of writing an input with which the program is right on the `failed` one and the `others`.
fn misreading(
    mut runner: ProgramCheck<'_>,
    failed: &ProgramFinding,
    others: &[Vec<Case>],
    deadline: Deadline<'_>,
) -> Option<Misreading> {
    // A form that it doesn't expect may keep it running, which isn't worth waiting for.
    let ample = 3 * failed.log.run.time + Duration::from_millis(200);
    runner.tester.limits.time = runner.tester.limits.time.min(ample);
    Misreading::VARIANTS.iter().copied().find(|&misreading| {
        let style = InputStyle::Misread(misreading);
        let passes =
            |cases: &Vec<Case>| runner.in_style(style).run_one(cases, deadline).is_agreed();
        style.write(runner.tester.stages.problem, &failed.input) != failed.log.input
            && passes(&failed.input)
            && others.iter().all(passes)
    })
}

fn samples(runner: ProgramCheck<'_>) -> impl Iterator<Item = Vec<Case>> {
    let stages = runner.tester.stages;
    stages.inputs(Stage::Samples).map(move |input| input.cases(stages.problem))
}

/// The first samples, and so `many` edge cases of all sizes.
fn probes(runner: ProgramCheck<'_>, many: usize) -> Vec<Vec<Case>> {
    let edge_cases = runner.tester.stages.edge_cases();
    let step = edge_cases.len().div_ceil(many).max(1);
    samples(runner).take(many).chain(edge_cases.into_iter().step_by(step)).collect()
}
