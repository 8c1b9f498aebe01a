//! Whole campaigns against closures, with no processes, on a clock that each run moves on.
#![cfg(unix)]

use maze_core::Solver;
use maze_diff::grid::{Case, cells};
use maze_diff::{Deadline, Report, grid::Spec};
use maze_diff::{Outcome, judge_answer};
use maze_fuzz::Checker;
use maze_harness::Harness;
use maze_judge::{Ending, Error, Limits, Run};
use maze_puzzles::{Order, Problem, Puzzle};
use maze_stress::stages::{Stage, Stages};
use maze_stress::{Campaign, CampaignSettings, Subject, Summary, Tester, load, verdict_words};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

const LIMIT: Duration = Duration::from_secs(8);
/// Stands for a run with no `--seconds`, which has this many before it turns to finishing.
const NO_BUDGET: u64 = 31;

/// Gives the answers of `solve`, and takes as many seconds as that says.
struct Fake<Solve> {
    problem: Problem,
    solve: Solve,
    seconds: AtomicU64,
}

impl<Solve: Fn(&[Case]) -> (Vec<Option<u64>>, u64) + Sync> Subject for Fake<Solve> {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        // Only a search for the format that it expects sends what the judge wouldn't.
        let cases = self.problem.puzzle.parse(input, self.problem.judge.rules).unwrap_or_default();
        let (answers, seconds) =
            if cases.is_empty() { (Vec::new(), 1) } else { (self.solve)(&cases) };
        let needed = Duration::from_secs(seconds);
        let time = needed.min(limits.time).min(limits.cutoff);
        self.seconds.fetch_add(time.as_secs_f64().ceil() as u64, Ordering::Relaxed);
        let ending = match time {
            _ if time == needed => Ending::Finished,
            _ if time == limits.time => Ending::TooSlow,
            _ => Ending::CutOff,
        };
        let output = answers.into_iter().map(|answer| judge_answer(answer) + "\n").collect();
        Ok(Run { ending, output, errors: String::new(), time, memory: 0 })
    }
}

/// A campaign with so many seconds to search and to shrink, and how many it took.
fn stress(
    name: &str,
    seconds: (u64, u64),
    solve: impl Fn(&[Case]) -> (Vec<Option<u64>>, u64) + Sync,
) -> (Summary, u64) {
    campaign(name, seconds, solve, |campaign| campaign.search())
}

