//! The harness as its users meet it.

use maze_core::{Breach, Collect, Escape, Heist, Maze};
use maze_harness::{Generated, Harness};
use quickcheck::{Gen, QuickCheck};
use std::fs;

fn right(rows: &[&str]) -> Option<u64> {
    Escape::from_rows(rows).unwrap().solve().unwrap()
}

fn ignoring_doors(rows: &[&str]) -> Option<u64> {
    let rows: Vec<_> = rows.iter().map(|row| row.replace(char::is_uppercase, ".")).collect();
    Escape::from_rows(rows).unwrap().solve().unwrap()
}

#[test]
fn the_oracles_pass_as_anyones_solver_would() {
    let bytes = |rows: &[&str]| Vec::from_iter(rows.iter().map(|row| row.as_bytes().to_vec()));
    let harnesses = [
        Harness::heist(|rows, held| {
            maze_oracle::heist::answer(&bytes(rows), held.to_string().as_bytes())
        }),
        Harness::escape(|rows| maze_oracle::escape::answer(&bytes(rows), usize::MAX).unwrap()),
        Harness::breach(|rows, breaks| {
            maze_oracle::breach::answer(&bytes(rows), breaks, usize::MAX).unwrap()
        }),
        Harness::collect(|rows| maze_oracle::collect::answer(&bytes(rows), usize::MAX).unwrap())
            .strict(),
    ];
    for harness in harnesses {
        let passed = harness.max_side(8).mazes(200).assert();
        assert!(passed.agreed > 180 && passed.unchecked == 0, "{passed:?}");
    }
}

#[test]
fn a_solver_meets_only_mazes_within_its_limits() {
    let solve = |rows: &[&str]| {
        let cells = rows.concat();
        assert!(rows.len() <= 5 && rows[0].len() <= 5 && cells.matches('@').count() <= 2);
        assert!(cells.chars().all(|cell| ".#@abAB".contains(cell)));
        Collect::from_rows(rows).unwrap().solve().unwrap()
    };
    Harness::collect(solve).max_side(5).letters(2).max_robots(2).assert();
    let failure = Harness::collect(solve).max_side(5).letters(2).max_robots(3).run().unwrap_err();
    assert!(
        failure.to_string().contains("panicked at")
            && failure.maze().unwrap().matches('@').count() == 3
    );
    Harness::escape(ignoring_doors).letters(0).assert();
    assert!(Harness::heist(|_, _| 0).max_side(1).strict().run().unwrap_err().maze().is_none());
}

#[test]
fn a_failure_is_shrunk_explained_and_kept_once() {
    let failure = Harness::escape(ignoring_doors).run().unwrap_err();
    assert!(
        failure
            .to_string()
            .contains("0F1\n\nexpected: -1\ngot:      2\nbut:      right with the door F"),
        "{failure}"
    );
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("escape-1.maze"), "mine").unwrap();
    let kept = failure.keep(&folder).unwrap();
    assert!(kept.ends_with("escape-2.maze") && failure.keep(&folder).unwrap() == kept);

    let unreadable = Harness::escape(right).regressions(folder.path()).run().unwrap_err();
    assert!(unreadable.to_string().contains("escape-1.maze\": line 1"), "{unreadable}");
    fs::remove_file(folder.path().join("escape-1.maze")).unwrap();
    let again = Harness::escape(ignoring_doors).regressions(folder.path()).run().unwrap_err();
    assert!(again.to_string().contains("escape-2.maze"), "{again}");
}

#[test]
fn regressions_may_be_inputs_or_artifacts_and_a_missing_folder_is_no_pass() {
    let folder = tempfile::tempdir().unwrap();
    let count = || Harness::escape(right).mazes(0).regressions(folder.path()).assert().agreed;
    let without = count();
    fs::write(folder.path().join("two.txt"), "1 2\n01\nanswer: 1\n1 3\n0Z1\n").unwrap();
    fs::write(folder.path().join("crash-1"), "tuning: default\n\n1 2\n10\n").unwrap();
    assert_eq!(count(), without + 3);
    assert!(Harness::escape(right).regressions(folder.path().join("typo")).run().is_err());
}

