//! Names the mistake that a program behaves like.

use crate::stages::Stages;
use maze_harness::{Case, Outcome, mistakes::Mistake};

/// Each suspect is tried on inputs where it goes wrong, of which there must be at least the first
/// number, and then on as many where it may well not.
const PROBES: (usize, usize) = (4, 12);
const MOST_TESTS: u64 = 4000;

/// Whether `mistake` does just what a program did on `cases`: gave these `answers`, or none
/// at all. `None` where the mistake's solver has no opinion.
pub fn predicts(
    mistake: &Mistake,
    cases: &[Case],
    answers: Option<&[Option<u64>]>,
) -> Option<bool> {
    let outcomes = (mistake.solve)(cases);
    (!outcomes.contains(&Outcome::Limit)).then(|| match answers {
        Some(answers) => answers.iter().map(|&answer| Outcome::Answer(answer)).eq(outcomes),
        None => outcomes.iter().any(|outcome| matches!(outcome, Outcome::Fault(_))),
    })
}

/// The one mistake that does what the program does, on the `failing` input and on further probes.
/// `ask` runs the program, and may give an error to end the inquiry.
pub fn diagnose<E>(
    stages: Stages,
    failing: &[Case],
    mut ask: impl FnMut(&[Case]) -> Result<Option<Vec<Option<u64>>>, E>,
) -> Result<Option<&'static Mistake>, E> {
    let Stages { puzzle, judge, seed } = stages;
    let answers = ask(failing)?;
    let fits = |mistake: &&Mistake| predicts(mistake, failing, answers.as_deref()) == Some(true);
    let mut suspects: Vec<_> = puzzle.mistakes.iter().filter(fits).collect();
    let scope = judge.scope.up_to(100);
    let mut probes = Vec::new();
    suspects.retain(|suspect| {
        let generated = (1..=MOST_TESTS).map(|test| puzzle.generate(None, scope, seed, test));
        let own: Vec<_> = generated
            .filter(|cases| puzzle.exposes(suspect, cases) && stages.allows(cases))
            .take(PROBES.1)
            .collect();
        let directed = stages.directed().into_iter().filter(|cases| puzzle.exposes(suspect, cases));
        let before = probes.len();
        probes.extend(own.into_iter().chain(directed.take(PROBES.0)));
        probes.len() - before >= PROBES.0
    });
    let others = (0..).map(|test| puzzle.generate(None, scope, !seed, test));
    probes.extend(others.filter(|cases| stages.allows(cases)).take(PROBES.1));
    let (total, mut unanswered) = (probes.len(), 0);
    for probe in probes {
        if suspects.is_empty() {
            break;
        }
        let given = ask(&probe)?;
        // A crash that has another cause says nothing of a wrong answer, unless most probes end so.
        if given.is_none() && answers.is_some() && 2 * (unanswered + 1) < total {
            unanswered += 1;
        } else {
            suspects.retain(|suspect| predicts(suspect, &probe, given.as_deref()) != Some(false));
        }
    }
    Ok(if let [mistake] = suspects[..] { Some(mistake) } else { None })
}
