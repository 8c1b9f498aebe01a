//! Large mazes that are built from small ones, to reach counts that small ones can't.

use maze_diff::grid::{Case, Legend, Matrix, Parameters, Position};

pub fn annexed(legend: &Legend, map: &Matrix, doors: usize) -> Matrix {
    let key = map.rows.iter().flatten().find(|cell| cell.is_ascii_lowercase()).unwrap_or(&b'a');
    let mut annexed = map.padded(legend.wall, (doors.div_ceil(map.width()) + 1, 0), (0, 0));
    for cell in annexed.rows.iter_mut().flatten().take(doors) {
        *cell = key.to_ascii_uppercase();
    }
    annexed
}

fn start(legend: &Legend, map: &Matrix) -> Position {
    map.find(|cell| Some(cell) == legend.start_cell())[0]
}

pub fn unused_keys(case: &Case) -> Vec<u8> {
    let used = case.letters();
    (b'a'..=b'z').filter(|key| !used.contains(key)).collect()
}

/// The corridor winds upwards from the old start, which is in the top row.
///
/// ```text
///           0aA...
/// .0.1  ->  #####.
///           #.....
///           #.####
///           ...1##
/// ```
pub fn approached(legend: &Legend, case: &Case, [length, letters, copies]: [usize; 3]) -> Matrix {
    let map = &case.map;
    let start = start(legend, map);
    let width = map.width().max(2).max(length.isqrt());
    let top = 2 * (length / width + 3);
    let mut longer = map.padded(legend.wall, (top, 0), (0, width - map.width()));
    let mut corridor = vec![(top, start.1)];
    for (row, is_rightwards) in (0..top - 1).rev().step_by(2).zip([true, false].into_iter().cycle())
    {
        let column = corridor[corridor.len() - 1].1;
        corridor.push((row + 1, column));
        if is_rightwards {
            corridor.extend((column..width).map(|column| (row, column)));
        } else {
            corridor.extend((0..=column).rev().map(|column| (row, column)));
        }
    }
    let paving: Vec<u8> = unused_keys(case)
        .into_iter()
        .flat_map(|key| [vec![key; 1 + copies], vec![key.to_ascii_uppercase()]].concat())
        .collect();
    let mut paving = [map[start]].into_iter().chain(paving.into_iter().cycle().take(letters));
    for &place in corridor[..=length].iter().rev() {
        longer[place] = paving.next().unwrap_or(legend.floor);
    }
    longer
}

/// A straight way along the top, with so many `walls` across it and as many more breaks. To go down
/// beside the map never takes fewer breaks than to go down in it.
///
/// ```text
/// 01  ->  011001
/// 00      111100
/// ```
pub fn with_causeway(legend: &Legend, case: &Case, length: usize, walls: usize) -> Case {
    let mut map = case.map.padded(legend.wall, (0, length), (0, 0));
    map.rows[0][..length].fill(legend.floor);
    map.rows[0][1..=walls].fill(legend.wall);
    Case { map, parameters: Parameters::Breaks(case.breaks().saturating_add(walls as u64)) }
}

/// Copies side by side, with padding between them. Only the last keeps its starts.
pub fn repeated(legend: &Legend, map: &Matrix, padding: u8, down: usize, across: usize) -> Matrix {
    let is_start = |cell| Some(cell) == legend.start_cell();
    let copy = map.mapped(|cell| if is_start(cell) { legend.floor } else { cell });
    let copy = copy.padded(padding, (1, 1), (0, 0));
    let band: Vec<_> = copy.rows.iter().map(|row| row.repeat(across)).collect();
    let mut all = Matrix { rows: band.iter().cycle().take(down * band.len()).cloned().collect() };
    let top = all.height() - map.height();
    let left = all.width() - map.width();
    for (row, column) in map.find(is_start) {
        all[(top + row, left + column)] = map[(row, column)];
    }
    all
}

/// That many make 2^17 layers for the search from cell to cell.
pub const MOST_STAIRS: usize = 20;
/// The doors of so many last keys lie at the foot of the stairs.
const STAIR_DOORS: usize = 4;

/// The moves down so many stairs, to the old start.
pub fn stairs_length(keys: usize) -> usize {
    2 * keys + STAIR_DOORS + 1
}

/// Each stair has two ways of the same length, and an unused key on one, so that every set of the
/// keys can be held. Only the sets that turn up last get through. The other keys' doors are out of
/// reach, and there only so that those keys can't be ignored.
///
/// ```text
///           AB###
///           #####
/// 0.1  ->   0a###
///           ..b##
///           #..##
///           ##B##
///           ##A##
///           ##.##
///           ##.##
///           ##..1
/// ```
pub fn with_stairs(legend: &Legend, case: &Case, stairs: usize) -> Matrix {
    let start = start(legend, &case.map);
    let keys = &unused_keys(case)[..stairs];
    let top = stairs + STAIR_DOORS + 3;
    let left = stairs.saturating_sub(start.1);
    let foot = left + start.1;
    let mut map = case.map.padded(legend.wall, (top, left), (0, 0));
    map[(2, foot - stairs)] = case.map[start];
    for (stair, &key) in keys.iter().enumerate() {
        let column = foot - stairs + stair;
        map[(0, stair)] = key.to_ascii_uppercase();
        map[(2 + stair, column + 1)] = key;
        map.rows[3 + stair][column..=column + 1].fill(legend.floor);
    }
    let mut doors = keys.iter().rev().take(STAIR_DOORS).map(u8::to_ascii_uppercase);
    for row in top - STAIR_DOORS..=top {
        map[(row, foot)] = doors.next().unwrap_or(legend.floor);
    }
    map
}

/// With so many lines added after this one, counting the rows and then the columns.
pub fn stretched(legend: &Legend, map: &Matrix, line: usize, lines: usize) -> Matrix {
    let line = line % (map.height() + map.width());
    match line.checked_sub(map.height()) {
        None => legend.stretched(map, line, lines),
        Some(column) => legend.stretched(&map.transposed(), column, lines).transposed(),
    }
}