#[test]
fn quickcheck_shrinks_a_generated_maze() {
    let property = |maze: Generated<Heist>| maze.solve().unwrap() < Some(2);
    let mut runner = QuickCheck::new().rng(Gen::from_size_and_seed(100, 1));
    let report = format!("{:?}", runner.quicktest(property as fn(_) -> _).unwrap_err());
    assert!(report.contains(r"\n1 2\n$$\n0\n") || report.contains(r"\n2 1\n$\n$\n0\n"), "{report}");
}

#[test]
fn any_bytes_give_a_maze_within_its_bounds() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for length in 0..200 {
        let bytes: Vec<u8> = (0..length).map(|_| rng.u8(..)).collect();
        let maze: Generated<Breach, 3> = arbitrary::Unstructured::new(&bytes).arbitrary().unwrap();
        assert!(maze.grid().height().max(maze.grid().width()) <= 3 && maze.breaks() <= 10);
    }
}

#[test]
fn what_is_in_reach_bears_out_the_answer() {
    fn property(
        heist: Generated<Heist>,
        escape: Generated<Escape>,
        breach: Generated<Breach>,
        collect: Generated<Collect, 8, 3>,
    ) -> bool {
        let has_way =
            |maze: &dyn Maze| maze.solve().unwrap().is_some() != maze.reach().prizes().is_empty();
        let has_keys = collect.reach().keys() == collect.to_string().chars().collect();
        heist.solve().unwrap() == Some(heist.reach().prizes().len() as u64)
            && has_way(&escape.0)
            && has_way(&breach.0)
            && collect.solve().unwrap().is_some() == has_keys
    }
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(100, 1))
        .tests(2000)
        .quickcheck(property as fn(_, _, _, _) -> _);
}

/// Too many keys for any reference, in the open.
const MANY_KEYS: &str = r#"["@abcdefgh", "ijklmnopq", "rstuvwxyz"]"#;

fn off_on_26_keys(change: i64) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("many"), MANY_KEYS).unwrap();
    let solve = |rows: &[&str]| {
        let has_every_key = ('a'..='z').all(|key| rows.concat().contains(key));
        let answer = Collect::from_rows(rows).unwrap().solve().unwrap();
        answer.map(|moves| moves.strict_add_signed(if has_every_key { change } else { 0 }))
    };
    let harness = Harness::collect(solve).letters(26).mazes(0).regressions(folder.path());
    harness.run().unwrap_err().to_string()
}

#[test]
#[ignore = "waits for a limit"]
fn our_route_refutes_a_longer_answer_that_no_reference_can() {
    let report = off_on_26_keys(1);
    assert!(report.starts_with("the solver fails"), "{report}");
    assert!(report.contains("expected: 26\ngot:      27"), "{report}");
}

#[test]
#[ignore = "waits for a limit"]
fn a_disagreement_that_nothing_settles_is_no_pass() {
    let report = off_on_26_keys(-1);
    assert!(report.contains("nothing could settle it"), "{report}");
}

#[test]
fn a_panic_cannot_steer_the_terminal() {
    let report = Harness::escape(|_| panic!("\u{202e}\x1b")).run().unwrap_err().to_string();
    assert!(report.contains(r"\u{202e}\u{1b}"), "{report:?}");
}

#[test]
fn a_generated_map_may_spell_words() {
    use arbitrary::{Arbitrary, Unstructured};
    let mut spaced = 0;
    for seed in 0..3000 {
        let mut bytes = [0; 200];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        let map = Generated::<Collect, 20, 26>::arbitrary(&mut Unstructured::new(&bytes)).unwrap();
        assert_eq!(map.to_string().parse::<Collect>().unwrap(), map.0);
        spaced += usize::from(map.to_string().contains(' '));
    }
    assert!(spaced > 0);
}
