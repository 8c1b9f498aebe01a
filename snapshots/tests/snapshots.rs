//! Each sample and error message as text, so that a change arrives as a readable diff.

use maze_core::Rules;
use maze_diff::grid::Case;
use maze_diff::judge_answer;
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, Problem};

fn snapshot(folder: &str, name: &str, text: &str) {
    let path = format!("../{folder}");
    insta::with_settings!({ snapshot_path => path, prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

fn solved(problem: Problem, cases: &[Case]) -> String {
    let mazes = cases.iter().map(|case| (problem.puzzle.build)(case).unwrap());
    mazes
        .map(|maze| format!("{maze}=> {}\n\n", judge_answer(problem.answer(maze.solve().unwrap()))))
        .collect()
}

#[test]
fn samples() {
    for problem in Problem::all().filter(|problem| problem.is_numbered) {
        for (cases, number) in problem.puzzle.samples_of(problem.judge).iter().zip(1..) {
            snapshot("samples", &format!("{}-{number}", problem.name()), &solved(problem, cases));
        }
    }
}

#[test]
#[rustfmt::skip]
fn errors() {
    let inputs: [(_, &[_]); 4] = [
        (&HEIST, &[
            "", "1/2x2/../../0", "# 1 1", "0 3", "40000 40000", "2 2/1/../../0", "2 2/$/$/0", "1 2/./0", "1 2/.../0", "3 2/../../0",
            "2/1 1/$/0/", "1 2/.?/0", "1 1/$/", "1 1/$/./0", "1 1/$/aB", "1 1/$/a,b", "1 1/$/0/.", "1/1 1/$/0/1 1/$/0", "1 2/01", "1\0/\0",
        ]),
        (&ESCAPE, &["1 2/.1", "1 3/010", "1 2/0*", "1 5/0…1", "1/1 1/$/0"]),
        (&BREACH, &["2 2/00/01", "1 2/02", "1 2/0 0", "1 2 3 4", "1 2/00/00", "[[0,0]]/1"]),
        (&COLLECT, &["@a//.b", "@@@@@", "@?", "[\"@a\"", "1 2/00"]),
    ];
    for (puzzle, inputs) in inputs {
        let message = |input: &&str| {
            let error = puzzle.parse(input.replace('/', "\n").as_bytes(), Rules::Lenient).unwrap_err();
            let help = error.help().map_or(String::new(), |help| format!("  help: {help}\n"));
            format!("{input:?}\n  {error}\n{help}\n")
        };
        snapshot("errors", puzzle.name, &inputs.iter().map(message).collect::<String>());
    }
}
