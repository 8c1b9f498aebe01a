//! A judge's set of tests: few, legal, and chosen so that every catalogued mistake fails.

use crate::stages::{Stage, Stages, TestInput};
use maze_diff::grid::Case;
use maze_puzzles::{Mistake, Order, Problem};
use std::cell::LazyCell;

pub const MOST_TESTS: usize = 100;
/// How many generated inputs are searched for one that a mistake fails on.
const MOST_TRIED: usize = 3000;
/// Each generated test is the one of so many that most mistakes fail on.
const CANDIDATES: usize = 12;

pub struct Test {
    pub cases: Vec<Case>,
    /// What it is for.
    pub purpose: String,
}

pub struct Suite {
    pub tests: Vec<Test>,
    /// The mistakes that no input was found for, as some can't show within a judge's limits.
    pub unexposed: Vec<&'static Mistake>,
}

impl Suite {
    pub fn new(stages: Stages) -> Self {
        let Stages { problem, .. } = stages;
        let Problem { puzzle, .. } = problem;
        let mut suite = Self { tests: Vec::new(), unexposed: Vec::new() };
        let drawn = |stage| stages.inputs(stage).map(move |input| input.cases(problem));
        for cases in drawn(Stage::Samples) {
            suite.add(cases, "sample from the statement".into());
        }
        let generated = drawn(Stage::Generated).take(MOST_TRIED / problem.most_mazes());
        let generated = LazyCell::new(|| Vec::from_iter(generated));
        let edge_cases = stages.edge_cases();
        for mistake in puzzle.mistakes() {
            // A solution may try the directions in any order, so each order needs an input that shows it.
            let mut orders: Vec<_> = Order::all().collect();
            while let Some(&order) = orders.first() {
                let shows = |cases: &&Vec<Case>| {
                    lettered(mistake, cases, problem).all(|cases| problem.allows(&cases))
                        && puzzle.exposes_in(mistake, order, cases)
                };
                let shows_always = |cases: &&Vec<Case>| {
                    shows(cases)
                        && orders.iter().all(|&order| puzzle.exposes_in(mistake, order, cases))
                };
                let found =
                    edge_cases.iter().find(shows_always).or_else(|| edge_cases.iter().find(shows));
                let Some(cases) = found.or_else(|| generated.iter().find(shows)) else { break };
                orders.retain(|&order| !puzzle.exposes_in(mistake, order, cases));
                for cases in lettered(mistake, cases, problem) {
                    suite.add(cases, format!("catches {}", mistake.name));
                }
            }
            if orders.first() == Some(&Order::USUAL) {
                suite.unexposed.push(mistake);
            }
        }
        let is_measured = |input: &TestInput| matches!(input, TestInput::Measured(_));
        for input in stages.inputs(Stage::WorstCases).filter(is_measured) {
            suite.add(input.cases(problem), purpose(Stage::WorstCases, &input));
        }
        let shares = [
            (Stage::EdgeCases, 16),
            (Stage::SeveralMaps, 6),
            (Stage::Extremes, 16),
            (Stage::WorstCases, 14),
        ];
        for (stage, most) in shares {
            let inputs: Vec<_> = stages.inputs(stage).filter(|it| !is_measured(it)).collect();
            let count = most.min(inputs.len());
            for taken in 0..count {
                // Evenly spread, from the first to the last.
                let input = &inputs[taken * (inputs.len() - 1) / (count - 1).max(1)];
                suite.add(input.cases(problem), purpose(stage, input));
            }
        }
        let mut generated = stages.inputs(Stage::Generated);
        while suite.tests.len() < MOST_TESTS {
            let candidates = generated.by_ref().take(CANDIDATES.div_ceil(problem.most_mazes()));
            let hardest =
                candidates.map(|input| (input.cases(problem), input)).max_by_key(|(cases, _)| {
                    puzzle.mistakes().filter(|mistake| puzzle.exposes(mistake, cases)).count()
                });
            if let Some((cases, input)) = hardest {
                suite.add(cases, purpose(Stage::Generated, &input));
            }
        }
        suite
    }

    fn add(&mut self, cases: Vec<Case>, purpose: String) {
        let is_full = self.tests.len() == MOST_TESTS;
        match self.tests.iter_mut().find(|test| test.cases == cases) {
            Some(test) => test.purpose += &format!("; {purpose}"),
            None if cases.is_empty() || is_full => {}
            None => self.tests.push(Test { cases, purpose }),
        }
    }
}

/// The input, and the same with each other letter in turn, if the `mistake` may be made for just one.
fn lettered(
    mistake: &Mistake,
    cases: &[Case],
    problem: Problem,
) -> impl Iterator<Item = Vec<Case>> {
    let letters = if mistake.is_per_letter { problem.judge.scope.letters } else { 1 };
    (0..letters).map(move |shift| {
        let mut keys = Vec::from_iter(b'a'..=b'z');
        keys[..letters].rotate_left(shift);
        cases.iter().map(|case| case.renamed(&keys)).collect()
    })
}

fn purpose(stage: Stage, input: &TestInput) -> String {
    let words = match (stage, input) {
        (_, TestInput::Recipes(recipes)) => crate::stages::describe(recipes),
        (_, TestInput::Measured(worst)) => worst.measure.words(worst.value),
        (Stage::SeveralMaps, _) => "maps that share letters, for what leaks between them".into(),
        _ => "tiny, and aimed at one rule".into(),
    };
    format!("{}: {words}", stage.name())
}
