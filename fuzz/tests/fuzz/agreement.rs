//! The solvers against the oracles: on the samples, under quickcheck, and at every seam.

use maze_core::Options;
use maze_core::tuning::{Switch, Tuning, Vectors};
use maze_core::{Breach, Collect, Escape, Heist, Maze};
use maze_diff::grid::Case;
use maze_diff::grid::generate;
use maze_diff::grid::generate::Shape;
use maze_fuzz::{Checker, MazeInput};
use maze_fuzz::{Tally, report};
use maze_harness::Generated;
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, PUZZLES, Problem, Puzzle};
use quickcheck::{Arbitrary, Gen, QuickCheck, TestResult};
use std::cell::RefCell;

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
fn edge_cases_agree() {
    for puzzle in PUZZLES {
        for cases in puzzle.edge_case_inputs() {
            assert_eq!(Checker::THOROUGH.check_suite(puzzle, &cases, 0).unwrap().unchecked, 0);
        }
    }
}

const QUICK: Checker = Checker { cap: 1000, ..Checker::THOROUGH };

thread_local!(static TOTAL: RefCell<Tally> = RefCell::default());

/// The seed picks the configurations.
fn agrees(puzzle: &'static Puzzle, maze: &dyn Maze, seed: u64) -> TestResult {
    match QUICK.check_suite(puzzle, &[puzzle.case_of(maze)], seed) {
        Ok(tally) => {
            TOTAL.with_borrow_mut(|total| *total += &tally);
            if tally.agreed == 1 { TestResult::passed() } else { TestResult::discard() }
        }
        Err(finding) => TestResult::error(report(&finding)),
    }
}

/// So many mazes must agree. One that goes unchecked doesn't count, and few may.
fn quickcheck<M>(
    longest_side: usize,
    tests: u64,
    property: fn(Generated<M, 100, 26>, u64) -> TestResult,
) where
    Generated<M, 100, 26>: Arbitrary + std::fmt::Debug,
{
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().expect(name));
    let tests = number("QUICKCHECK_TESTS", tests);
    let source = Gen::from_size_and_seed(longest_side, number("QUICKCHECK_SEED", 9328));
    QuickCheck::new().rng(source).tests(tests).max_tests(tests + tests / 3).quickcheck(property);
    let total = TOTAL.take();
    assert_eq!(total.agreed, tests, "{total}");
}

#[test]
fn quickcheck_heist() {
    quickcheck::<Heist>(100, 1500, |maze, seed| agrees(&HEIST, &maze.0, seed));
}

#[test]
fn quickcheck_escape() {
    quickcheck::<Escape>(70, 400, |maze, seed| agrees(&ESCAPE, &maze.0, seed));
}

#[test]
fn quickcheck_breach() {
    quickcheck::<Breach>(70, 1000, |maze, seed| agrees(&BREACH, &maze.0, seed));
}

#[test]
fn quickcheck_collect() {
    quickcheck::<Collect>(20, 250, |maze, seed| agrees(&COLLECT, &maze.0, seed));
}

