//! The inputs for other people's solutions, and the suites made of them.

use maze_diff::grid::Matrix;
use maze_puzzles::Problem;
use maze_stress::stages::{Stage, Stages, TestInput};
use maze_stress::suite::{MOST_TESTS, Suite};
use maze_stress::worst::WorstCase;
use std::collections::HashMap;

#[test]
fn nearly_every_maze_that_is_drawn_is_one_that_the_judge_allows() {
    for problem in Problem::all().filter(|problem| problem.is_numbered) {
        let inputs = Stages { problem, seed: 1 }.inputs(Stage::Generated);
        let mut drawn = 0;
        let mut allowed = 0;
        for input in inputs.take(90 / problem.most_mazes() + 1) {
            let TestInput::Recipes(recipes) = &input else {
                panic!("generated inputs have recipes")
            };
            drawn += recipes.len();
            allowed += input.cases(problem).len();
        }
        assert!(10 * allowed >= 9 * drawn, "{}: {allowed} of {drawn}", problem.name());
    }
}

#[test]
fn a_suite_is_legal_and_fails_every_mistake_that_its_judge_can_show() {
    let beyond_the_judge: [(_, &[&str]); 3] = [
        ("1194", &["letters-in-a-byte"]),
        ("864", &["first-robot-only", "every-door-wants-a-key"]),
        ("1293", &[]),
    ];
    for (name, beyond) in beyond_the_judge {
        let problem = Problem::named(name).unwrap();
        let Suite { tests, unexposed } = Suite::new(Stages { problem, seed: 1 });
        assert!(tests.len() == MOST_TESTS && tests.iter().all(|test| problem.allows(&test.cases)));
        assert_eq!(Vec::from_iter(unexposed.iter().map(|mistake| mistake.name)), beyond);
        for worst in WorstCase::all(problem) {
            assert!(tests.iter().any(|test| test.cases == worst.cases(problem)));
        }
        assert!(name != "1293" || tests.iter().any(|test| test.cases[0].breaks() == 256));
        for mistake in problem.puzzle.mistakes().filter(|mistake| !beyond.contains(&mistake.name)) {
            assert!(
                tests.iter().any(|test| problem.puzzle.exposes(mistake, &test.cases)),
                "{}",
                mistake.name
            );
        }
    }
}

#[test]
fn each_measured_worst_case_is_legal_and_costs_what_its_note_says() {
    for problem in Problem::all().filter(|problem| problem.is_numbered) {
        let all = WorstCase::all(problem);
        assert!(!all.is_empty(), "{}", problem.name());
        for worst in all {
            let cases = worst.cases(problem);
            assert!(problem.allows(&cases));
            assert_eq!(worst.measure.of(&problem.puzzle.legend, &cases[0]), worst.value);
        }
    }
}

/// A breadth-first search of `escape` whose queue is a ring that nothing keeps from overrunning.
fn through_a_ring(map: &Matrix, slots: usize) -> Option<u64> {
    let start = (map.find(|cell| cell == b'0')[0], 0_u8);
    let mut moves = HashMap::from([(start, 0)]);
    let mut ring = vec![start; slots];
    let mut head = 0;
    while head < moves.len() {
        let (place, keys) = ring[head % slots];
        head += 1;
        let so_far = moves[&(place, keys)];
        if map[place] == b'1' {
            return Some(so_far);
        }
        for to in map.neighbours(place) {
            let next = match map[to] {
                b'#' => continue,
                door @ b'A'..=b'F' if keys >> (door - b'A') & 1 == 0 => continue,
                key @ b'a'..=b'f' => (to, keys | 1 << (key - b'a')),
                _ => (to, keys),
            };
            if !moves.contains_key(&next) {
                ring[moves.len() % slots] = next;
                moves.insert(next, so_far + 1);
            }
        }
    }
    None
}

#[test]
fn the_worst_case_stage_overruns_a_queue_that_is_too_short() {
    let problem = Problem::named("1194").unwrap();
    let inputs = Stages { problem, seed: 1 }.inputs(Stage::WorstCases);
    let measured = inputs.filter(|input| matches!(input, TestInput::Measured(_)));
    let cases: Vec<_> = measured.flat_map(|input| input.cases(problem)).collect();
    let right = problem.answers(&cases, maze_core::Solver::Tuned);
    for (slots, is_right) in [(4096, false), (5600, false), (262_144, true)] {
        let answers: Vec<_> = cases.iter().map(|case| through_a_ring(&case.map, slots)).collect();
        assert_eq!(answers == right, is_right, "{slots}");
    }
}
