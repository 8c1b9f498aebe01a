//! A winding route as a plain corridor. Where a failure needs a whole chain of keys and doors, no row
//! or column can go on its own.
//!
//! ```text
//! 0.#b.#1
//! #.A.#B.   ->   0aAbB1
//! a.#...#
//! ```

use super::{Case, Legend, Matrix, Start};

/// A corridor is also folded into up to so many runs, for a solver whose maps can't be as long.
const MOST_RUNS: usize = 4;

/// Corridors with the map's things side by side, the straightest first.
pub fn corridors(legend: &Legend, case: &Case) -> Vec<Matrix> {
    // Each door comes after its key, and the prizes last.
    let mut things: Vec<u8> = legend.rounds_of_reach(case).flatten().collect();
    things.sort_by_key(|&cell| Some(cell) == legend.prize());
    let most_runs = MOST_RUNS.min(things.len() / 2);
    (1..=most_runs).map(|runs| folded(legend, &things, runs)).collect()
}

fn folded(legend: &Legend, things: &[u8], runs: usize) -> Matrix {
    let width = things.len().div_ceil(runs);
    let mut rows = Vec::new();
    for (run, things) in things.chunks(width).enumerate() {
        let mut row = things.to_vec();
        row.resize(width, legend.wall);
        let mut bend = vec![legend.wall; width];
        bend[0] = legend.floor;
        if run % 2 == 1 {
            row.reverse();
            bend.reverse();
        }
        if run > 0 {
            rows.push(bend);
        }
        rows.push(row);
    }
    let map = Matrix { rows };
    // One who comes from outside must have only one way in.
    if legend.start == Start::Outside {
        let mut framed = map.padded(legend.wall, (1, 1), (1, 1));
        framed[(1, 0)] = legend.floor;
        return framed;
    }
    map
}
