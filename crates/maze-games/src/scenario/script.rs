//! A scenario as text. This is a stored format.
//!
//! ```text
//! ...
//! .#.
//!
//! find (0, 0) to (0, 2)
//! 127 times: set (1, 1) to . then set (1, 1) to #
//! ```
//!
//! A row has no space in it, and a step has. Rows after steps, or after a blank line, start a new round.

use super::steps::{Action, Round, Scenario, Step};
use crate::TileSet;
use maze_diff::BadLine;
use maze_diff::grid::{Matrix, Position};

pub fn text(tiles: &TileSet, scenario: &Scenario) -> String {
    let mut parts = Vec::new();
    for Round { map, steps } in scenario {
        parts.push(tiles.text(map));
        if !steps.is_empty() {
            parts.push(steps.iter().map(|step| line(tiles, step)).collect());
        }
    }
    parts.join("\n")
}

fn line(tiles: &TileSet, Step { actions, times }: &Step) -> String {
    let words = |action: &Action| match *action {
        Action::Find(from, to) => format!("find {from:?} to {to:?}"),
        Action::Set(at, cell) => format!("set {at:?} to {}", tiles.symbol(cell)),
    };
    let actions = actions.iter().map(words).collect::<Vec<_>>().join(" then ");
    if *times == 1 { format!("{actions}\n") } else { format!("{times} times: {actions}\n") }
}

pub fn parse(tiles: &TileSet, text: &str) -> Result<Scenario, BadLine> {
    let lines: Vec<(u64, &str)> = (1..).zip(text.lines().map(str::trim)).collect();
    let is_row = |&(_, line): &(u64, &str)| line.split_whitespace().count() == 1;
    let mut scenario = Scenario::new();
    for lines in lines.chunk_by(|one, other| is_row(one) && is_row(other)) {
        let (number, line) = lines[0];
        if is_row(&lines[0]) {
            scenario.push(Round { map: tiles.terrain(lines)?, steps: Vec::new() });
        } else if !line.is_empty() {
            let bad = |problem| BadLine::new(number, problem);
            let round =
                scenario.last_mut().ok_or_else(|| bad("expected the rows of a map".into()))?;
            round.steps.push(step(tiles, &round.map, line).map_err(bad)?);
        }
    }
    if scenario.is_empty() { Err(BadLine::new(1, "there is no map")) } else { Ok(scenario) }
}

fn step(tiles: &TileSet, map: &Matrix, line: &str) -> Result<Step, String> {
    let (times, actions) = line.split_once(" times:").unwrap_or(("1", line));
    let times = times.trim().parse().ok().filter(|&times| times > 0);
    let times = times.ok_or("expected a number above 0 before `times:`")?;
    let actions = actions.split(" then ").map(|words| action(tiles, map, words.trim()));
    Ok(Step { actions: actions.collect::<Result<_, _>>()?, times })
}

fn action(tiles: &TileSet, map: &Matrix, words: &str) -> Result<Action, String> {
    let expected = "expected `find (ROW, COLUMN) to (ROW, COLUMN)` or `set (ROW, COLUMN) to TILE`";
    let (verb, rest) = words.split_once(' ').ok_or(expected)?;
    let (first, second) = rest.split_once(" to ").ok_or(expected)?;
    let on_the_map = |text| match position(text).ok_or(expected)? {
        at if at.0 < map.height() && at.1 < map.width() => Ok(at),
        at => Err(format!("{at:?} is off the map")),
    };
    match (verb, second.trim().parse::<char>()) {
        ("find", _) => Ok(Action::Find(on_the_map(first)?, on_the_map(second)?)),
        ("set", Ok(tile)) => {
            let cell = tiles.cell(tile).filter(|cell| tiles.settable().contains(cell));
            Ok(Action::Set(on_the_map(first)?, cell.ok_or(format!("{tile:?} can't be set"))?))
        }
        _ => Err(expected.into()),
    }
}

fn position(text: &str) -> Option<Position> {
    let (row, column) = text.trim().strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
    Some((row.trim().parse().ok()?, column.trim().parse().ok()?))
}
