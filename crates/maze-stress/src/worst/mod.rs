//! The mazes within each judge's limits that strain a plain search most, of those that the example
//! `find_worst_cases` has measured.

mod measure;

pub use measure::Measure;

use maze_core::Rules;
use maze_diff::grid::{Case, Matrix};
use maze_puzzles::Problem;

/// Each maze follows a note such as `// queue 6050`.
const FILES: [(&str, &str); 6] = [
    ("9328", include_str!("../../worst/9328.txt")),
    ("1194", include_str!("../../worst/1194.txt")),
    ("14442", include_str!("../../worst/14442.txt")),
    ("2206", include_str!("../../worst/2206.txt")),
    ("1293", include_str!("../../worst/1293.txt")),
    ("864", include_str!("../../worst/864.txt")),
];

#[derive(Clone)]
pub struct WorstCase {
    pub measure: Measure,
    pub value: usize,
    /// The maze is this [at its full size](at_full_size).
    pub pattern: Case,
}

impl WorstCase {
    pub fn all(problem: Problem) -> Vec<Self> {
        let file = FILES.iter().find(|(number, _)| *number == problem.judge.number);
        let parse = |text: &str| {
            let (note, maze) = text.split_once('\n')?;
            let (measure, value) = note.trim().split_once(' ')?;
            let pattern = problem.puzzle.parse(maze.as_bytes(), Rules::Lenient).ok()?.pop()?;
            Some(Self { measure: measure.parse().ok()?, value: value.parse().ok()?, pattern })
        };
        let mazes = file.expect("each judge has a file").1.split("// ").skip(1);
        mazes.map(|text| parse(text).expect("the example wrote it")).collect()
    }

    /// The mazes of one run: this one, and where a run has room its turns and mirror images.
    pub fn cases(&self, problem: Problem) -> Vec<Case> {
        let case = at_full_size(problem, &self.pattern);
        let orientations = problem.puzzle.legend.orientations().min(problem.most_mazes());
        (0..orientations).map(|orientation| case.oriented(orientation)).collect()
    }
}

/// The `pattern`, repeated to fill the judge's largest map.
pub fn at_full_size(problem: Problem, pattern: &Case) -> Case {
    let side = problem.judge.scope.sides.1;
    let widened = |row: &Vec<u8>| row.iter().copied().cycle().take(side).collect();
    let mut map =
        Matrix { rows: pattern.map.rows.iter().cycle().take(side).map(widened).collect() };
    problem.puzzle.legend.make_valid(&mut map);
    pattern.with_map(map)
}
