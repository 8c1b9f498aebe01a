//! The inputs that someone else's solution is tried on, cheapest first.

use crate::worst::WorstCase;
use fastrand::Rng;
use maze_diff::grid::Case;
use maze_diff::grid::generate::{self, Family, Shape, Strain};
use maze_puzzles::{Problem, shapes};
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Inputs that come from outside: saved ones, or those that broke another solution.
    Replayed,
    Samples,
    EdgeCases,
    Generated,
    SeveralMaps,
    Extremes,
    WorstCases,
}

impl Stage {
    pub fn name(self) -> &'static str {
        ["replayed", "sample", "edge-case", "generated", "several-map", "extreme", "worst-case"]
            [self as usize]
    }

    /// Programs read it, so it keeps its spelling.
    pub fn json_name(self) -> &'static str {
        if self == Self::EdgeCases { "directed" } else { self.name() }
    }
}

/// How a maze is drawn, so that it can be drawn again at another size.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub family: &'static Family,
    pub shape: Shape,
    seed: u64,
}

impl Recipe {
    pub fn draw(self, problem: Problem) -> Case {
        let rng = &mut Rng::with_seed(self.seed);
        let shape = self.resized(|side| side.min(problem.longest_side())).shape;
        problem.fit(self.family.generate(&problem.puzzle.legend, shape, rng))
    }

    /// The same, with each side changed by `side`.
    #[must_use]
    pub fn resized(self, side: impl Fn(usize) -> usize) -> Self {
        let height = side(self.shape.height);
        let width = side(self.shape.width);
        Self { shape: Shape { height, width, ..self.shape }, ..self }
    }
}

/// As in "100 maps of 100x100 and up to 26 letters (one winding corridor)".
pub fn describe(recipes: &[Recipe]) -> String {
    let Some(Recipe { family, shape, .. }) = largest(recipes) else { return "no map".into() };
    let is_uniform = recipes.iter().all(|recipe| recipe.family.name == family.name);
    let maps = match recipes.len() {
        1 => "a map of".into(),
        count if is_uniform => format!("{count} maps of"),
        count => format!("{count} maps of mixed kinds, the largest"),
    };
    let parameters = match (shape.letters, shape.breaks) {
        (0, 0) => String::new(),
        (0, breaks) => format!(" and k up to {breaks}"),
        (1, _) => " and one letter".into(),
        (letters, _) => format!(" and up to {letters} letters"),
    };
    format!("{maps} {}x{}{parameters} ({})", shape.height, shape.width, family.about)
}

pub fn largest(recipes: &[Recipe]) -> Option<Recipe> {
    recipes.iter().copied().max_by_key(|recipe| recipe.shape.height * recipe.shape.width)
}

/// The mazes of one run. They are drawn only when they are needed.
#[derive(Clone)]
pub enum TestInput {
    Given(Vec<Case>),
    Recipes(Vec<Recipe>),
    Measured(WorstCase),
}

impl TestInput {
    /// Those of its mazes that the judge allows.
    pub fn cases(&self, problem: Problem) -> Vec<Case> {
        let mut cases = match self {
            Self::Given(cases) => cases.clone(),
            Self::Recipes(recipes) => recipes.iter().map(|recipe| recipe.draw(problem)).collect(),
            Self::Measured(worst) => worst.cases(problem),
        };
        cases.retain(|case| problem.allows(std::slice::from_ref(case)));
        cases
    }

    /// Just this one of its mazes, with its recipe if it has one.
    #[must_use]
    pub fn only(&self, case: &Case, problem: Problem) -> Self {
        if let Self::Recipes(recipes) = self
            && let Some(&recipe) = recipes.iter().find(|recipe| recipe.draw(problem) == *case)
        {
            return Self::Recipes(vec![recipe]);
        }
        Self::Given(vec![case.clone()])
    }
}

pub type TestInputs = Box<dyn Iterator<Item = TestInput>>;

/// Where the inputs for one problem come from.
#[derive(Clone, Copy)]
pub struct Stages {
    pub problem: Problem,
    pub seed: u64,
}

impl Stages {
    /// The edge cases that the judge allows, one at a time, smallest first.
    pub fn edge_cases(self) -> Vec<Vec<Case>> {
        let inputs = self.problem.puzzle.edge_case_inputs().into_iter();
        let mut seen = std::collections::HashSet::new();
        inputs
            .filter_map(|cases| self.problem.fitted(cases))
            .filter(|cases| seen.insert(cases.clone()))
            .collect()
    }

