//! The inputs that someone else's program is tried on, cheapest first.

use fastrand::Rng;
use maze_harness::generate::{self, Family, Shape};
use maze_harness::{Case, Puzzle, puzzles::Judge};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Samples,
    Directed,
    Generated,
    SeveralMaps,
    Extremes,
    WorstCases,
}

impl Stage {
    pub fn name(self) -> &'static str {
        ["sample", "directed", "generated", "several-map", "extreme", "worst-case"][self as usize]
    }
}

/// Where the inputs for one judge's problem come from.
#[derive(Clone, Copy)]
pub struct Stages {
    pub puzzle: &'static Puzzle,
    pub judge: &'static Judge,
    pub seed: u64,
}

pub type Inputs = Box<dyn Iterator<Item = Vec<Case>>>;

impl Stages {
    pub fn text(self, cases: &[Case]) -> String {
        (self.puzzle.write)(cases, self.judge.rules)
    }

    /// Whether the judge could send this input.
    pub fn allows(self, cases: &[Case]) -> bool {
        self.puzzle.parse(self.text(cases).as_bytes(), self.judge.rules).is_ok()
    }

    /// The directed inputs that the judge allows, one at a time, smallest first.
    pub fn directed(self) -> Vec<Vec<Case>> {
        self.puzzle.directed_inputs().into_iter().filter(|cases| self.allows(cases)).collect()
    }

    /// A stage's inputs, all of which the judge allows. Those that are generated never end.
    pub fn inputs(self, stage: Stage) -> Inputs {
        let Self { puzzle, judge, .. } = self;
        let (most, scope) = (self.judge.scope.mazes, judge.scope);
        let mut rng = generate::rng_for(self.seed, stage as u64);
        let inputs: Inputs = match stage {
            Stage::Samples => Box::new(judge.samples.iter().map(|sample| sample.cases(puzzle))),
            Stage::Directed => {
                let (singles, mut files): (Vec<_>, Vec<_>) =
                    self.directed().into_iter().partition(|cases| cases.len() == 1);
                files.splice(0..0, singles.chunks(most).map(<[_]>::concat));
                Box::new(files.into_iter())
            }
            Stage::Generated => Box::new((0..).map(move |test| {
                // The large mazes cost the most to run and to shrink, so they come seldom.
                let side = if test % 100 == 99 { usize::MAX } else { [12, 24, 100][test % 3] };
                let scope = scope.up_to(side);
                (0..most).map(|_| self.any_case(Shape::any(scope, &mut rng), &mut rng)).collect()
            })),
            Stage::SeveralMaps if most == 1 => Box::new(std::iter::empty()),
            Stage::SeveralMaps => {
                Box::new((0..30).map(move |test| self.leaky_file(test, &mut rng)))
            }
            Stage::Extremes => {
                let ((least, side), largest) = (scope.sides, Shape::largest(scope));
                let short = side - 1;
                let sizes = [
                    (side, side),
                    (least, side),
                    (side, least),
                    (short, side),
                    (side, short),
                    (3, side),
                ];
                Box::new(sizes.into_iter().flat_map(move |(height, width)| {
                    let shape = Shape { height, width, ..largest };
                    let mut rng = rng.fork();
                    puzzle.families.iter().map(move |family| {
                        vec![family.generate(&puzzle.mechanics, shape, &mut rng)]
                    })
                }))
            }
            Stage::WorstCases => {
                let families = puzzle.families.iter().filter(|family| family.is_costly);
                Box::new(families.clone().chain(families).map(move |family| {
                    let case = family.generate(&puzzle.mechanics, Shape::largest(scope), &mut rng);
                    (0..most)
                        .map(|turn| case.oriented(turn % puzzle.mechanics.orientations()))
                        .collect()
                }))
            }
        };
        Box::new(inputs.filter(move |cases| self.allows(cases)))
    }

    fn any_case(self, shape: Shape, rng: &mut Rng) -> Case {
        Family::any(self.puzzle.families, rng).generate(&self.puzzle.mechanics, shape, rng)
    }

    /// Maps that share their letters, so that what one leaves behind matters to the next: ever
    /// smaller, ever larger, or each one again without its keys.
    fn leaky_file(self, test: usize, rng: &mut Rng) -> Vec<Case> {
        let scope = self.judge.scope.up_to(10);
        let shape = |rng: &mut Rng| Shape { letters: 2, alphabet: 2, ..Shape::any(scope, rng) };
        let mut cases: Vec<_> =
            (0..self.judge.scope.mazes / 2).map(|_| self.any_case(shape(rng), rng)).collect();
        let keyless = |case: &Case| {
            case.mapped(
                |cell| if cell.is_ascii_lowercase() { self.puzzle.mechanics.floor } else { cell },
            )
        };
        match test % 3 {
            0 => cases.sort_by_key(|case| std::cmp::Reverse(case.map.area())),
            1 => cases.sort_by_key(|case| case.map.area()),
            _ => return cases.iter().flat_map(|case| [keyless(case), case.clone()]).collect(),
        }
        cases
    }
}
