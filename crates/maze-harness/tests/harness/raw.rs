//! Raw corpus entries are a stored format that rests on the families' random sequences.

use maze_diff::grid::Spec;
use maze_diff::grid::raw;
use maze_puzzles::{PUZZLES, Puzzle};

/// FNV-1a, which no dependency can change, over the text of 3,000 entries.
fn digest(decode: impl Fn(&[u8]) -> String) -> u64 {
    let mut digest = 0xcbf2_9ce4_8422_2325_u64;
    let mut add = |byte: u8| {
        digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        (digest >> 32) as u8
    };
    for length in (0..60).cycle().take(3000) {
        let bytes: Vec<u8> = (0..length).map(&mut add).collect();
        for byte in decode(&bytes).bytes() {
            add(byte);
        }
    }
    digest
}

/// If this fails, put the family back as it was, and add the new kind of maze with no weight.
#[test]
fn raw_entries_decode_to_the_mazes_that_they_were_released_with() {
    // The digests are of rows with no spaces between their cells.
    let text = |puzzle: &Puzzle, bytes: &[u8]| match raw::decode(puzzle, bytes) {
        cases if puzzle.name == "collect" => cases[0].drawing(),
        cases => puzzle.text(&cases),
    };
    let digests = PUZZLES.map(|puzzle| digest(|bytes| text(puzzle, bytes)));
    assert_eq!(
        digests,
        [8848852154191199218, 5112027712439907250, 5173870929983184447, 3610863261941461938]
    );
}
/// A user's fuzzer may have stored raw entries too.
#[test]
fn so_do_those_of_a_game() {
    use maze_diff::fuzz::FuzzTarget;
    use maze_harness::{Harness, TileSet};
    let harness = Harness::against(TileSet::new().any("~").pair('O').key('k', 'D'), |_| (), |_| ());
    assert_eq!(digest(|bytes| harness.mutator().show(bytes)), 3642092497516114547);
}
