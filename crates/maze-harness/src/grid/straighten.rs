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
    let things = in_order_of_reach(legend, case);
    let most_runs = MOST_RUNS.min(things.len() / 2);
    (1..=most_runs).map(|runs| folded(legend, &things, runs)).collect()
}

/// Those that can be reached: each door after its key, and the prizes last.
fn in_order_of_reach(legend: &Legend, case: &Case) -> Vec<u8> {
    let margin = usize::from(legend.start == Start::Outside);
    let map = case.map.padded(legend.floor, (margin, margin), (margin, margin));
    let starts = match legend.start_cell() {
        Some(start) => map.find(|cell| cell == start),
        None => vec![(0, 0)],
    };
    let mut held = case.held().to_vec();
    let mut is_listed = Matrix::filled(map.height(), map.width(), false);
    let mut things = Vec::new();
    loop {
        let is_locked =
            |cell: u8| cell.is_ascii_uppercase() && !held.contains(&cell.to_ascii_lowercase());
        let count = things.len();
        for (place, _) in map.flood(&starts, |cell| cell != legend.wall && !is_locked(cell)) {
            if legend.is_thing(map[place]) && !std::mem::replace(&mut is_listed[place], true) {
                things.push(map[place]);
            }
        }
        if things.len() == count {
            things.sort_by_key(|&cell| Some(cell) == legend.prize());
            return things;
        }
        held.extend(things[count..].iter().filter(|cell| cell.is_ascii_lowercase()));
    }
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
