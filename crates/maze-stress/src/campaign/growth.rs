//! Explains a failure of time or memory: what the input is, and how the cost grew with its size.

use super::execution::{Execution, ProgramFinding};
use super::tester::ProgramCheck;
use crate::stages::{Recipe, TestInput, describe, largest};
use maze_diff::grid::{Case, cells};
use maze_diff::{Check, Deadline, Symptom, Verdict};
use std::time::Duration;

/// The side of a maze that is small enough to draw.
const MINIATURE: usize = 11;

pub struct Growth {
    /// What the input is, in words.
    pub words: String,
    /// A small maze of the same kind.
    pub miniature: Case,
    /// For the same input at an eighth, a quarter and half of its sides, and as it was. It ends with
    /// the first that failed.
    pub costs: Vec<Measurement>,
}

/// What a run on an input of one size took.
pub struct Measurement {
    /// The height and the width of the largest map.
    pub size: (usize, usize),
    pub cells: usize,
    pub time: Duration,
    pub memory: u64,
    pub symptom: Option<Symptom>,
}

impl Measurement {
    fn new(cases: &[Case], execution: &Execution, symptom: Option<Symptom>) -> Self {
        let largest = cases.iter().map(|case| &case.map).max_by_key(|map| map.area());
        let size = largest.map_or((0, 0), |map| (map.height(), map.width()));
        let time = execution.run.time;
        Self { size, cells: cells(cases), time, memory: execution.run.memory, symptom }
    }

    fn of(finding: &ProgramFinding) -> Self {
        Self::new(&finding.input, &finding.log, Some(finding.symptom))
    }
}

impl Growth {
    /// `None` if the input is small already. A smaller size that fails alike becomes the `finding`.
    pub fn measure(
        runner: ProgramCheck<'_>,
        recipes: &[Recipe],
        finding: &mut ProgramFinding,
        deadline: Deadline<'_>,
    ) -> Option<Self> {
        let problem = runner.tester.stages.problem;
        let is_large =
            |recipe: &Recipe| recipe.shape.height.max(recipe.shape.width) > 2 * MINIATURE;
        let mut model = largest(recipes).filter(is_large)?;
        model.shape.letters = model.shape.letters.min(3);
        model.shape.breaks = model.shape.breaks.min(2);
        let miniature = model.resized(|side| side.min(MINIATURE)).draw(problem);

        let mut costs = Vec::new();
        let mut last = Measurement::of(finding);
        for divisor in [8, 4, 2] {
            let divided = |side: usize| side.div_ceil(divisor).max(problem.judge.scope.sides.0);
            let smaller = recipes.iter().map(|recipe| recipe.resized(divided));
            let cases = TestInput::Recipes(smaller.collect()).cases(problem);
            if cases.is_empty() {
                continue;
            }
            match runner.run_one(&cases, deadline) {
                Verdict::Agreed(execution) => {
                    costs.push(Measurement::new(&cases, &execution, None))
                }
                Verdict::Unchecked => {}
                Verdict::Failed(smaller) => {
                    last = Measurement::of(&smaller);
                    if smaller.symptom == finding.symptom {
                        *finding = *smaller;
                    }
                    break;
                }
            }
        }
        costs.push(last);
        Some(Self { words: describe(recipes), miniature, costs })
    }
}
