//! Names the mistake that a program behaves like.

use super::execution::{Execution, ProgramFinding, ProgramVerdict, outcomes};
use super::tester::ProgramCheck;
use crate::{JudgeFiles, stages::Stages};
use maze_diff::grid::Case;
use maze_diff::{Check, Deadline, Domain, Outcome};
use maze_judge::{Ending, Run};
use maze_puzzles::{Mistake, Order, Problem};

/// A suspect is tried on inputs where it goes wrong, of which there must be at least the first
/// number, and then on as many where it doesn't.
const PROBES: (usize, usize) = (4, 12);
/// A mistake that differs from the suspect more rarely than this is told apart by the suspect's probes.
const MOST_TESTS_FOR_NEIGHBOURS: usize = 300;

/// A mistake, made while trying the directions in some order.
#[derive(Clone, Copy)]
pub struct Diagnosis {
    pub mistake: &'static Mistake,
    pub order: Order,
}

impl Diagnosis {
    pub fn in_any_order(mistake: &'static Mistake) -> impl Iterator<Item = Self> {
        Order::all().map(move |order| Self { mistake, order })
    }
}

/// Whether the `suspect` does just what the program did: gave these answers, or none at all. `None`
/// where its solver gives up.
pub fn predicts(problem: Problem, suspect: Diagnosis, cases: &[Case], run: &Run) -> Option<bool> {
    let predicted = (suspect.mistake.solve_in)(cases, suspect.order);
    if predicted.iter().any(Outcome::has_given_up) {
        return None;
    }
    if run.ending != Ending::Finished {
        return Some(predicted.iter().any(|outcome| matches!(outcome, Outcome::Fault(..))));
    }
    let as_judged = |outcome: &Outcome| Some(Outcome::Answer(problem.answer(outcome.answer()?)));
    Some(predicted.iter().map(as_judged).eq(outcomes(run, cases.len()).into_iter().map(Some)))
}

/// The one mistake that does what the program does on the failing input, on the `near` ones, and on
/// probes that tell it from the right solver and from each other mistake. Any one order of the directions
/// will do.
pub fn diagnose(
    runner: ProgramCheck<'_>,
    failing: &ProgramFinding,
    near: &[(Vec<Case>, ProgramVerdict)],
    deadline: Deadline<'_>,
) -> Option<Diagnosis> {
    let stages = runner.tester.stages;
    let has_finished = |run: &Run| run.ending == Ending::Finished;
    let agrees = |suspect: Diagnosis, tried: &[(Vec<Case>, ProgramVerdict)]| {
        let mut mute = 0;
        for (cases, verdict) in tried {
            let Some(Execution { run, .. }) = verdict.log() else { return false };
            // A crash that has another cause says nothing of a wrong answer, unless most runs end so.
            if !has_finished(run) && has_finished(&failing.log.run) {
                mute += 1;
            } else if predicts(stages.problem, suspect, cases, run) == Some(false) {
                return false;
            }
        }
        2 * mute <= tried.len()
    };
    let mut found = Vec::new();
    for mistake in stages.problem.puzzle.mistakes() {
        if deadline.has_passed() {
            return None;
        }
        let fits = |&suspect: &Diagnosis| {
            predicts(stages.problem, suspect, &failing.input, &failing.log.run) == Some(true)
                && agrees(suspect, near)
        };
        let mut suspects = Diagnosis::in_any_order(mistake).filter(fits).peekable();
        if suspects.peek().is_some()
            && let Some(probes) = probes(stages, mistake, deadline)
        {
            let verdicts = runner.run(&probes, deadline);
            let tried: Vec<_> = probes.into_iter().zip(verdicts).collect();
            found.extend(suspects.find(|&suspect| agrees(suspect, &tried)));
        }
    }
    if let [diagnosis] = found[..] { Some(diagnosis) } else { None }
}

fn probes(stages: Stages, suspect: &Mistake, deadline: Deadline<'_>) -> Option<Vec<Vec<Case>>> {
    let puzzle = stages.problem.puzzle;
    let files = JudgeFiles(stages.problem);
    let generated = files.generate(stages.seed).take_while(|_| !deadline.has_passed());
    let mut wrong = Vec::new();
    let mut right = Vec::new();
    let mut telling = Vec::new();
    let mut neighbours: Vec<_> =
        puzzle.mistakes().filter(|other| other.name != suspect.name).collect();
    let edge_cases = stages.edge_cases().into_iter().filter(|cases| puzzle.exposes(suspect, cases));
    for (tried, cases) in edge_cases.take(PROBES.0).chain(generated).enumerate() {
        let own = suspect.outcomes(&cases);
        let before = neighbours.len();
        if tried == MOST_TESTS_FOR_NEIGHBOURS {
            neighbours.clear();
        }
        neighbours.retain(|other| !puzzle.exposes(other, &cases) || other.outcomes(&cases) == own);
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