#[test]
fn small_mazes_keep_their_answers_across_every_seam() {
    for puzzle in [&HEIST, &ESCAPE, &COLLECT] {
        let shape = Shape { height: 5, width: 7, letters: 3, alphabet: 26, breaks: 0 };
        for (family, seed) in puzzle.families.iter().zip(0..) {
            let case = family.generate(&puzzle.legend, shape, &mut generate::rng_for(seed, 0));
            let answer = (puzzle.oracle)(&case, Checker::FULL.cap).unwrap();
            let lefts = (0..=66).chain(121..=129);
            let offsets =
                (0..=8).chain(58..=65).flat_map(|top| lefts.clone().map(move |left| (top, left)));
            let tunings = Vectors::available()
                .map(|vectors| Tuning::default().at(vectors))
                .flat_map(|level| {
                    [true, false]
                        .map(|on| level.force(Switch::Regions, on).force(Switch::Reachability, on))
                });
            // One more, as an even number would give each column the same setting in every row.
            for (offset, tuning) in offsets
                .zip(tunings.chain([Tuning::default()]).collect::<Vec<_>>().into_iter().cycle())
            {
                let maze = (puzzle.build)(&case.with_map(case.map.padded(
                    puzzle.legend.padding().unwrap(),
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
fn the_relations_hold_beyond_the_oracle() {
    let checker = Checker { cap: 40_000, ..Checker::FUZZ };
    for (puzzle, side, letters) in
        [(&HEIST, 150, 26), (&ESCAPE, 41, 16), (&COLLECT, 41, 16), (&BREACH, 200, 0)]
    {
        let shape = Shape { height: side, width: side + 4, letters, alphabet: 26, breaks: 3 };
        let families = puzzle.families.iter().filter(|family| {
            ["chain", "loops", "open", "vault", "maze", "moat"].contains(&family.name)
        });
        for family in families {
            let case = family.generate(&puzzle.legend, shape, &mut generate::rng_for(1, 1));
            let tally = checker.check_suite(puzzle, &[case], 1).unwrap();
            assert!(tally.laws >= 2, "{puzzle:?} {}: {tally:?}", family.name);
        }
    }
}

/// A reference can try every order of 14 keys. More need doors that put them in some order.
#[test]
fn small_mazes_with_many_keys_agree_and_keep_their_bounds() {
    let tuning = Tuning::default().force(Switch::KeyGraph, true).force(Switch::SpanningBound, true);
    let checker = Checker { cap: 200_000, ..Checker::FUZZ };
    for puzzle in [&ESCAPE, &COLLECT] {
        for letters in 13..=26 {
            let name = if letters <= 14 { "keyring" } else { "chain" };
            let family = puzzle.families.iter().find(|family| family.name == name).unwrap();
            let shape = Shape {
                height: if letters <= 14 { 7 } else { 15 },
                width: letters + 1,
                letters,
                alphabet: 26,
                breaks: 0,
            };
            let has_a_way_with_every_letter = |case: &Case| {
                let keys = case.mapped(|cell| if cell.is_ascii_lowercase() { cell } else { b'.' });
                keys.letters().len() >= letters
                    && puzzle.reference_answer(case, checker.cap).answer().flatten().is_some()
            };
            let draw =
                |seed| family.generate(&puzzle.legend, shape, &mut generate::rng_for(seed, 0));
            let case = (0..200).map(draw).find(has_a_way_with_every_letter).expect("such a room");
            let tally = checker.check_under(puzzle, &[case], &[tuning.into()]).unwrap();
            assert!(tally.agreed == 1 && tally.parts > 0, "{puzzle:?} {letters}: {tally}");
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
                let input = MazeInput::decode(puzzle, text.as_bytes()).unwrap();
                let tally =
                    Checker { is_thorough: false, tries_every_level: false, ..Checker::PATIENT }
                        .check(&input)
                        .unwrap();
                assert_eq!((tally.agreed, tally.laws), (1, 1), "{text}");
            }
        }
    }
}

/// A search that gives up is no finding, so a cap that is too low would blind the fuzzer unseen.
#[test]
fn the_most_stairs_are_solved_within_the_fuzzers_caps() {
    let text = "tuning: -key-graph\nlaw: stairs 20\n\n3 3\n0##\n...\n#1.\n";
    let input = MazeInput::decode(&ESCAPE, text.as_bytes()).unwrap();
    let tally = Checker::FUZZ.check(&input).unwrap();
    assert_eq!((tally.laws, tally.skips), (1, 0), "{tally}");
}

/// After one refused allocation the blog's method takes over, so that limit stops nothing here.
#[test]
fn a_limit_stops_the_search_and_the_maze_is_then_checked_without_it() {
    for limit in ["memory=1", "cancel=0"] {
        let text = format!("tuning: {limit}\n\n3 3 1\n010\n110\n010\n");
        let input = MazeInput::decode(&BREACH, text.as_bytes()).unwrap();
        let tally = Checker::FUZZ.check(&input).unwrap();
        assert_eq!((tally.skips, tally.agreed), (1, 1), "{limit}");
    }
}

#[test]
fn one_answer_alone_is_no_agreement() {
    let rows = b"@abcdefgh\nijklmnopq\nrstuvwxyz\n";
    let cases = COLLECT.parse(rows, maze_core::Rules::Literal).unwrap();
    let tally = Checker { cap: 2000, ..Checker::FUZZ }
        .check_under(&COLLECT, &cases, &[Default::default()])
        .unwrap();
    assert_eq!((tally.agreed, tally.unchecked, tally.routes), (0, 1, 1));
}
