//! Names the mistake that a program behaves like.

use crate::style::InputStyle;
use crate::trial::{Tester, Trial};
use maze_harness::stages::Stages;
use maze_harness::{Case, Outcome, Problem, mistakes::Mistake};
use maze_judge::Error;
use std::time::Duration;

/// A suspect is tried on inputs where it goes wrong, of which there must be at least the first
/// number, and then on as many where it doesn't.
const PROBES: (usize, usize) = (4, 12);
const MOST_TESTS: u64 = 2000;
/// A mistake that differs from the suspect more rarely than this is told apart by the suspect's probes.
const MOST_TESTS_FOR_NEIGHBOURS: usize = 300;

/// Whether `mistake` does just what the program did: gave these answers, or none at all. `None`
/// where the mistake's solver has no opinion.
pub fn predicts(problem: Problem, mistake: &Mistake, trial: &Trial) -> Option<bool> {
    let outcomes = (mistake.solve)(&trial.cases);
    (!outcomes.contains(&Outcome::Limit)).then(|| match trial.answers() {
        Some(answers) => {
            let predicted = outcomes.iter().map(|outcome| Some(problem.answer(outcome.answer()?)));
            answers.into_iter().map(Some).eq(predicted)
        }
        None => outcomes.iter().any(|outcome| matches!(outcome, Outcome::Fault(_))),
    })
}

/// The one mistake that does what the program does on the failing input, on its `twins`, and on
/// probes that tell it from the right solver and from each other mistake.
pub fn diagnose(
    tester: &Tester<'_>,
    failing: &Trial,
    twins: Vec<Option<Trial>>,
    deadline: Duration,
) -> Result<Option<&'static Mistake>, Error> {
    let problem = tester.stages.problem;
    let agrees = |suspect: &Mistake, trials: &[Option<Trial>]| {
        // A crash that has another cause says nothing of a wrong answer, unless most runs end so.
        let is_mute = |trial: &&Trial| trial.answers().is_none() && failing.answers().is_some();
        let (mute, telling): (Vec<_>, Vec<_>) = trials.iter().flatten().partition(is_mute);
        trials.iter().all(Option::is_some)
            && 2 * mute.len() <= trials.len()
            && telling.iter().all(|trial| predicts(problem, suspect, trial) != Some(false))
    };
    let mut found = Vec::new();
    for suspect in problem.puzzle.mistakes {
        if (tester.now)() >= deadline {
            return Ok(None);
        }
        if predicts(problem, suspect, failing) == Some(true)
            && agrees(suspect, &twins)
            && let Some(probes) = probes(tester.stages, suspect, || (tester.now)() < deadline)
        {
            let trials =
                tester.trials(probes.iter().map(|cases| &**cases), InputStyle::Strict, deadline)?;
            found.extend(agrees(suspect, &trials).then_some(suspect));
        }
    }
    Ok(if let [mistake] = found[..] { Some(mistake) } else { None })
}

fn probes(
    stages: Stages,
    suspect: &Mistake,
    has_time: impl Fn() -> bool,
) -> Option<Vec<Vec<Case>>> {
    let Stages { problem: problem @ Problem { puzzle, judge, .. }, seed } = stages;
    let generated = (1..=MOST_TESTS).take_while(|_| has_time()).filter_map(|test| {
        problem.fitted(puzzle.generate(
            None,
            judge.scope.up_to(if test % 8 == 0 { 100 } else { 20 }),
            seed,
            test,
        ))
    });
    let (mut wrong, mut right, mut telling) = (Vec::new(), Vec::new(), Vec::new());
    let mut neighbours: Vec<_> =
        puzzle.mistakes.iter().filter(|other| other.name != suspect.name).collect();
    let directed = stages.directed().into_iter().filter(|cases| puzzle.exposes(suspect, cases));
    for (tried, cases) in directed.take(PROBES.0).chain(generated).enumerate() {
        let (own, before) = ((suspect.solve)(&cases), neighbours.len());
        if tried == MOST_TESTS_FOR_NEIGHBOURS {
            neighbours.clear();
        }
        neighbours.retain(|other| !puzzle.exposes(other, &cases) || (other.solve)(&cases) == own);
        let probes = if puzzle.exposes(suspect, &cases) { &mut wrong } else { &mut right };
        if probes.len() < PROBES.1 {
            probes.push(cases);
        } else if neighbours.len() < before && tried < MOST_TESTS_FOR_NEIGHBOURS {
            telling.push(cases);
        }
        if wrong.len().min(right.len()) == PROBES.1 && neighbours.is_empty() {
            break;
        }
    }
    (wrong.len() >= PROBES.0).then(|| [wrong, telling, right].concat())
}
