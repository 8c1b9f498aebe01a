//! Whole campaigns against closures, with no processes, on a clock that ticks once for each run.
#![cfg(unix)]

use maze_core::Rules;
use maze_harness::puzzles::{BREACH, ESCAPE, HEIST};
use maze_harness::{Case, Outcome, Puzzle, cells, judge_answer};
use maze_judge::{Ending, Error, Limits, Run};
use maze_stress::{Activity, Campaign, Settings, Stage, Stages, Subject, Summary, Tester};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

/// Answers each file with `solve`, or runs out of time where that gives `None`.
struct Fake<Solve> {
    stages: Stages,
    solve: Solve,
    runs: AtomicU64,
}

impl<Solve: Fn(&[Case]) -> Option<Vec<Outcome>> + Sync> Subject for Fake<Solve> {
    fn run(&self, input: &[u8], _: Limits) -> Result<Run, Error> {
        self.runs.fetch_add(1, Ordering::Relaxed);
        let cases =
            self.stages.puzzle.parse(input, self.stages.judge.rules).expect("a legal input");
        let outcomes = (self.solve)(&cases);
        let ending = if outcomes.is_some() { Ending::Finished } else { Ending::TooSlow };
        let output = outcomes.iter().flatten().map(|outcome| format!("{outcome}\n")).collect();
        Ok(Run { ending, output, errors: String::new(), time: Duration::ZERO, memory: 0 })
    }
}

/// A campaign with time for about so many `runs`, and what it said it was doing.
fn stress(
    puzzle: &'static Puzzle,
    runs: u64,
    solve: impl Fn(&[Case]) -> Option<Vec<Outcome>> + Sync,
) -> (Summary, Vec<Activity>) {
    let stages = Stages { puzzle, judge: &puzzle.judges[0], seed: 1 };
    let (subject, activities) = (Fake { stages, solve, runs: 0.into() }, Mutex::new(Vec::new()));
    let tester = Tester {
        subject: &subject,
        limits: Limits { time: Duration::from_secs(1), megabytes: 1, output: 1 },
        stages,
        now: &|| Duration::from_secs(subject.runs.load(Ordering::Relaxed)),
        on_progress: &|activity| activities.lock().unwrap().push(activity),
    };
    let (budget, shrink_time) = (Duration::from_secs(runs), Duration::from_secs(5000));
    let mut campaign =
        Campaign::new(&tester, Settings { budget, shrink_time, first: false, doubtful: false });
    campaign.run().unwrap();
    (campaign.summary, activities.into_inner().unwrap())
}

fn right(puzzle: &Puzzle, cases: &[Case]) -> Vec<Outcome> {
    cases.iter().map(|case| Outcome::of(|| (puzzle.build)(case).unwrap().solve())).collect()
}

#[test]
fn a_right_solution_meets_every_stage_within_its_budget() {
    let (summary, _) = stress(&ESCAPE, 400, |cases| Some(right(&ESCAPE, cases)));
    assert!(summary.failures.is_empty() && (400..500).contains(&summary.tests));
    let stages =
        [Stage::Samples, Stage::Directed, Stage::Generated, Stage::Extremes, Stage::WorstCases];
    assert!(summary.passed.keys().eq(&stages), "{:?}", summary.passed);
}

#[test]
fn one_mistake_is_one_failure_shrunk_and_named() {
    let (_, mistake) = Puzzle::with_mistake("doors-ignored").unwrap();
    let (summary, activities) = stress(&ESCAPE, 60, |cases| Some((mistake.solve)(cases)));
    let [failure] = &summary.failures[..] else { panic!("{} failures", summary.failures.len()) };
    assert_eq!((cells(&failure.trial.cases), failure.is_minimal), (3, true));
    assert_eq!(failure.diagnosis.map(|mistake| mistake.name), Some("doors-ignored"));
    assert!(activities.contains(&Activity::Diagnosing));
}

#[test]
fn a_diagnosis_needs_more_than_one_matching_answer() {
    let (summary, _) = stress(&ESCAPE, 20, |_| Some(vec![Outcome::Answer(Some(2))]));
    assert!(!summary.failures.is_empty());
    assert!(summary.failures.iter().all(|failure| failure.diagnosis.is_none()));
}

#[test]
fn a_leak_between_maps_keeps_two_maps() {
    let (_, mistake) = Puzzle::with_mistake("keys-leak-between-maps").unwrap();
    let (summary, _) = stress(&HEIST, 10, |cases| Some((mistake.solve)(cases)));
    assert_eq!(summary.failures[0].trial.cases.len(), 2);
}

#[test]
fn different_verdicts_are_different_failures() {
    let (summary, _) = stress(&BREACH, 40, |cases| match cells(cases) {
        1 => Some(vec![Outcome::Answer(None)]),
        ..20 => Some(right(&BREACH, cases)),
        _ => None,
    });
    let failures = summary.failures.iter();
    let found: Vec<_> = failures
        .map(|failure| (failure.symptom.verdict().0, cells(&failure.trial.cases)))
        .collect();
    assert_eq!(found, [("TLE", 20), ("WA", 1)]);
    assert_eq!(summary.failures[1].trial.expected_text(), judge_answer(Some(1)) + "\n");
}

#[test]
fn every_stage_gives_inputs_that_the_judge_allows() {
    for (puzzle, judge) in [(&HEIST, 0), (&ESCAPE, 0), (&BREACH, 1)] {
        let stages = Stages { puzzle, judge: &puzzle.judges[judge], seed: 1 };
        for stage in
            [Stage::Samples, Stage::Directed, Stage::Generated, Stage::Extremes, Stage::WorstCases]
        {
            let cases = stages.inputs(stage).next().unwrap();
            puzzle.parse(stages.text(&cases).as_bytes(), Rules::Strict).unwrap();
        }
    }
}
