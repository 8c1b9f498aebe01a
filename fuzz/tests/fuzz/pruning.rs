//! Each pruning rule really prunes, and each engine is taken where it pays. Without that the
//! answers would still be right, so no other test notices.

use maze_core::tuning::{Switch, Tuning};
use maze_core::{Options, Rules, SearchReport};
use maze_diff::grid::generate::{Shape, rng_for};
use maze_diff::grid::{Case, Matrix};
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, Puzzle};
use std::iter::repeat_n;

fn maze(puzzle: &Puzzle, family: &str, side: usize, letters: usize, seed: u64) -> Case {
    let family = puzzle.families.iter().find(|known| known.name == family).unwrap();
    let shape = Shape { height: side, width: side, letters, alphabet: letters, breaks: 1 };
    family.generate(&puzzle.legend, shape, &mut rng_for(seed, 0))
}

fn report(puzzle: &Puzzle, case: &Case) -> SearchReport {
    (puzzle.build)(case).unwrap().solve_and_report(&Options::new(), false).1
}

/// The first of the `rules` is used, and without them all the search works a tenth more.
#[track_caller]
fn assert_saves(rules: &[Switch], puzzle: &Puzzle, case: &Case) {
    let tuning = rules.iter().fold(Tuning::default(), |tuning, &rule| tuning.force(rule, false));
    let options = Options::new().max_work(20 << 20).tuning(tuning);
    let without = (puzzle.build)(case).unwrap().solve_and_report(&options, false).1;
    let with = report(puzzle, case);
    assert!(with.used(rules[0]) && !without.used(rules[0]));
    assert!(10 * without.work > 11 * with.work, "{with:?}, {without:?}");
}

#[test]
fn the_spanning_bound_tames_26_keys_in_the_open() {
    assert_saves(&[Switch::SpanningBound], &ESCAPE, &maze(&ESCAPE, "open", 50, 26, 1));
}

#[test]
fn the_tree_bound_tames_a_vault_without_doors() {
    let open = maze(&COLLECT, "vault", 81, 26, 1)
        .mapped(|cell| if cell.is_ascii_uppercase() { b'.' } else { cell });
    assert_saves(&[Switch::TreeBound, Switch::SpanningBound], &COLLECT, &open);
}

/// A room with some copies of each key, and some robots.
fn room(letters: u8, copies: usize, robots: usize) -> Case {
    let mut map = Matrix::filled(30, 30, b'.');
    let mut places = Vec::from_iter(map.places());
    rng_for(1, 0).shuffle(&mut places);
    let keys = (b'a'..b'a' + letters).flat_map(|key| repeat_n(key, copies));
    for (place, cell) in places.into_iter().zip(keys.chain(repeat_n(b'@', robots))) {
        map[place] = cell;
    }
    COLLECT.legend.case(map, Vec::new(), 0)
}

#[test]
fn the_ng_route_bound_tames_copies_of_keys_and_several_robots() {
    assert_saves(&[Switch::NgRouteBound], &COLLECT, &room(26, 2, 1));
    assert_saves(&[Switch::NgRouteBound], &COLLECT, &room(26, 1, 4));
}

#[test]
fn an_easy_maze_does_not_pay_for_the_ng_route_bound() {
    for case in [maze(&COLLECT, "vault", 81, 26, 1), room(16, 1, 1)] {
        let report = report(&COLLECT, &case);
        assert!(report.used(Switch::KeyGraph) && !report.used(Switch::NgRouteBound));
    }
}

#[test]
fn several_robots_are_spared_the_race_once_the_blogs_method_is_hopeless() {
    let report = report(&COLLECT, &room(26, 1, 4));
    assert!(report.memory < 4 << 20, "{report:?}");
}

#[test]
fn a_corridor_costs_no_more_than_a_visit_for_each_walker_and_move() {
    let case = maze(&ESCAPE, "corridor", 50, 0, 1);
    let (solution, report) =
        (ESCAPE.build)(&case).unwrap().solve_and_report(&Options::new(), false);
    assert!(
        report.used(Switch::Fronts) && report.work < 2 * solution.unwrap().unwrap().answer,
        "{report:?}"
    );
}

#[test]
fn side_trips_cut_down_the_orders_to_try() {
    assert_saves(&[Switch::SideTrips], &COLLECT, &maze(&COLLECT, "vault", 81, 26, 1));
}

#[test]
fn implied_keys_need_no_legs() {
    assert_saves(&[Switch::ImpliedKeys], &COLLECT, &maze(&COLLECT, "vault", 81, 26, 3));
}

#[test]
fn lone_robots_do_not_try_every_order_of_turns() {
    let rows = [
        "eDcBa....@....AbCdEf",
        "kJiHg....@....GhIjKl",
        "qPoNm....@....MnOpQr",
        "wVuTs....@....StUvWx",
    ];
    let text = rows.join(&format!("\n{:#<20}\n", ""));
    let case = &COLLECT.parse(text.as_bytes(), Rules::Lenient).unwrap()[0];
    assert_saves(&[Switch::LoneRobot], &COLLECT, case);
}

#[test]
fn each_engine_is_chosen_where_it_pays() {
    let floor =
        |height, width| HEIST.legend.case(Matrix::filled(height, width, b'.'), Vec::new(), 0);
    let choices = [
        (&HEIST, maze(&HEIST, "corridor", 300, 26, 1), Switch::Regions, Switch::Tiles),
        (&HEIST, maze(&HEIST, "chain", 300, 26, 1), Switch::Regions, Switch::Tiles),
        (&HEIST, floor(12, 12), Switch::Rows, Switch::Tiles),
        (&HEIST, floor(3000, 5), Switch::Regions, Switch::Tiles),
        (&HEIST, floor(3000, 20), Switch::Tiles, Switch::Regions),
        (&HEIST, maze(&HEIST, "open", 300, 26, 1), Switch::Tiles, Switch::Regions),
        (&ESCAPE, maze(&ESCAPE, "chain", 300, 6, 1), Switch::Corridors, Switch::CellBfs),
        (&ESCAPE, maze(&ESCAPE, "open", 150, 6, 1), Switch::BitboardBfs, Switch::QueueBfs),
        (&ESCAPE, maze(&ESCAPE, "open", 300, 7, 1), Switch::QueueBfs, Switch::BitboardBfs),
        (&ESCAPE, maze(&ESCAPE, "crowded", 50, 3, 1), Switch::Fronts, Switch::KeyGraph),
        (&ESCAPE, maze(&ESCAPE, "crowded", 90, 3, 1), Switch::CellBfs, Switch::KeyGraph),
        (&BREACH, maze(&BREACH, "open", 50, 0, 1), Switch::Monotone, Switch::ByteBfs),
        (&BREACH, maze(&BREACH, "maze", 50, 0, 1), Switch::ByteBfs, Switch::WordBfs),
    ];
    for (puzzle, case, chosen, other) in choices {
        let report = report(puzzle, &case);
        assert!(report.used(chosen) && !report.used(other), "{chosen}: {report:?}");
    }
}

#[test]
fn an_engine_that_loses_the_race_gets_no_credit() {
    let report = report(&ESCAPE, &maze(&ESCAPE, "chain", 300, 6, 1));
    assert!(report.used(Switch::KeyGraph), "{report:?}");
    assert!(!report.used(Switch::WideWords) && !report.used(Switch::CellBfs), "{report:?}");
}
