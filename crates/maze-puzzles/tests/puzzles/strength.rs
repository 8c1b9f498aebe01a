//! The harness itself: its generators reach what matters, catch every mistake, and shrink well.

use maze_core::scope::Scope;
use maze_diff::grid::generate::Shape;
use maze_diff::grid::{Case, Parameters, Spec, generate};
use maze_diff::{Evidence, Verdict};
use maze_puzzles::PATIENT_CAP;
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, Mistake, PUZZLES, Puzzle, mistakes, shapes};

fn answer(puzzle: &Puzzle, case: &Case) -> Option<u64> {
    (puzzle.build)(case).unwrap().solve().unwrap()
}

/// The percentage of mazes, within the judge's limits, for which `holds`.
fn share(puzzle: &Puzzle, holds: impl Fn(&Case) -> bool) -> usize {
    let scope = puzzle.judges[0].scope.up_to(50);
    (0..1000).filter(|&test| holds(&puzzle.generate(None, scope, 1, test)[0])).count() / 10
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
                answer(&HEIST, case) < Some(case.map.find(|cell| cell == b'$').len() as u64)
            }),
            15,
        ),
        ("heist holds keys", share(&HEIST, |case| !case.held().is_empty()), 5),
        (
            "breach needs its last break",
            share(&BREACH, |case| {
                answer(&BREACH, case)
                    != answer(
                        &BREACH,
                        &Case { parameters: Parameters::Breaks(case.breaks() - 1), ..case.clone() },
                    )
            }),
            20,
        ),
        ("breach has no way", share(&BREACH, |case| answer(&BREACH, case).is_none()), 5),
        (
            "collect has robots",
            share(&COLLECT, |case| case.map.find(|cell| cell == b'@').len() > 1),
            10,
        ),
        ("collect has no way", share(&COLLECT, |case| answer(&COLLECT, case).is_none()), 5),
    ];
    assert!(shares.iter().all(|(_, share, least)| share >= least), "{shares:#?}");
}

#[test]
fn a_chain_can_need_all_26_keys() {
    let chain = HEIST.families.iter().find(|family| family.name == "chain").unwrap();
    let case =
        chain.generate(&HEIST.legend, shapes(Scope::WIDE).largest(), &mut generate::rng_for(1, 1));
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
            let case =
                family.generate(&puzzle.legend, shape, &mut generate::rng_for(size as u64, 0));
            assert_eq!((case.map.height(), case.map.width()), (shape.height, shape.width));
            (puzzle.build)(&case).unwrap();
        }
    }
}

fn first_catch(puzzle: &Puzzle, mistake: &Mistake, seed: u64) -> Vec<Case> {
    let mut inputs = (1..=5000).map(|test| puzzle.generate(None, Scope::WIDE, seed, test));
    inputs
        .find(|cases| puzzle.exposes(mistake, cases))
        .unwrap_or_else(|| panic!("{} got away", mistake.name))
}

#[test]
fn the_generators_alone_catch_every_mistake() {
    for puzzle in PUZZLES {
        for mistake in puzzle.mistakes() {
            let cases = first_catch(puzzle, mistake, 1);
            let oracle = cases.iter().map(|case| puzzle.reference_answer(case, PATIENT_CAP));
            let got = mistake.outcomes(&cases);
            let verdict = Verdict::of(&(), &Vec::from_iter(oracle), &got, Evidence::Reference, ());
            assert!(verdict.finding().is_some(), "{}", mistake.name);
        }
    }
}

/// Otherwise a mistake could be "caught" for a fault that isn't its own.
#[test]
fn the_plain_solvers_are_right_with_no_flaw() {
    let solvers = [
        (&HEIST, mistakes::heist::flawless as fn(&[Case], _) -> _),
        (&ESCAPE, mistakes::shortest::flawless),
        (&COLLECT, mistakes::shortest::flawless),
        (&BREACH, mistakes::breach::flawless),
    ];
    for (puzzle, solve_in) in solvers {
        let plain = Mistake { name: "", sentence: "", is_per_letter: false, solve_in };
        for test in 1..=300 {
            let cases = puzzle.generate(None, Scope::WIDE.up_to(10), 1, test);
            assert!(!puzzle.exposes(&plain, &cases), "{}", puzzle.text(&cases));
        }
    }
}
