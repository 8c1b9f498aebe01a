//! A puzzle as one judge sets it: the inputs that it may send, their text, and the answers it wants.

use super::{Judge, Method, PUZZLES, Puzzle};
use maze_core::{Options, Rules, Solver};
use maze_diff::Outcome;
use maze_diff::grid::Case;

/// A class meets all of its tests in one process. So many show what leaks between them.
const TESTS_FOR_A_CLASS: usize = 20;

#[derive(Clone, Copy)]
pub struct Problem {
    pub puzzle: &'static Puzzle,
    pub judge: &'static Judge,
    /// Whether it goes by the judge's number, and not by the puzzle's own name.
    pub is_numbered: bool,
    /// What is called, if the solution is a class.
    pub method: Option<&'static Method>,
    /// Whether its mazes have a wall all round and a way, as Advent of Code's do.
    pub is_walled: bool,
}

impl Problem {
    /// The puzzle under its own name, which stands for its first judge.
    pub fn of(puzzle: &'static Puzzle) -> Self {
        Self {
            puzzle,
            judge: &puzzle.judges[0],
            is_numbered: false,
            method: None,
            is_walled: false,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        PUZZLES.into_iter().map(Self::of).flat_map(|plain| {
            let numbered = move |judge| Self { judge, is_numbered: true, ..plain };
            [plain].into_iter().chain(plain.puzzle.judges.iter().map(numbered))
        })
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|problem| problem.name() == name)
    }

    pub fn name(self) -> &'static str {
        if self.is_numbered { self.judge.number } else { self.puzzle.name }
    }

    /// Whether it is `collect` by that name, which stands for Advent of Code's puzzle too.
    pub fn may_be_walled(self) -> bool {
        self.puzzle.split.is_some() && !self.is_numbered
    }

    #[must_use]
    pub fn walled(self) -> Self {
        Self { is_walled: true, ..self }
    }

    /// The rules to read it by. Its plain name stands for any of the puzzle's judges.
    pub fn rules(self, is_strict: bool) -> Rules {
        let strict = if self.is_numbered { self.judge.rules } else { Rules::Strict };
        if is_strict { strict } else { strict.lenient() }
    }

    /// What the answer counts, in the singular.
    pub fn unit(self) -> &'static str {
        if self.judge.counts_moves { "move" } else { self.puzzle.unit }
    }

    /// The judge's answer, from the puzzle's.
    pub fn answer(self, answer: Option<u64>) -> Option<u64> {
        answer.map(|answer| answer.saturating_sub(self.judge.counts_moves.into()))
    }

    /// The judge's answers to mazes that it [`allows`](Self::allows).
    pub fn answers(self, cases: &[Case], solver: Solver) -> Vec<Option<u64>> {
        let options = Options::new().solver(solver);
        let solve = |case| (self.puzzle.build)(case).ok()?.solve_with(&options).ok();
        let answer = |case| self.answer(solve(case).expect("a judge's maze is valid and small"));
        cases.iter().map(answer).collect()
    }

    /// Our solver's answer, as the judge wants it.
    pub fn our_answer(self, case: &Case) -> Outcome {
        self.puzzle.our_answer(case).map(|answer| self.answer(answer))
    }

    /// How many mazes one run may get.
    pub fn most_mazes(self) -> usize {
        if self.method.is_some() { TESTS_FOR_A_CLASS } else { self.judge.scope.mazes }
    }

    pub fn text(self, cases: &[Case]) -> String {
        match self.method {
            Some(method) => cases.iter().map(method.arguments).collect(),
            None => (self.puzzle.write)(cases, self.judge.rules),
        }
    }

    /// The rule that keeps the judge from sending this input, if there is one.
    pub fn objection(self, cases: &[Case]) -> Option<String> {
        let mut files = cases.chunks(if self.method.is_some() { 1 } else { usize::MAX });
        let broken_rule = files.find_map(|file| {
            let read = self.puzzle.parse(self.text(file).as_bytes(), self.judge.rules);
            read.err().map(|error| error.cause().to_string())
        });
        let is_vault = |case: &Case| {
            self.has_walls(case) && self.puzzle.our_answer(case).answer().flatten().is_some()
        };
        broken_rule.or_else(|| {
            (self.is_walled && !cases.iter().all(is_vault))
                .then(|| "no walled vault with a way".into())
        })
    }

    fn has_walls(self, Case { map, .. }: &Case) -> bool {
        map.places().all(|place| !map.is_border(place) || map[place] == self.puzzle.legend.wall)
    }

    /// Mends a maze of the right size, where the problem asks for more than the puzzle does.
    pub fn fit(self, case: Case) -> Case {
        let case = (self.judge.fit)(case);
        if !self.is_walled || self.has_walls(&case) {
            return case;
        }
        case.with_map(case.map.padded(self.puzzle.legend.wall, (1, 1), (1, 1)))
    }

    /// The longest side that is left room for [`fit`](Self::fit).
    pub fn longest_side(self) -> usize {
        self.judge.scope.sides.1 - 2 * usize::from(self.is_walled)
    }

    pub fn allows(self, cases: &[Case]) -> bool {
        !cases.is_empty() && self.objection(cases).is_none()
    }

    /// The nearest input that the judge could send, if there is one.
    pub fn fitted(self, cases: impl IntoIterator<Item = Case>) -> Option<Vec<Case>> {
        Some(cases.into_iter().map(|case| self.fit(case)).collect::<Vec<_>>())
            .filter(|cases| self.allows(cases))
    }
}
