//! Explains a failure of time or memory: what the input is, and how the cost grew with its size.

use crate::style::InputStyle;
use crate::trial::{Tester, Trial};
use maze_harness::Case;
use maze_harness::stages::{Input, Recipe, describe, largest};
use maze_judge::Error;
use std::time::Duration;

pub struct Growth {
    /// What the input is, in words.
    pub words: String,
    /// A maze of the same kind, small enough to draw.
    pub miniature: Case,
    /// The same input at an eighth, a quarter and half of its sides, and as it was. It ends with
    /// the first that failed.
    pub trials: Vec<Trial>,
}

impl Growth {
    /// `None` if the input is small already.
    pub fn measure(
        tester: &Tester<'_>,
        recipes: &[Recipe],
        failed: &Trial,
        deadline: Duration,
    ) -> Result<Option<Self>, Error> {
        const MINIATURE: usize = 11;
        let problem = tester.stages.problem;
        let is_large =
            |recipe: &Recipe| recipe.shape.height.max(recipe.shape.width) > 2 * MINIATURE;
        let Some(mut model) = largest(recipes).filter(is_large) else { return Ok(None) };
        model.shape.letters = model.shape.letters.min(3);
        model.shape.breaks = model.shape.breaks.min(2);
        let (least, mut trials) = (problem.judge.scope.sides.0, Vec::new());
        for divisor in [8, 4, 2] {
            let smaller = recipes
                .iter()
                .map(|recipe| recipe.resized(|side| side.div_ceil(divisor).max(least)));
            let cases = Input::Recipes(smaller.collect()).cases(problem);
            if !cases.is_empty() && trials.iter().all(|trial: &Trial| trial.symptom().is_none()) {
                trials.extend(tester.trial(&cases, InputStyle::Strict, deadline)?);
            }
        }
        if trials.iter().all(|trial| trial.symptom().is_none()) {
            trials.push(failed.clone());
        }
        let miniature = model.resized(|side| side.min(MINIATURE)).draw(problem);
        Ok(Some(Self { words: describe(recipes), miniature, trials }))
    }
}
