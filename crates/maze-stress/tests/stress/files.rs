//! A judge's files, as the engine changes them.

use maze_diff::{Deadline, Domain, Evidence, Rng, Verdict, grid::Case, search};
use maze_puzzles::{Problem, Puzzle};
use maze_stress::JudgeFiles;

#[test]
fn no_map_row_or_column_can_go_from_a_shrunk_input() {
    for name in [
        "keys-leak-between-maps",
        "one-waiting-door",
        "key-used-up",
        "visited-ignores-breaks",
        "nearest-key-first",
    ] {
        let (puzzle, mistake) = Puzzle::with_mistake(name).unwrap();
        let files = JudgeFiles(Problem::of(puzzle));
        let check = |cases: &Vec<Case>| {
            let expected: Vec<_> = cases.iter().map(|case| puzzle.our_answer(case)).collect();
            Verdict::of(cases, &expected, &mistake.outcomes(cases), Evidence::Nothing, ())
        };
        let mut finding = search(&check, files.generate(2), Deadline::NEVER).unwrap_err();
        finding.shrink(&files, &check, Deadline::NEVER);
        let shrunk = finding.input;
        assert_eq!(
            files.parse(&files.text(&shrunk)).map(|cases| files.size(&cases)),
            Ok(files.size(&shrunk))
        );
        let fails = |cases: &[Case]| files.0.allows(cases) && puzzle.exposes(mistake, cases);
        assert!(fails(&shrunk), "{}", files.text(&shrunk));
        for (index, turn) in (0..shrunk.len()).flat_map(|index| [(index, 0), (index, 1)]) {
            assert!(!fails(&[&shrunk[..index], &shrunk[index + 1..]].concat()));
            for row in 0..shrunk[index].oriented(turn).map.height() {
                let mut smaller = shrunk.clone();
                let mut case = shrunk[index].oriented(turn);
                case.map.rows.remove(row);
                smaller[index] = case.oriented(turn);
                assert!(!fails(&smaller), "{}", files.text(&smaller));
            }
        }
    }
}

#[test]
fn a_mutated_file_is_one_that_the_judge_could_send() {
    for files in Problem::all().map(JudgeFiles) {
        let first = files.generate(1).next().unwrap();
        let mut cases = first.clone();
        for seed in 0..50 {
            files.mutate(&mut cases, &mut Rng::with_seed(seed));
            assert!(files.0.allows(&cases), "{}", files.text(&cases));
        }
        assert_ne!(cases, first);
    }
}
