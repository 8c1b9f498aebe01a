//! A user's own levels: rows of their tiles, or a map in the format of Moving AI's benchmarks.

use crate::spec::GameSpec;
use crate::tile_set::{FLOOR, WALL};
use maze_diff::BadLine;
use maze_diff::grid::Matrix;

/// A start or a goal that it has becomes floor.
pub fn read(spec: &GameSpec, bytes: &[u8]) -> Result<Matrix, BadLine> {
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let level = match lines.next() {
        None => return Err(BadLine::new(1, "there is no level")),
        Some((_, first)) if first.starts_with("type ") => moving_ai(lines)?,
        Some(_) => spec.tiles.one_terrain(&text)?,
    };
    if level.places().filter(|&at| spec.fits(&level, at)).count() < 2 {
        return Err(BadLine::new(1, "the level has no room for a start and a goal"));
    }
    Ok(level)
}

/// The `lines` are those after the first, with their numbers.
fn moving_ai<'a>(mut lines: impl Iterator<Item = (u64, &'a str)>) -> Result<Matrix, BadLine> {
    let mut height = None;
    let mut width = None;
    let mut last = 1;
    for (number, line) in lines.by_ref() {
        last = number;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["map"] => break,
            ["height", side] if let Ok(side) = side.parse::<usize>() => height = Some(side),
            ["width", side] if let Ok(side) = side.parse::<usize>() => width = Some(side),
            _ => return Err(BadLine::new(number, "expected `height N`, `width N` or `map`")),
        }
    }
    let (Some(height), Some(width)) = (height, width) else {
        return Err(BadLine::new(last, "the header lacks its height or its width"));
    };
    let mut map = Matrix::default();
    for (number, line) in lines {
        last = number;
        // As in the benchmarks' own scenarios, swamp is floor, and water and trees are walls.
        let cell = |symbol| match symbol {
            '.' | 'G' | 'S' => Ok(FLOOR),
            '@' | 'O' | 'T' | 'W' => Ok(WALL),
            _ => Err(BadLine::new(number, format!("{symbol:?} is no terrain of Moving AI's"))),
        };
        let row = line.chars().map(cell).collect::<Result<Vec<_>, _>>()?;
        if row.len() != width {
            return Err(BadLine::new(number, format!("the row is not {width} tiles long")));
        }
        map.rows.push(row);
    }
    if map.height() != height {
        return Err(BadLine::new(last, format!("there are {} rows, not {height}", map.height())));
    }
    Ok(map)
}
