//! What people keep beside their mazes changes no answer, and hides no mistake.

use maze_core::scope::Scope;
use maze_diff::grid::Case;
use maze_puzzles::Problem;
use quickcheck::{Gen, QuickCheck};

const NOTES: &[&str] = &[
    "-1",
    "7",
    "answer: 12",
    "=> 3",
    "-----",
    "```",
    "// 반례",
    "예제 출력 2",
    "Sample Output 1",
    "out:",
    "## Test 4",
    "Expected 15, got 9.",
    "1194 my own test",
    "3) the last one",
];

/// A few mazes of one problem, each as its own lines.
fn mazes(seed: u64, names: &[&str]) -> (Problem, Vec<Case>, Vec<Vec<String>>) {
    let problem = Problem::named(names[seed as usize % names.len()]).unwrap();
    let generate = |test| problem.puzzle.generate(None, Scope::WIDE.up_to(7), seed, test).remove(0);
    let cases: Vec<_> = (0..3).map(generate).collect();
    let lines = |case: &Case| {
        let text = problem.text(std::slice::from_ref(case));
        text.lines().skip(usize::from(problem.most_mazes() > 1)).map(String::from).collect()
    };
    let lines = cases.iter().map(lines).collect();
    (problem, cases, lines)
}

/// The mazes with notes before, between and after them. No bare number comes first, as a count.
fn noted(mazes: &[Vec<String>], seed: u64) -> String {
    let rng = &mut fastrand::Rng::with_seed(seed);
    let mut lines = vec!["My tests:"];
    for maze in mazes {
        lines.extend(maze.iter().map(String::as_str));
        lines.extend((0..rng.usize(1..4)).map(|_| NOTES[rng.usize(..NOTES.len())]));
        if rng.bool() {
            lines.push("");
        }
    }
    lines.join("\n")
}

fn check(property: fn(u64) -> bool) {
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(100, 1))
        .tests(2000)
        .max_tests(2000)
        .quickcheck(property);
}

#[test]
fn notes_between_mazes_change_no_answer() {
    check(|seed| {
        let (problem, cases, lines) =
            mazes(seed, &["heist", "escape", "breach", "collect", "1293"]);
        let text = noted(&lines, seed);
        let rules = problem.rules(false);
        let clean = problem.puzzle.parse(problem.text(&cases).as_bytes(), rules).unwrap();
        problem.puzzle.parse(text.as_bytes(), rules).expect(&text) == clean
    });
}

#[test]
fn a_row_more_or_less_than_the_header_says_is_refused() {
    check(|seed| {
        let (problem, cases, mut lines) = mazes(seed, &["heist", "escape", "breach"]);
        let rng = &mut fastrand::Rng::with_seed(seed);
        let maze = rng.usize(..cases.len());
        let height = cases[maze].map.height();
        let lines_of_maze = &mut lines[maze];
        let row = rng.usize(1..=height);
        if rng.bool() {
            lines_of_maze.remove(row);
        } else {
            lines_of_maze.insert(rng.usize(1..=height + 1), lines_of_maze[row].clone());
        }
        let texts = [noted(&lines, seed), lines.concat().join("\n")];
        texts
            .iter()
            .all(|text| problem.puzzle.parse(text.as_bytes(), problem.rules(false)).is_err())
    });
}

const LABELS: &[&str] =
    &["Input: ", "row 1: ", "grid = \"\"\"", "입력 ", "1) ", "<pre>", "map=", "\""];
const REMARKS: &[&str] =
    &[" -> 3", " // here", " <- look", "\"\"\"", "</pre>", " (top)", " 여기", ","];
const WORDS: &[&str] = &[
    "Example", "answer", "output", "Input", "test", "expected", "RESULT", "Test.", "Thanks.", "Bug",
];
const OTHER_CHARACTERS: &[char] = &['?', '_', '-', '·', ',', 'é', '%', '='];

/// The line, changed as people change one. The ellipsis is an editor's doing.
fn damaged(line: &str, rng: &mut fastrand::Rng) -> String {
    let (before, after) = line.split_at(rng.usize(..line.len()));
    let slip = rng.choice(OTHER_CHARACTERS).unwrap();
    match rng.usize(..6) {
        0 => format!("{}{line}", rng.choice(LABELS).unwrap()),
        1 => format!("{line}{}", rng.choice(REMARKS).unwrap()),
        2 => format!("{before}{slip}{}", &after[1..]),
        3 => format!("{before}{slip}{after}"),
        4 => format!("{before} {after}"),
        _ => line.replace("...", "…"),
    }
}

/// The files have their count, as without one a maze that is all note would leave no trace.
#[test]
fn a_word_beside_a_maze_or_one_damaged_line_never_gives_another_maze() {
    let mut refused = 0;
    for seed in 0..20_000 {
        let (problem, cases, mut lines) =
            mazes(seed, &["heist", "escape", "breach", "collect", "1293", "collect"]);
        let read = |lines: &[Vec<String>]| {
            let mazes = Vec::from_iter(lines.iter().map(|maze| maze.join("\n")));
            let text = format!("{}\n{}", cases.len(), mazes.join("\n---\n"));
            (problem.puzzle.parse(text.as_bytes(), problem.rules(false)), text)
        };
        let (clean, text) = read(&lines);
        let clean = clean.expect(&text);
        let rng = &mut fastrand::Rng::with_seed(seed);
        let maze = rng.usize(..cases.len());
        let word = String::from(*rng.choice(WORDS).unwrap());
        match rng.usize(..8) {
            0 => lines[maze].insert(0, word),
            1 => lines[maze].push(word),
            _ => {
                let line = rng.choice(&mut lines[maze]).unwrap();
                *line = damaged(line, rng);
            }
        }
        match read(&lines) {
            (Ok(mazes), text) => assert!(mazes == clean, "seed {seed}:\n{text}"),
            (Err(_), _) => refused += 1,
        }
    }
    assert!(refused > 4000, "{refused}");
}
