//! The solvers against the oracles: on the samples, under quickcheck, and at every seam.

use maze_core::Options;
use maze_core::tuning::{Engine, Pruning, Tuning, Vectors};
use maze_core::{Breach, Collect, Escape, Heist, Maze};
use maze_harness::checks::Checker;
use maze_harness::experiment::Experiment;
use maze_harness::generate::{self, Shape};
use maze_harness::puzzles::{BREACH, COLLECT, ESCAPE, HEIST};
use maze_harness::{Generated, PUZZLES, Problem, Puzzle};
use quickcheck::{Arbitrary, Gen, QuickCheck, TestResult};

/// The published answers are asserted here, so that accepting a snapshot can't bless a wrong one.
#[test]
fn samples_get_their_published_answers() {
    for puzzle in PUZZLES {
        for (judge, sample) in puzzle
            .judges
            .iter()
            .flat_map(|judge| judge.samples.iter().map(move |sample| (judge, sample)))
        {
            let cases = puzzle.parse(sample.input.as_bytes(), judge.rules).unwrap();
            let answers: Vec<_> =
                Problem::named(judge.number).unwrap().answers(&cases, maze_core::Solver::Tuned);
            assert_eq!(answers, sample.answers, "{}", sample.input);
            assert_eq!(Checker::PATIENT.check_suite(puzzle, &cases, 0).unwrap().unchecked, 0);
        }
    }
}

#[test]
fn directed_mazes_agree() {
    for puzzle in PUZZLES {
        for cases in puzzle.directed_inputs() {
            assert_eq!(Checker::THOROUGH.check_suite(puzzle, &cases, 0).unwrap().unchecked, 0);
        }
    }
}

const QUICK: Checker = Checker { cap: 1000, ..Checker::THOROUGH };

/// The seed picks the setups.
fn agrees(puzzle: &'static Puzzle, maze: &dyn Maze, seed: u64) -> TestResult {
    match QUICK.check_suite(puzzle, &[puzzle.mechanics.case_of(maze)], seed) {
        Ok(_) => TestResult::passed(),
        Err(finding) => TestResult::error(finding.to_string()),
    }
}

fn quickcheck<M>(
    longest_side: usize,
    tests: u64,
    property: fn(Generated<M, 100, 26>, u64) -> TestResult,
) where
    Generated<M, 100, 26>: Arbitrary + std::fmt::Debug,
{
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().expect(name));
    let (seed, tests) = (number("QUICKCHECK_SEED", 9328), number("QUICKCHECK_TESTS", tests));
    let source = Gen::from_size_and_seed(longest_side, seed);
    QuickCheck::new().rng(source).tests(tests).max_tests(tests).quickcheck(property);
}

#[test]
fn quickcheck_heist() {
    quickcheck::<Heist>(100, 1500, |maze, seed| agrees(PUZZLES[0], &maze.0, seed));
}

#[test]
fn quickcheck_escape() {
    quickcheck::<Escape>(70, 400, |maze, seed| agrees(PUZZLES[1], &maze.0, seed));
}

#[test]
fn quickcheck_breach() {
    quickcheck::<Breach>(70, 1000, |maze, seed| agrees(PUZZLES[2], &maze.0, seed));
}

#[test]
fn quickcheck_collect() {
    quickcheck::<Collect>(20, 300, |maze, seed| agrees(PUZZLES[3], &maze.0, seed));
}

#[test]
fn small_mazes_keep_their_answers_across_every_seam() {
    for puzzle in [&HEIST, &ESCAPE, &COLLECT] {
        let shape = Shape { height: 5, width: 7, letters: 3, alphabet: 26, breaks: 0 };
        for (family, seed) in puzzle.families.iter().zip(0..) {
            let case = family.generate(&puzzle.mechanics, shape, &mut generate::rng_for(seed, 0));
            let answer = (puzzle.oracle)(&case, Checker::FULL.cap).unwrap();
            let lefts = (0..=66).chain(121..=129);
            let offsets =
                (0..=8).chain(58..=65).flat_map(|top| lefts.clone().map(move |left| (top, left)));
            let tunings = Vectors::available()
                .map(|vectors| Tuning::default().at(vectors))
                .flat_map(|level| {
                    [true, false]
                        .map(|on| level.force(Engine::Regions, on).force(Pruning::Reachability, on))
                });
            // One more, as an even number would give each column the same setting in every row.
            for (offset, tuning) in offsets
                .zip(tunings.chain([Tuning::default()]).collect::<Vec<_>>().into_iter().cycle())
            {
                let maze = (puzzle.build)(&case.with_map(case.map.padded(
                    puzzle.mechanics.padding().unwrap(),
                    offset,
                    (0, 0),
                )))
                .unwrap();
                assert_eq!(
                    maze.solve_with(&Options::new().tuning(tuning)),
                    Ok(answer),
                    "{tuning:?}\n{maze}"
                );
            }
        }
    }
}

