//! The harness itself: its generators reach what matters, catch every mistake, and shrink well.

use maze_core::Rules;
use maze_harness::checks::Checker;
use maze_harness::generate::{self, Scope, Shape};
use maze_harness::mistakes::{Mistake, diagnose};
use maze_harness::puzzles::{BREACH, COLLECT, ESCAPE, HEIST};
use maze_harness::stages::{Stage, Stages};
use maze_harness::{Case, Outcome, PUZZLES, Puzzle, shrink};

fn answer(puzzle: &Puzzle, case: &Case) -> Option<u64> {
    (puzzle.build)(case).unwrap().solve().unwrap()
}

/// The percentage of mazes, within the judge's limits, for which `holds`.
fn share(puzzle: &Puzzle, holds: impl Fn(&Case) -> bool) -> usize {
    let scope = puzzle.judges[0].scope.up_to(50);
    (0..1000)
        .filter(|&test| {
            holds(&generate::input(puzzle, None, scope, &mut generate::rng_for(1, test))[0])
        })
        .count()
        / 10
}

fn keys_matter(puzzle: &Puzzle, case: &Case) -> bool {
    answer(puzzle, case)
        != answer(puzzle, &case.mapped(|cell| if cell.is_ascii_lowercase() { b'.' } else { cell }))
}

#[test]
fn the_mix_makes_the_rules_matter() {
    let shares = [
        ("escape needs keys", share(&ESCAPE, |case| keys_matter(&ESCAPE, case)), 50),
        ("escape has no way", share(&ESCAPE, |case| answer(&ESCAPE, case).is_none()), 10),
        ("heist needs keys", share(&HEIST, |case| keys_matter(&HEIST, case)), 40),
        (
            "heist leaves documents",
            share(&HEIST, |case| {
                answer(&HEIST, case) < Some(case.find(|cell| cell == b'$').len() as u64)
            }),
            15,
        ),
        ("heist holds keys", share(&HEIST, |case| !case.held.is_empty()), 5),
        (
            "breach needs its last break",
            share(&BREACH, |case| {
                answer(&BREACH, case)
                    != answer(&BREACH, &Case { breaks: case.breaks - 1, ..case.clone() })
            }),
            20,
        ),
        ("breach has no way", share(&BREACH, |case| answer(&BREACH, case).is_none()), 5),
        (
            "collect has robots",
            share(&COLLECT, |case| case.find(|cell| cell == b'@').len() > 1),
            10,
        ),
        ("collect has no way", share(&COLLECT, |case| answer(&COLLECT, case).is_none()), 5),
    ];
    assert!(shares.iter().all(|(_, share, least)| share >= least), "{shares:#?}");
}

#[test]
fn a_chain_can_need_all_26_keys() {
    let chain = HEIST.families.iter().find(|family| family.name == "chain").unwrap();
    let case = chain.generate(&HEIST, Scope::WIDE.largest(), &mut generate::rng_for(1, 1));
    assert_eq!(answer(&HEIST, &case), Some(1));
    for key in b'a'..=b'z' {
        assert_eq!(
            answer(&HEIST, &case.mapped(|cell| if cell == key { b'.' } else { cell })),
            Some(0)
        );
    }
}

#[test]
fn every_family_gives_a_valid_maze_of_any_size() {
    for puzzle in PUZZLES {
        for (family, size) in
            puzzle.families.iter().flat_map(|family| (0..144).map(move |size| (family, size)))
        {
            let shape = Shape {
                height: 1 + size / 12,
                width: 1 + size % 12,
                letters: size % 27,
                alphabet: 26,
                breaks: 2,
            };
            let case = family.generate(puzzle, shape, &mut generate::rng_for(size as u64, 0));
            assert_eq!((case.height(), case.width()), (shape.height, shape.width));
            (puzzle.build)(&case).unwrap();
        }
    }
}

#[test]
fn the_generators_alone_catch_every_mistake() {
    for puzzle in PUZZLES {
        for mistake in puzzle.mistakes {
            let caught = mistake.witnesses(puzzle, None, Scope::WIDE, 1, 5000).next();
            let (_, cases) = caught.unwrap_or_else(|| panic!("{} got away", mistake.name));
            let finding = Checker { mistake: Some(mistake), ..Checker::QUICK }
                .check(puzzle, &cases)
                .unwrap_err();
            assert!(finding.cause.contains(mistake.name), "{finding}");
        }
    }
}

#[test]
fn no_map_row_or_column_can_go_from_a_shrunk_input() {
    for name in [
        "keys-leak-between-maps",
        "one-waiting-door",
        "key-used-up",
        "visited-ignores-breaks",
        "nearest-key-first",
    ] {
        let (puzzle, mistake) = Mistake::named(name).unwrap();
        let is_valid = |cases: &[Case]| {
            !cases.is_empty() && cases.iter().all(|case| (puzzle.build)(case).is_ok())
        };
        let (_, found) = mistake.witnesses(puzzle, None, Scope::WIDE, 2, 5000).next().unwrap();
        let shrunk = shrink::shrink(puzzle, found, |cases| {
            assert!(is_valid(cases));
            Some(mistake.shows_on(puzzle, cases))
        });
        let fails = |cases: &[Case]| is_valid(cases) && mistake.shows_on(puzzle, cases);
        assert!(fails(&shrunk), "{}", puzzle.text(&shrunk));
        for (index, turn) in (0..shrunk.len()).flat_map(|index| [(index, 0), (index, 1)]) {
            assert!(!fails(&[&shrunk[..index], &shrunk[index + 1..]].concat()));
            for row in 0..shrunk[index].oriented(turn).height() {
                let (mut smaller, mut case) = (shrunk.clone(), shrunk[index].oriented(turn));
                case.rows.remove(row);
                smaller[index] = case.oriented(turn);
                assert!(!fails(&smaller), "{}", puzzle.text(&smaller));
            }
        }
    }
}

#[test]
fn every_stage_gives_inputs_that_the_judge_allows() {
    for (puzzle, judge) in [(&HEIST, 0), (&ESCAPE, 0), (&BREACH, 1)] {
        let stages = Stages { puzzle, judge: &puzzle.judges[judge], seed: 1 };
        for stage in
            [Stage::Samples, Stage::Directed, Stage::Generated, Stage::Extremes, Stage::WorstCases]
        {
            let cases = stages.inputs(stage).next().unwrap();
            puzzle.parse(stages.text(&cases).as_bytes(), Rules::Strict).unwrap();
        }
    }
}

#[test]
fn a_diagnosis_needs_more_than_one_matching_answer() {
    let (puzzle, mistake) = Mistake::named("doors-ignored").unwrap();
    let stages = Stages { puzzle, judge: &puzzle.judges[0], seed: 1 };
    let failing = puzzle.parse(b"1 3\n0F1\n", Rules::Strict).unwrap();
    let answers = |outcome| if let Outcome::Answer(answer) = outcome { Some(answer) } else { None };
    let mistaken =
        |cases: &[Case]| Ok::<_, ()>((mistake.solve)(cases).into_iter().map(answers).collect());
    assert_eq!(diagnose(stages, &failing, mistaken).unwrap().unwrap().name, "doors-ignored");
    assert!(diagnose(stages, &failing, |_| Ok::<_, ()>(Some(vec![Some(2)]))).unwrap().is_none());
}
