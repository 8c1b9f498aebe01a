//! Each of the strategy's limits, at its real size: the choice changes there, and the answer is right
//! on both sides.

use maze_core::tuning::{Engine, Pruning, Switch, Tuning};
use maze_core::{Options, Rules};
use maze_harness::Puzzle;
use maze_harness::checks::Checker;
use maze_harness::puzzles::{BREACH, COLLECT, ESCAPE, HEIST};

/// Under `tuning`, `switch` is used on the maze of the first size and not on that of the second.
#[track_caller]
fn assert_edge(
    puzzle: &'static Puzzle,
    tuning: &str,
    switch: impl Into<Switch>,
    sizes: [usize; 2],
    maze: impl Fn(usize) -> Vec<String>,
) {
    let (tuning, switch): (Tuning, _) = (tuning.parse().unwrap(), switch.into());
    for (size, is_used) in sizes.into_iter().zip([true, false]) {
        let cases = puzzle.parse(maze(size).join("\n").as_bytes(), Rules::Lenient).unwrap();
        let checker = Checker { is_thorough: false, ..Checker::PATIENT };
        assert_eq!(checker.check_under(puzzle, &cases, &[tuning.into()]).unwrap().agreed, 1);
        let report = (puzzle.build)(&cases[0])
            .unwrap()
            .solve_and_report(&Options::new().tuning(tuning), false)
            .1;
        assert_eq!(report.used(switch), is_used, "{switch} at {size}");
    }
}

fn letters(count: usize) -> String {
    ('a'..='z').take(count).collect()
}

#[test]
fn the_key_graph_holds_508_marks() {
    // The last mark is the one that matters, and with four robots every node has a number.
    let row = |marks: usize| vec![format!("@@@@a{}b", "A".repeat(marks - 2))];
    assert_edge(&COLLECT, "-bypass", Engine::KeyGraph, [508, 509], row);
    let copies = |marks: usize| vec![format!("@@@@{}b", "a".repeat(marks - 1))];
    assert_edge(&COLLECT, "default", Engine::KeyGraph, [508, 509], copies);
}

#[test]
fn the_key_graph_wants_few_marks_for_its_key_sets() {
    assert_edge(&COLLECT, "default", Engine::KeyGraph, [12, 13], |marks| {
        vec![format!("b.@{}", "a".repeat(marks - 1))]
    });
}

#[test]
fn a_large_grid_is_flooded_first() {
    let row = |bytes: usize| vec![format!("{:.<1$}b", "a@A", bytes - 2)];
    assert_edge(&COLLECT, "default", Pruning::Reachability, [10_001, 10_000], row);
}

#[test]
fn corridors_give_up_at_their_loops_and_nodes() {
    let ladder = |loops: usize| {
        vec![
            format!("@{}", "..".repeat(loops)),
            ".#".repeat(loops) + ".",
            format!("{}a", "..".repeat(loops)),
        ]
    };
    assert_edge(&COLLECT, "default", Engine::Corridors, [10, 11], ladder);
    assert_edge(&COLLECT, "+corridors", Engine::Corridors, [170, 171], ladder);
    let comb = |teeth: usize| {
        vec![format!("@@{}", "..".repeat(teeth)), format!("##{}", "#a".repeat(teeth))]
    };
    assert_edge(&COLLECT, "default", Engine::Corridors, [255, 256], comb);
}

#[test]
fn bitboards_hold_128_blocks() {
    let field = |width: usize| vec![format!("{:.<width$}", "@"), format!("{:.>width$}", "a")];
    assert_edge(&COLLECT, "-corridors", Engine::BitboardBfs, [8192, 8193], field);
}

#[test]
fn the_subset_bound_is_for_few_letters_and_covers_twelve() {
    assert_edge(&COLLECT, "default", Pruning::SubsetBound, [6, 7], |count| {
        vec![format!("@{}", letters(count))]
    });
    let copies = |count| vec![format!("a@{}", letters(count))];
    assert_edge(&COLLECT, "default", Pruning::TreeBound, [13, 12], copies);
}

#[test]
fn side_trips_are_for_many_letters_on_few_stops() {
    let comb = |keys: String| {
        let teeth: String = keys.chars().flat_map(|key| ['#', key]).collect();
        vec![format!("@{}", ".".repeat(teeth.len() - 1)), teeth]
    };
    assert_edge(&COLLECT, "default", Pruning::SideTrips, [13, 12], |count| comb(letters(count)));
    let stops = |stops: usize| comb(letters(3) + &"z".repeat(stops - 4));
    assert_edge(&COLLECT, "+key-graph +side-trips", Pruning::SideTrips, [64, 65], stops);
}

#[test]
fn a_byte_counts_126_breaks() {
    for spare in [0, 1] {
        let row = |breaks: usize| {
            vec![
                format!("1 {} {breaks}", breaks + spare + 2),
                format!("0{}0", "1".repeat(breaks + spare)),
            ]
        };
        assert_edge(&BREACH, "-monotone", Engine::ByteBfs, [126, 127], row);
    }
}

#[test]
fn a_narrow_map_is_labelled_once_its_tiles_take_32_kib() {
    let column = |height: usize| {
        [vec![format!("{height} 3")], vec!["$.a".into(); height], vec!["0".into()]].concat()
    };
    assert_edge(&HEIST, "default", Engine::Regions, [769, 768], column);
}

#[test]
fn six_letters_fit_a_word_for_each_cell_and_seven_do_not() {
    for count in [6, 7] {
        let row = format!("{}0{}1", letters(count), letters(count).to_uppercase());
        let cases =
            ESCAPE.parse(format!("1 {}\n{row}", row.len()).as_bytes(), Rules::Lenient).unwrap();
        let tuning = Tuning::default().force(Engine::KeyGraph, false);
        assert_eq!(
            Checker::THOROUGH.check_under(&ESCAPE, &cases, &[tuning.into()]).unwrap().agreed,
            1
        );
    }
}
