//! Each pruning rule really prunes, and each fast path is taken where it pays. Without that the
//! answers would still be right, so no other test notices.

use maze_core::tuning::{Trick, Tuning};
use maze_core::{Options, Rules};
use maze_harness::generate::{Shape, rng_for};
use maze_harness::puzzles::{COLLECT, ESCAPE, HEIST};
use maze_harness::{Case, Puzzle};

fn maze(puzzle: &Puzzle, family: &str, side: usize, letters: usize, seed: u64) -> Case {
    let family = puzzle.families.iter().find(|known| known.name == family).unwrap();
    let shape = Shape { height: side, width: side, letters, alphabet: letters, breaks: 0 };
    family.generate(puzzle, shape, &mut rng_for(seed, 0))
}

/// The search fits `kilobytes` as it is, and doesn't with the `tricks` off.
#[track_caller]
fn assert_needs(tricks: &[Trick], puzzle: &Puzzle, case: &Case, kilobytes: u64) {
    let maze = (puzzle.build)(case).unwrap();
    let without =
        tricks.iter().fold(Tuning::default(), |tuning, &trick| tuning.force(trick, false));
    let options = Options::new().max_memory(kilobytes << 10);
    assert!(maze.solve_with(&options).unwrap().is_some());
    assert!(maze.solve_with(&options.tuning(without)).is_err());
}

#[test]
fn the_spanning_bound_tames_26_keys_in_the_open() {
    assert_needs(&[Trick::SpanningBound], &ESCAPE, &maze(&ESCAPE, "open", 50, 26, 1), 260);
}

#[test]
fn the_tree_bound_tames_a_vault_without_doors() {
    let open = maze(&COLLECT, "vault", 81, 26, 1)
        .mapped(|cell| if cell.is_ascii_uppercase() { b'.' } else { cell });
    assert_needs(&[Trick::TreeBound, Trick::SpanningBound], &COLLECT, &open, 200);
}

#[test]
fn the_table_bound_tames_copies_of_keys() {
    let mut case = maze(&ESCAPE, "open", 30, 10, 1);
    let floor = case.find(|cell| cell == b'.');
    floor
        .into_iter()
        .step_by(23)
        .zip((b'a'..=b'j').cycle())
        .for_each(|(place, key)| case[place] = key);
    assert_needs(&[Trick::TableBound], &ESCAPE, &case, 420);
}

#[test]
fn side_trips_cut_down_the_orders_to_try() {
    assert_needs(&[Trick::SideTrips], &COLLECT, &maze(&COLLECT, "vault", 81, 26, 3), 1050);
}

#[test]
fn lone_robots_do_not_try_every_order_of_turns() {
    let rows = [
        "eDcBa....@....AbCdEf",
        "kJiHg....@....GhIjKl",
        "qPoNm....@....MnOpQr",
        "wVuTs....@....StUvWx",
    ];
    let case = &COLLECT
        .parse(rows.join(&format!("\n{:#<20}\n", "")).as_bytes(), Rules::Lenient)
        .unwrap()[0];
    assert_needs(&[Trick::LoneRobotFirst], &COLLECT, case, 160);
}

#[test]
fn waves_and_corridors_need_no_queue_of_cells() {
    assert_needs(&[Trick::Waves], &ESCAPE, &maze(&ESCAPE, "open", 150, 3, 1), 200);
    assert_needs(&[Trick::Corridors], &ESCAPE, &maze(&ESCAPE, "chain", 300, 6, 1), 400);
}

/// Labels take less memory than a flood's tiles, which shows which of the two ran.
#[test]
fn heist_labels_corridors_and_floods_rooms() {
    let is_labelled = |case: Case, bytes| {
        let (map, options) = ((HEIST.build)(&case).unwrap(), Options::new().max_memory(bytes));
        let forced = |on| options.clone().tuning(Tuning::default().force(Trick::Regions, on));
        assert!(map.solve_with(&forced(true)).is_ok() && map.solve_with(&forced(false)).is_err());
        map.solve_with(&options).is_ok()
    };
    for turn in 0..2 {
        let map = |family| maze(&HEIST, family, 300, 26, 1).oriented(turn);
        assert!(is_labelled(map("corridor"), 60_000) && is_labelled(map("chain"), 60_000));
        assert!(!is_labelled(map("open"), 60_000));
    }
    assert!(is_labelled(Case::filled(3000, 5, b'.'), 60_000));
    assert!(!is_labelled(Case::filled(3000, 20, b'.'), 60_000));
}
