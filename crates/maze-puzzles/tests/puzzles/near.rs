//! What a report says of a near input is borne out by it.

use maze_diff::grid::Spec;
use maze_diff::grid::near;
use maze_puzzles::{BREACH, HEIST};

#[test]
fn a_leak_is_blamed_only_if_the_map_that_was_wrong_is_right_alone() {
    let cases = HEIST.parse_text("1 1\n$\n0\n1 1\n.\n0\n").unwrap();
    let blames_a_leak = |culprit| {
        let near = near::inputs(&HEIST.legend, &cases, culprit);
        near.iter().any(|near| near.contrast.to_string().contains("kept from one map"))
    };
    assert_eq!([None, Some(0), Some(1)].map(blames_a_leak), [false, false, true]);
}

#[test]
fn the_border_is_not_blamed_for_a_leak() {
    let cases = HEIST.parse_text("1 1\nA\n0\n1 2\na$\n0\n").unwrap();
    let blames_the_border = |culprit| {
        let passed = near::inputs(&HEIST.legend, &cases, culprit);
        let shown = near::most_telling(&HEIST, &cases, passed);
        shown.iter().any(|near| near.contrast.to_string().contains("look at the border"))
    };
    assert_eq!([None, Some(1)].map(blames_the_border), [true, false]);
}

#[test]
fn a_turned_maze_is_not_said_to_have_other_ways() {
    let puzzle = &BREACH;
    for test in 0..100 {
        let cases = puzzle.generate(None, puzzle.judges[0].scope.up_to(6), 1, test);
        let mut turned = near::inputs(&puzzle.legend, &cases, None);
        turned.retain(|near| near.contrast.to_string().contains("turned half round"));
        let shown = near::most_telling(puzzle, &cases, turned);
        assert!(shown.iter().all(|near| near.contrast.lost.is_empty()), "{}", puzzle.text(&cases));
    }
}