#[test]
fn the_laws_hold_beyond_the_oracle() {
    let checker = Checker { cap: 20_000, ..Checker::FUZZ };
    for (puzzle, side, letters) in
        [(&HEIST, 150, 26), (&ESCAPE, 41, 16), (&COLLECT, 41, 16), (&BREACH, 200, 0)]
    {
        let shape = Shape { height: side, width: side + 4, letters, alphabet: 26, breaks: 3 };
        let families = puzzle.families.iter().filter(|family| {
            ["chain", "loops", "open", "vault", "maze", "moat"].contains(&family.name)
        });
        for family in families {
            let case = family.generate(&puzzle.mechanics, shape, &mut generate::rng_for(1, 1));
            let tally = checker.check_suite(puzzle, &[case], 1).unwrap();
            assert!(tally.laws >= 2, "{puzzle:?} {}: {tally:?}", family.name);
        }
    }
}

#[test]
fn small_mazes_with_many_keys_agree_and_keep_their_bounds() {
    for (puzzle, width) in [(&ESCAPE, 20), (&COLLECT, 8)] {
        let family = puzzle.families.iter().find(|family| family.name == "keyring").unwrap();
        for (letters, seed) in (13..=26).zip(0..) {
            let shape = Shape {
                height: 7,
                width: width.max(letters + 1),
                letters,
                alphabet: 26,
                breaks: 0,
            };
            let case = family.generate(&puzzle.mechanics, shape, &mut generate::rng_for(seed, 0));
            let checker = if letters <= 14 { Checker::PATIENT } else { Checker::FUZZ };
            let setup =
                Tuning::default().force(Engine::KeyGraph, true).force(Pruning::SpanningBound, true);
            let tally = checker.check_under(puzzle, &[case], &[setup.into()]).unwrap();
            assert!(letters > 14 || tally.agreed == 1, "{puzzle:?} {letters}: {tally}");
        }
    }
}

/// Each is confirmed by the oracle on the small maze, and by construction on the large one.
#[test]
fn long_routes_and_hundreds_of_letters_agree() {
    let laws = [
        "approach 65535 0 0",
        "approach 65536 2 0",
        "approach 140000 40 1",
        "approach 600 500 0",
        "approach 600 500 40",
    ];
    for (puzzle, maze) in [(&ESCAPE, "2 4\nb0A1\naB#.\n"), (&COLLECT, "b@Ac\naB#.\n")] {
        for tuning in ["default", "+key-graph +corridors", "+key-graph -corridors", "-key-graph"] {
            for law in laws {
                let text = format!("tuning: {tuning}\nlaw: {law}\n\n{maze}");
                let experiment = Experiment::parse(puzzle, text.as_bytes()).unwrap().unwrap();
                let tally =
                    Checker { is_thorough: false, ..Checker::PATIENT }.check(&experiment).unwrap();
                assert_eq!((tally.agreed, tally.laws), (1, 1), "{text}");
            }
        }
    }
}

#[test]
fn one_answer_alone_is_no_agreement() {
    let rows = b"@abcdefgh\nijklmnopq\nrstuvwxyz\n";
    let cases = COLLECT.parse(rows, maze_core::Rules::Lenient).unwrap();
    let tally = Checker { cap: 1000, ..Checker::FUZZ }
        .check_under(&COLLECT, &cases, &[Default::default()])
        .unwrap();
    assert_eq!((tally.agreed, tally.unchecked, tally.routes), (0, 1, 1));
}
