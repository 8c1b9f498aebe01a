//! The inputs for other people's solutions, and the suites made of them.

use maze_harness::puzzles::Problem;
use maze_stress::stages::{Stage, Stages, TestInput};
use maze_stress::suite::{MOST_TESTS, Suite};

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
