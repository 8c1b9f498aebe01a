//! The solvers against the oracles: on the samples, under quickcheck, and at every seam.

use maze_core::Options;
use maze_core::scope::Scope;
use maze_core::tuning::{Engine, Pruning, Tuning};
use maze_harness::checks::Checker;
use maze_harness::generate::{self, Shape};
use maze_harness::puzzles::{BREACH, COLLECT, ESCAPE, HEIST};
use maze_harness::{Case, Kit, Matrix, PUZZLES, shrink};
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
                cases.iter().map(|case| (puzzle.build)(case).unwrap().solve().unwrap()).collect();
            assert_eq!(answers, sample.answers, "{}", sample.input);
            assert_eq!(Checker::PATIENT.check(puzzle, &cases).unwrap().oracle_skips, 0);
        }
    }
}

#[test]
fn directed_mazes_agree() {
    for puzzle in PUZZLES {
        for cases in puzzle.directed_inputs() {
            Checker::THOROUGH.check(puzzle, &cases).unwrap();
        }
    }
}

/// The tuned solver counts breaks in a byte for as long as they fit.
#[test]
fn breaks_at_the_edge_of_a_byte_agree() {
    for (walls, breaks) in (124..=129).flat_map(|breaks| [(breaks, breaks), (breaks + 1, breaks)]) {
        let rows = vec![format!("0{}0", "1".repeat(walls)).into_bytes()];
        let case = Case { map: Matrix { rows }, kit: Kit::Breaks(breaks as u64) };
        Checker::THOROUGH.check(&BREACH, &[case]).unwrap();
    }
}

/// A generated input for `PUZZLES[PUZZLE]`.
#[derive(Clone)]
struct Input<const PUZZLE: usize>(Vec<Case>);

impl<const PUZZLE: usize> std::fmt::Debug for Input<PUZZLE> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "\n{}", PUZZLES[PUZZLE].text(&self.0))
    }
}

impl<const PUZZLE: usize> Arbitrary for Input<PUZZLE> {
    fn arbitrary(source: &mut Gen) -> Self {
        // quickcheck favours a few special numbers, which would repeat mazes.
        let (seed, test) = (u64::arbitrary(source), u64::arbitrary(source));
        Self(PUZZLES[PUZZLE].generate(None, Scope::WIDE.up_to(source.size()), seed, test))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let fails = |cases: &[Case]| Some(Checker::THOROUGH.check(PUZZLES[PUZZLE], cases).is_err());
        let smallest = shrink::shrink(&PUZZLES[PUZZLE].mechanics, self.0.clone(), fails);
        Box::new((smallest != self.0).then_some(Self(smallest)).into_iter())
    }
}

fn quickcheck<const PUZZLE: usize>(longest_side: usize, tests: u64) {
    fn property<const PUZZLE: usize>(input: Input<PUZZLE>) -> TestResult {
        match Checker::THOROUGH.check(PUZZLES[PUZZLE], &input.0) {
            Ok(_) => TestResult::passed(),
            Err(finding) => TestResult::error(finding.to_string()),
        }
    }
    let mut runner =
        QuickCheck::new().rng(Gen::from_size_and_seed(longest_side, 9328)).tests(tests);
    runner.quickcheck(property::<PUZZLE> as fn(_) -> _);
}

#[test]
fn quickcheck_heist() {
    quickcheck::<0>(100, 1500);
}

#[test]
fn quickcheck_escape() {
    quickcheck::<1>(70, 600);
}

#[test]
fn quickcheck_breach() {
    quickcheck::<2>(70, 1000);
}

#[test]
fn quickcheck_collect() {
    quickcheck::<3>(20, 300);
}

#[test]
fn small_mazes_keep_their_answers_across_every_seam() {
    for puzzle in [&HEIST, &ESCAPE, &COLLECT] {
        let shape = Shape { height: 5, width: 7, letters: 3, alphabet: 26, breaks: 0 };
        for (family, seed) in puzzle.families.iter().zip(0..) {
            let case = family.generate(&puzzle.mechanics, shape, &mut generate::rng_for(seed, 0));
            let answer = (puzzle.oracle)(&case, Checker::ORACLE_STATES).unwrap();
            let lefts = (0..=66).chain(121..=129);
            let offsets =
                (0..=8).chain(58..=65).flat_map(|top| lefts.clone().map(move |left| (top, left)));
            let tunings = Tuning::levels().into_iter().flat_map(|level| {
                [true, false]
                    .map(|on| level.force(Engine::Regions, on).force(Pruning::Reachability, on))
            });
            // One more, as an even number would give each column the same setting in every row.
            for (offset, tuning) in offsets.zip(tunings.chain([Tuning::default()]).cycle()) {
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
    let checker = Checker { oracle_states: 0, solver_memory: 2 << 20, ..Checker::THOROUGH };
    for (puzzle, side, letters) in
        [(&HEIST, 150, 26), (&ESCAPE, 41, 16), (&COLLECT, 41, 16), (&BREACH, 200, 0)]
    {
        let shape = Shape { height: side, width: side + 4, letters, alphabet: 26, breaks: 3 };
        let families = puzzle.families.iter().filter(|family| {
            ["chain", "loops", "open", "vault", "maze", "moat"].contains(&family.name)
        });
        for family in families {
            let tally = checker
                .check(
                    puzzle,
                    &[family.generate(&puzzle.mechanics, shape, &mut generate::rng_for(1, 1))],
                )
                .unwrap();
            assert!(tally.laws >= 4, "{puzzle:?} {}: {tally:?}", family.name);
        }
    }
}