    /// A stage's inputs. Those that are generated never end.
    pub fn inputs(self, stage: Stage) -> TestInputs {
        let Problem { puzzle, judge, .. } = self.problem;
        let most = self.problem.most_mazes();
        let scope = judge.scope;
        let mut rng = generate::rng_for(self.seed, stage as u64);
        match stage {
            Stage::Replayed => Box::new(std::iter::empty()),
            Stage::Samples => {
                let samples = puzzle.samples_of(judge).into_iter();
                Box::new(
                    samples
                        .filter_map(move |cases| self.problem.fitted(cases))
                        .map(TestInput::Given),
                )
            }
            Stage::EdgeCases => {
                let (singles, mut files): (Vec<_>, Vec<_>) =
                    self.edge_cases().into_iter().partition(|cases| cases.len() == 1);
                files.splice(0..0, singles.chunks(most).map(<[_]>::concat));
                Box::new(files.into_iter().map(TestInput::Given))
            }
            Stage::Generated => Box::new((0..).map(move |test| {
                // The large mazes cost the most to run and to shrink, so they come seldom.
                let side = if test % 100 == 99 { usize::MAX } else { [12, 24, 100][test % 3] };
                let recipe = |_| self.any_recipe(shapes(scope.up_to(side)).any(&mut rng), &mut rng);
                TestInput::Recipes((0..most).map(recipe).collect())
            })),
            Stage::SeveralMaps => {
                let tests = if most > 1 { 0..30 } else { 0..0 };
                Box::new(tests.map(move |test| TestInput::Given(self.leaky_file(test, &mut rng))))
            }
            Stage::Extremes => {
                let (least, side) = scope.sides;
                let largest = shapes(scope).largest();
                let short = side - 1;
                // A thin one goes first, so that even a slow program's first turn here is short.
                let sizes = [
                    (least, side),
                    (side, side),
                    (side, least),
                    (short, side),
                    (side, short),
                    (3, side),
                ];
                let extremes = sizes.map(|(height, width)| Shape { height, width, ..largest });
                let pairs = puzzle
                    .families
                    .iter()
                    .flat_map(move |family| extremes.map(|shape| (family, shape)));
                Box::new(pairs.map(move |(family, shape)| {
                    TestInput::Recipes(vec![self.recipe(family, shape, &mut rng)])
                }))
            }
            Stage::WorstCases => {
                let mut families = Vec::from_iter(puzzle.families.iter().rev());
                families.retain(|family| family.strain > Strain::Light);
                families.sort_by_key(|family| Reverse(family.strain));
                let mut drawn = |family: &&'static Family| {
                    let recipe = |_| self.recipe(family, shapes(scope).largest(), &mut rng);
                    TestInput::Recipes((0..scope.mazes).map(recipe).collect())
                };
                let mut inputs: Vec<_> = families.iter().map(&mut drawn).collect();
                inputs.extend(WorstCase::all(self.problem).into_iter().map(TestInput::Measured));
                inputs.extend(families.iter().map(drawn));
                Box::new(inputs.into_iter())
            }
        }
    }

    fn recipe(self, family: &'static Family, mut shape: Shape, rng: &mut Rng) -> Recipe {
        // With breaks enough to go straight all mazes are alike. Where a judge has no other limit
        // on them than the maze's size, most get fewer.
        let straight = (shape.height + shape.width) as u64;
        let scope = self.problem.judge.scope;
        if scope.breaks.1 > scope.sides.1 as u64 && shape.breaks > straight && rng.usize(..4) > 0 {
            shape.breaks = rng.u64(1..=straight / 2);
        }
        Recipe { family, shape, seed: rng.u64(..) }
    }

    fn any_recipe(self, shape: Shape, rng: &mut Rng) -> Recipe {
        self.recipe(Family::any(self.problem.puzzle.families, rng), shape, rng)
    }

    /// Maps that share their letters, so that what one leaves behind matters to the next: ever
    /// smaller, ever larger, or each one again without its keys.
    fn leaky_file(self, test: usize, rng: &mut Rng) -> Vec<Case> {
        let Problem { puzzle, judge, .. } = self.problem;
        let shape = |rng: &mut Rng| Shape {
            letters: 2,
            alphabet: 2,
            ..shapes(judge.scope.up_to(10)).any(rng)
        };
        let draw = |_| self.any_recipe(shape(rng), rng).draw(self.problem);
        let mut cases: Vec<_> = (0..self.problem.most_mazes() / 2).map(draw).collect();
        let keyless =
            |case: &Case| {
                (judge.fit)(case.mapped(|cell| {
                    if cell.is_ascii_lowercase() { puzzle.legend.floor } else { cell }
                }))
            };
        match test % 3 {
            0 => cases.sort_by_key(|case| Reverse(case.map.area())),
            1 => cases.sort_by_key(|case| case.map.area()),
            _ => return cases.iter().flat_map(|case| [keyless(case), case.clone()]).collect(),
        }
        cases
    }
}
