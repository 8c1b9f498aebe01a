//! Each of the strategy's limits, at its real size: the choice changes there, and the answer is right
//! on both sides.

use maze_core::tuning::{Switch, Tuning};
use maze_core::{Options, Rules, Solver};
use maze_fuzz::Checker;
use maze_puzzles::{BREACH, COLLECT, HEIST, Puzzle};

/// Under `tuning`, `switch` is used on the maze of the first size and not on that of the second.
#[track_caller]
fn assert_edge(
    puzzle: &'static Puzzle,
    tuning: &str,
    switch: Switch,
    sizes: [usize; 2],
    maze: impl Fn(usize) -> Vec<String>,
) {
    let tuning: Tuning = tuning.parse().unwrap();
    for (size, is_used) in sizes.into_iter().zip([true, false]) {
        let cases = puzzle.parse(maze(size).join("\n").as_bytes(), Rules::Literal).unwrap();
        let maze = (puzzle.build)(&cases[0]).unwrap();
        let options = Options::new().tuning(tuning);
        let (solution, report) = maze.solve_and_report(&options, false);
        let answer = solution.unwrap().map(|solution| solution.answer);
        assert_eq!(Ok(answer), maze.solve_with(&options.solver(Solver::Blog)));
        assert_eq!(report.used(switch), is_used, "{switch} at {size}");
        Checker::FUZZ.check_under(puzzle, &cases, &[tuning.into()]).unwrap();
    }
}

fn letters(count: usize) -> String {
    ('a'..='z').take(count).collect()
}

#[test]
fn a_key_graph_takes_more_marks_than_nine_bits_can_number() {
    for marks in [508, 509, 513, 1100] {
        // The last mark is the one that matters.
        for filler in ["A", "a"] {
            let row = format!("@#@#@#@a{}b", filler.repeat(marks - 2));
            let maze = (COLLECT.build)(&COLLECT.parse(row.as_bytes(), Rules::Lenient).unwrap()[0])
                .unwrap();
            let options = Options::new().tuning("+key-graph -bypass".parse().unwrap());
            assert_eq!(maze.solve_with(&options), Ok(Some(marks as u64)));
        }
    }
}

#[test]
fn words_are_wide_for_four_to_six_letters_on_a_grid_of_2_mib_of_them() {
    let row = |count, bytes: usize| vec![letters(count) + "@" + &".".repeat(bytes - 2 - count)];
    assert_edge(&COLLECT, "-key-graph -fronts", Switch::WideWords, [4, 3], |count| row(count, 20));
    assert_edge(&COLLECT, "-key-graph -fronts", Switch::WideWords, [6, 7], |count| row(count, 20));
    assert_edge(
        &COLLECT,
        "-key-graph -fronts",
        Switch::WideWords,
        [1 << 18, (1 << 18) + 1],
        |bytes| row(4, bytes),
    );
}

#[test]
fn fronts_take_six_letters_on_62_columns_and_64_words() {
    let field = |count, height: usize, width: usize| {
        let top = format!("{:.>width$}", "A@");
        let bottom = format!("{:.<width$}", letters(count));
        [vec![top], vec![".".repeat(width); height - 2], vec![bottom]].concat()
    };
    assert_edge(&COLLECT, "-key-graph", Switch::Fronts, [6, 7], |count| field(count, 3, 9));
    assert_edge(&COLLECT, "-key-graph", Switch::Fronts, [62, 63], |width| field(2, 20, width));
    assert_edge(&COLLECT, "-key-graph", Switch::Fronts, [512, 513], |height| field(2, height, 7));
}

#[test]
fn rows_are_swept_up_to_32_by_32() {
    let map = |height: usize, width: usize| {
        let row = |first: &str| format!("{first:*<0$}A$*", width - 3);
        [vec![format!("{height} {width}")], vec![row("."); height - 1], vec![row("a"), "0".into()]]
            .concat()
    };
    assert_edge(&HEIST, "default", Switch::Rows, [32, 33], |height| map(height, 32));
    assert_edge(&HEIST, "default", Switch::Rows, [32, 33], |width| map(32, width));
}

#[test]
fn a_large_grid_is_flooded_first() {
    let field =
        |height| [vec![format!("{:.<98}b", "a@A")], vec![".".repeat(99); height - 1]].concat();
    assert_edge(&COLLECT, "+key-graph", Switch::Reachability, [101, 100], field);
}

#[test]
fn corridors_give_up_at_their_loops() {
    let ladder = |loops: usize| {
        vec![
            format!("@{}", "..".repeat(loops)),
            ".#".repeat(loops) + ".",
            format!("{}a", "..".repeat(loops)),
        ]
    };
    assert_edge(&COLLECT, "+key-graph", Switch::Corridors, [10, 11], ladder);
    assert_edge(&COLLECT, "+key-graph +corridors", Switch::Corridors, [170, 171], ladder);
}

#[test]
fn bitboards_hold_128_blocks() {
    let field = |width: usize| vec![format!("{:.<width$}", "@"), format!("{:.>width$}", "a")];
    assert_edge(&COLLECT, "+key-graph -corridors", Switch::BitboardBfs, [8192, 8193], field);
}

#[test]
fn side_trips_are_for_many_letters_on_few_stops() {
    let comb = |keys: String| {
        let teeth: String = keys.chars().flat_map(|key| ['#', key]).collect();
        vec![format!("@{}", ".".repeat(teeth.len() - 1)), teeth]
    };
    assert_edge(&COLLECT, "+key-graph", Switch::SideTrips, [13, 12], |count| comb(letters(count)));
    let stops = |stops: usize| comb(letters(3) + &"z".repeat(stops - 4));
    assert_edge(&COLLECT, "+key-graph +side-trips", Switch::SideTrips, [64, 65], stops);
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
        assert_edge(&BREACH, "-monotone", Switch::ByteBfs, [126, 127], row);
    }
}

#[test]
fn a_narrow_map_is_labelled_once_its_tiles_take_32_kib() {
    let column = |height: usize| {
        [vec![format!("{height} 3")], vec!["$.a".into(); height], vec!["0".into()]].concat()
    };
    assert_edge(&HEIST, "default", Switch::Regions, [769, 768], column);
}