fn campaign(
    name: &str,
    (budget, shrink_time): (u64, u64),
    solve: impl Fn(&[Case]) -> (Vec<Option<u64>>, u64) + Sync,
    work: impl FnOnce(&mut Campaign<'_>),
) -> (Summary, u64) {
    let problem = Problem::named(name).unwrap();
    let subject = Fake { problem, solve, seconds: 0.into() };
    let tester = Tester {
        subject: &subject,
        limits: Limits::new(LIMIT, 1, 1),
        is_short_of_stack: false,
        stages: Stages { problem, seed: 1 },
        jobs: NonZeroUsize::MIN,
        now: &|| Duration::from_secs(subject.seconds.load(Ordering::Relaxed)),
        on_progress: &|_| {},
    };
    let is_thorough = budget == NO_BUDGET;
    let [budget, shrink_time] = [budget, shrink_time].map(Duration::from_secs);
    let settings =
        CampaignSettings { budget, shrink_time, is_thorough, first: false, doubtful: false };
    let mut summary = Summary::default();
    Campaign::run(tester, settings, &mut summary, work).unwrap();
    (summary, subject.seconds.load(Ordering::Relaxed))
}

fn right(name: &str, cases: &[Case]) -> Vec<Option<u64>> {
    Problem::named(name).unwrap().answers(cases, Solver::Tuned)
}

fn mistaken(name: &str, cases: &[Case]) -> Vec<Option<u64>> {
    let outcomes = Puzzle::with_mistake(name).unwrap().1.outcomes(cases);
    outcomes.iter().map(|outcome| Outcome::answer(outcome).flatten()).collect()
}

#[test]
fn a_slow_solution_meets_every_stage_and_is_told_what_was_left() {
    let (summary, took) = stress("escape", (60, 60), |cases| (right("escape", cases), 7));
    let stages =
        [Stage::Samples, Stage::EdgeCases, Stage::Generated, Stage::Extremes, Stage::WorstCases];
    assert!(summary.passed.keys().eq(&stages), "{:?}", summary.passed);
    let (left, total) = summary.unfinished[&Stage::EdgeCases];
    assert_eq!(summary.passed[&Stage::EdgeCases] as usize, total - left);
    assert_eq!((took, summary.failures.len(), summary.near_limit), (63, 0, summary.tests));
}

#[test]
fn a_quick_solution_finishes_every_stage() {
    let (summary, _) = stress("escape", (1500, 1), |cases| (right("escape", cases), 1));
    assert_eq!((summary.tests, summary.near_limit, summary.unfinished.len()), (1500, 0, 0));
}

#[test]
fn a_time_just_over_the_limit_is_near_it_and_no_failure() {
    let (summary, _) = stress("escape", (30, 30), |cases| (right("escape", cases), 9));
    assert!(summary.failures.is_empty() && summary.near_limit == 4 && summary.slowest > LIMIT);
}

#[test]
fn with_no_budget_a_slow_solution_finishes_every_stage_unless_it_has_failed() {
    let (summary, _) = stress("escape", (NO_BUDGET, 1), |cases| (right("escape", cases), 5));
    assert!(summary.unfinished.is_empty() && summary.passed[&Stage::WorstCases] == 20);
    assert_eq!(summary.passed[&Stage::Generated], 300);
    let hangs = |cases: &[Case]| (right("escape", cases), if cells(cases) < 2500 { 1 } else { 99 });
    let (summary, took) = stress("escape", (NO_BUDGET, 20), hangs);
    assert!(summary.failures.len() == 1 && took < 200, "{took}");
}

#[test]
fn a_test_that_has_started_runs_to_its_limit() {
    let is_first = AtomicBool::new(true);
    let seconds = || if is_first.swap(false, Ordering::Relaxed) { 1 } else { 99 };
    let (summary, _) = stress("escape", (2, 1), |cases| (right("escape", cases), seconds()));
    assert_eq!(verdict_words(summary.failures[0].symptom()).0, "TLE");
}

#[test]
#[ignore = "slow"]
fn a_mistake_is_named_in_whatever_order_it_tries_the_directions() {
    for (name, mistake) in
        [("escape", "key-leaks-to-neighbours"), ("2206", "visited-ignores-breaks")]
    {
        let mistake = Puzzle::with_mistake(mistake).unwrap().1;
        for order in Order::all().skip(11).step_by(12) {
            let answers = |cases: &[Case]| {
                (mistake.solve_in)(cases, order).iter().map(|it| it.answer().flatten()).collect()
            };
            let (summary, _) = stress(name, (30, 5000), |cases| (answers(cases), 1));
            assert_eq!(
                summary.failures[0].diagnosis.map(|it| it.mistake.name),
                Some(mistake.name),
                "{order:?}"
            );
        }
    }
}

#[test]
fn no_test_starts_after_both_budgets() {
    let wrong = |cases: &[Case]| {
        (vec![Some(cells(cases) as u64 % 7)], if cells(cases) > 100 { 99 } else { 1 })
    };
    let (summary, took) = stress("escape", (60, 30), wrong);
    assert!(summary.failures.len() > 1 && took <= 90 + 12, "{took}");
}

#[test]
fn one_mistake_is_one_failure_shrunk_explained_and_named() {
    let (summary, _) = stress("escape", (60, 5000), |cases| (mistaken("doors-ignored", cases), 1));
    let [failure] = &summary.failures[..] else { panic!("{} failures", summary.failures.len()) };
    assert_eq!((cells(&failure.finding.input), failure.finding.is_cut_short), (3, false));
    assert_eq!(failure.diagnosis.map(|it| it.mistake.name), Some("doors-ignored"));
    assert!(
        failure.passing[0]
            .contrast
            .to_string()
            .starts_with("right with the door F at (0, 1) as floor")
    );
    for near in &failure.passing {
        assert_eq!(mistaken("doors-ignored", &near.input), right("escape", &near.input));
    }
}

#[test]
fn three_border_bugs_are_three_failures() {
    let bugs =
        ["border-document-skipped", "border-key-no-entrance", "border-door-ignores-held-key"];
    let worst = |case: &Case| {
        bugs.map(|bug| mistaken(bug, std::slice::from_ref(case))[0]).into_iter().min().flatten()
    };
    let (summary, _) = stress("heist", (6, 50_000), |cases| (cases.iter().map(worst).collect(), 1));
    let mut found: Vec<_> = summary
        .failures
        .iter()
        .map(|failure| failure.passing[0].contrast.lost[0].absence())
        .collect();
    found.sort_unstable();
    assert_eq!(
        found,
        ["no document is on the border", "no door is on the border", "no key is on the border"]
    );
}

#[test]
fn a_diagnosis_needs_more_than_one_matching_answer() {
    let (summary, _) = stress("escape", (20, 5000), |_| (vec![Some(2)], 1));
    assert!(!summary.failures.is_empty());
    assert!(summary.failures.iter().all(|failure| failure.diagnosis.is_none()));
}

#[test]
fn a_leak_between_maps_keeps_two_maps() {
    let (summary, _) =
        stress("heist", (10, 5000), |cases| (mistaken("keys-leak-between-maps", cases), 1));
    assert_eq!(summary.failures[0].finding.input.len(), 2);
    assert!(summary.failures[0].passing[0].contrast.to_string().contains("map 2 alone"));
}

#[test]
fn what_was_saved_for_one_judge_opens_for_the_others_of_its_puzzle() {
    for saved_for in Problem::all() {
        let saved_for = Problem { method: saved_for.judge.method.as_ref(), ..saved_for };
        let cases = saved_for.puzzle.samples_of(saved_for.judge).remove(0);
        for problem in Problem::all().filter(|it| it.puzzle == saved_for.puzzle) {
            let replays = load(problem, "a.in".as_ref(), saved_for.text(&cases).as_bytes());
            assert_eq!(replays.unwrap()[0].cases, cases);
        }
    }
}

#[test]
fn candidates_share_a_run_where_the_format_allows() {
    let runs = AtomicU64::new(0);
    let candidates = AtomicU64::new(0);
    let wrong = |case: &Case| case.map.find(|cell| cell == b'q').len() > 2 && case.map.area() > 30;
    let (summary, _) = stress("heist", (15, 50_000), |cases| {
        if cases.len() < 100 {
            runs.fetch_add(1, Ordering::Relaxed);
            candidates.fetch_add(cases.len() as u64, Ordering::Relaxed);
        }
        let answers = right("heist", cases).into_iter().zip(cases);
        (
            answers
                .map(|(answer, case)| answer.map(|answer| answer + u64::from(wrong(case))))
                .collect(),
            1,
        )
    });
    assert!(cells(&summary.failures[0].finding.input) <= 36);
    assert!(candidates.into_inner() > 4 * runs.into_inner());
}

#[test]
fn a_time_out_shows_how_the_time_grew() {
    let (summary, _) = stress("escape", (400, 20), |cases| {
        (right("escape", cases), 1 + cells(cases) as u64 / 200)
    });
    let growth = summary.failures[0].growth.as_ref().unwrap();
    let seconds: Vec<_> = growth.costs.iter().map(|cost| cost.time.as_secs()).collect();
    assert!(
        seconds.len() == 4 && seconds.is_sorted() && seconds[3] > LIMIT.as_secs(),
        "{seconds:?}"
    );
    assert!(growth.words.starts_with("a map of ") && growth.miniature.map.area() < 200);
}

#[test]
fn a_run_that_hangs_is_blamed_on_the_maze_that_it_was_at_with_no_time_to_shrink() {
    let hangs_on = |case: &Case| case.map.area() > 2000;
    let (summary, _) = stress("heist", (60, 11), |cases| {
        let reached = cases.iter().take_while(|case| !hangs_on(case)).count();
        (right("heist", &cases[..reached]), if reached < cases.len() { 99 } else { 1 })
    });
    let failure = &summary.failures[0];
    assert!(matches!(&failure.finding.input[..], [case] if hangs_on(case)));
    assert!(failure.growth.as_ref().unwrap().words.starts_with("a map of "));
}

#[test]
fn different_verdicts_are_different_failures() {
    let (summary, _) = stress("breach", (40, 50_000), |cases| match cells(cases) {
        1 => (vec![None], 1),
        cells => (right("breach", cases), if cells < 20 { 1 } else { 99 }),
    });
    let failures = summary.failures.iter();
    let found: Vec<_> = failures
        .map(|failure| (verdict_words(failure.finding.symptom).0, cells(&failure.finding.input)))
        .collect();
    assert_eq!(found, [("TLE", 20), ("WA", 1)]);
}

/// No edge case shows these mistakes, so all three start from the one maze that they are given.
#[test]
fn a_wrong_solver_fares_alike_as_a_planted_mistake_a_closure_and_a_subject() {
    let problem = Problem::named("escape").unwrap();
    let puzzle = problem.puzzle;
    for name in ["optional-keys-dropped", "larger-set-dominates"] {
        let (_, mistake) = Puzzle::with_mistake(name).unwrap();
        let inputs =
            (1..).map(|test| puzzle.generate(None, problem.judge.scope.up_to(12), 1, test));
        let mut large = inputs.filter(|cases| cells(cases) > 40 && problem.allows(cases));
        let start = large.find(|cases| puzzle.exposes(mistake, cases)).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("start");
        std::fs::write(&file, puzzle.text(&start)).unwrap();

        let checker = Checker { mistake: Some(mistake), ..Checker::THOROUGH };
        let mut planted = checker.check_under(puzzle, &start, &[Default::default()]).unwrap_err();
        checker.shrink(&mut planted, Deadline::NEVER);
        let report = Report {
            finding: &planted,
            passing: &planted.log.passing,
            input: Some(puzzle.text(&planted.input.cases)),
            notes: vec![],
        };
        let report = report.to_string();
        assert!(cells(&planted.input.cases) < 20 && !planted.log.passing.is_empty(), "{report}");

        let closure = |rows: &[&str]| {
            let text = format!("{} {}\n{}", rows.len(), rows[0].len(), rows.join("\n"));
            mistaken(name, &puzzle.parse_text(&text).unwrap())[0]
        };
        let failure = Harness::escape(closure).regressions(folder.path()).run().unwrap_err();
        assert_eq!(failure.to_string().split_once('\n').unwrap().1, report.trim_end());

        let replays = load(problem, &file, puzzle.text(&start).as_bytes()).unwrap();
        let subject = |cases: &[Case]| (mistaken(name, cases), 1);
        let (summary, _) = campaign("escape", (9, 50_000), subject, |it| it.replay(&replays));
        let finding = &summary.failures[0].finding;
        assert_eq!(finding.symptom, planted.symptom);
        let input = Some(finding.log.input.clone());
        assert_eq!(
            Report { finding, passing: &summary.failures[0].passing, input, notes: vec![] }
                .to_string(),
            report
        );
    }
}
