//! The ways to make a scenario simpler, in its steps and its map together.

use super::steps::{Action, Round, Scenario};
use crate::TileSet;
use crate::tile_set::FLOOR;
use maze_diff::grid::mutate::{any_place, pick};
use maze_diff::grid::{Matrix, Position};
use maze_diff::{Pass, Rng, runs};
use std::ops::Range;

/// More ways to clear cells cost more than they are likely to give.
const MOST_CLEARINGS: usize = 800;
/// A round that is stuck at up to so many cells is shaken, so many times.
const MOST_CELLS_SHAKEN: usize = 100;
const SHAKES: u64 = 1500;

/// Those that give most come first.
const KINDS: [fn(&Round) -> Vec<Simplification>; 6] =
    [drop_steps, drop_lines, shorten_repeats, set_from_the_start, clear_cells, shake];

enum Simplification {
    DropSteps(Range<usize>),
    /// Rows, after the map is turned into this orientation.
    DropLines(usize, Range<usize>),
    Repeat {
        step: usize,
        times: u32,
    },
    DropAction {
        step: usize,
        action: usize,
    },
    /// This step goes, and the first map has its edit.
    SetFromTheStart(usize),
    /// Some of the cells that aren't floor become it, counted row by row.
    Clear(Range<usize>),
    /// A random change or two, after which a line may be able to go.
    Shake(u64),
}

pub fn passes<'a>(tiles: &'a TileSet, scenario: &'a Scenario) -> Vec<Pass<'a, Scenario>> {
    let afresh = || Vec::from_iter(scenario.last().and_then(Round::afresh));
    let mut passes =
        vec![Pass::new(afresh, |round| Some(vec![round.clone()])), Pass::drop_runs(scenario)];
    for kind in KINDS {
        let list = move || {
            let mut all = Vec::new();
            for (index, round) in scenario.iter().enumerate() {
                all.extend(kind(round).into_iter().map(|simplification| (index, simplification)));
            }
            all
        };
        passes.push(Pass::new(list, |&(index, ref simplification)| {
            let mut scenario = scenario.clone();
            simplification.apply(tiles, &mut scenario[index])?;
            tiles.miscount(&scenario[index].map, false).is_none().then_some(scenario)
        }));
    }
    passes
}

impl Simplification {
    fn apply(&self, tiles: &TileSet, round: &mut Round) -> Option<()> {
        match *self {
            Self::DropSteps(ref gone) => drop(round.steps.drain(gone.clone())),
            Self::DropLines(turn, ref gone) => {
                keep_cells(round, turn, |rows| drop(rows.drain(gone.clone())))?;
            }
            Self::Repeat { step, times } => round.steps[step].times = times,
            Self::DropAction { step, action } => drop(round.steps[step].actions.remove(action)),
            Self::SetFromTheStart(step) => {
                let [Action::Set(at, cell)] = round.steps.remove(step).actions[..] else {
                    return None;
                };
                round.map[at] = cell;
            }
            Self::Clear(ref among) => {
                for &at in &round.map.find(|cell| cell != FLOOR)[among.clone()] {
                    round.map[at] = FLOOR;
                }
            }
            Self::Shake(seed) => {
                let rng = &mut Rng::with_seed(seed);
                for _ in 0..rng.usize(..4) {
                    nudge(tiles, round, rng);
                }
                let turn = rng.usize(..2);
                keep_cells(round, turn, |rows| drop(rows.remove(rng.usize(..rows.len()))))?;
            }
        }
        Some(())
    }
}

/// Paints one cell, or moves whatever happens on it to another.
pub fn nudge(tiles: &TileSet, round: &mut Round, rng: &mut Rng) {
    let settable = tiles.settable();
    let at = any_place(&round.map, rng);
    match rng.choice(round.actions().collect::<Vec<_>>()) {
        Some(action) if rng.bool() => {
            let old = match action {
                Action::Find(from, to) => pick(rng, &[from, to]),
                Action::Set(old, _) => old,
            };
            round.move_positions(|position| if position == old { at } else { position });
        }
        _ if settable.contains(&round.map[at]) => round.map[at] = pick(rng, &settable),
        _ => {}
    }
}

/// `change` drops some rows of positions. What happened on one of those moves to the nearest that stays.
fn keep_cells(
    round: &mut Round,
    turn: usize,
    change: impl FnOnce(&mut Vec<Vec<Position>>),
) -> Option<()> {
    let row = |row| (0..round.map.width()).map(|column| (row, column)).collect();
    let mut kept = Matrix { rows: (0..round.map.height()).map(row).collect() }.oriented(turn);
    change(&mut kept.rows);
    let kept = Some(kept.oriented(turn)).filter(|kept| kept.area() > 0)?;
    let row = |row: &Vec<Position>| row.iter().map(|&at| round.map[at]).collect();
    round.map = Matrix { rows: kept.rows.iter().map(row).collect() };
    round.move_positions(|(row, column)| {
        let row = (0..kept.height()).min_by_key(|&new| kept[(new, 0)].0.abs_diff(row));
        let column = (0..kept.width()).min_by_key(|&new| kept[(0, new)].1.abs_diff(column));
        row.zip(column).unwrap_or_default()
    });
    Some(())
}

fn drop_steps(round: &Round) -> Vec<Simplification> {
    all_and_runs(round.steps.len()).map(Simplification::DropSteps).collect()
}

fn drop_lines(round: &Round) -> Vec<Simplification> {
    let sides = [round.map.height(), round.map.width()].into_iter().enumerate();
    let mut lines: Vec<_> = sides
        .flat_map(|(turn, side)| runs(side).into_iter().map(move |gone| (turn, gone)))
        .collect();
    lines.sort_by_key(|(_, gone)| std::cmp::Reverse(gone.len()));
    lines.into_iter().map(|(turn, gone)| Simplification::DropLines(turn, gone)).collect()
}

fn shorten_repeats(round: &Round) -> Vec<Simplification> {
    let mut all = Vec::new();
    for (step, old) in round.steps.iter().enumerate() {
        let spare = old.times - 1;
        let cuts = (0..u32::BITS).map(|halvings| spare >> halvings).take_while(|&cut| cut > 0);
        all.extend(cuts.map(|cut| Simplification::Repeat { step, times: old.times - cut }));
        if old.actions.len() > 1 {
            all.extend(
                (0..old.actions.len()).map(|action| Simplification::DropAction { step, action }),
            );
        }
    }
    all
}

fn set_from_the_start(round: &Round) -> Vec<Simplification> {
    (0..round.steps.len()).map(Simplification::SetFromTheStart).collect()
}

fn clear_cells(round: &Round) -> Vec<Simplification> {
    let count = round.map.find(|cell| cell != FLOOR).len();
    all_and_runs(count).take(MOST_CLEARINGS).map(Simplification::Clear).collect()
}

fn shake(round: &Round) -> Vec<Simplification> {
    let is_small = (2..=MOST_CELLS_SHAKEN).contains(&round.map.area());
    (0..if is_small { SHAKES } else { 0 }).map(Simplification::Shake).collect()
}

fn all_and_runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    (length > 0).then_some(0..length).into_iter().chain(runs(length))
}
