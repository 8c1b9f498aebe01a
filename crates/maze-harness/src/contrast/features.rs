//! The things that an input may have or lack, and that a bug may need.

use crate::{Case, Goal, Kit, Place, Problem, Start};
use maze_core::Options;
use std::collections::HashSet;

/// A feature is named by the words for its absence, as that is what a contrast tells.
pub type Feature = &'static str;

const SEVERAL_MAPS: Feature = "no map comes before it";
const IN_A_CORNER: Feature = "no document is in a corner";
const ON_THE_BORDER: Feature = "no document is on the border";
pub const A_WAY: Feature = "there is no way";
const COMES_BACK: Feature = "the way never comes back to a cell";
const NEEDS_EVERY_BREAK: Feature = "the way doesn't need every break";
const BREAKS_A_WALL: Feature = "no wall is broken";

pub fn features(problem: Problem, cases: &[Case]) -> Vec<Feature> {
    let mut all = Vec::from_iter((cases.len() > 1).then_some(SEVERAL_MAPS));
    for case in cases {
        for feature in of_map(problem, case).chain(of_way(problem, case)) {
            all.extend((!all.contains(&feature)).then_some(feature));
        }
    }
    all
}

/// The features that were `had` and are no more, without those that go without saying.
pub fn lost(had: &[Feature], has: &[Feature]) -> Vec<Feature> {
    let mut lost: Vec<_> = had.iter().copied().filter(|feature| !has.contains(feature)).collect();
    if let Some(last) = lost.iter().position(|feature| [SEVERAL_MAPS, A_WAY].contains(feature)) {
        lost.truncate(last + 1);
    }
    let is_off_the_border = lost.contains(&ON_THE_BORDER);
    let names_the_cell = lost.iter().any(|feature| {
        feature.starts_with("the way") && (feature.ends_with("twice") || feature.ends_with("again"))
    });
    let breaks_none = lost.contains(&BREAKS_A_WALL);
    lost.retain(|&feature| match feature {
        IN_A_CORNER => !is_off_the_border,
        COMES_BACK => !names_the_cell,
        NEEDS_EVERY_BREAK => !breaks_none,
        _ => true,
    });
    lost
}

fn present<const N: usize>(table: [(bool, Feature); N]) -> impl Iterator<Item = Feature> {
    table.into_iter().filter_map(|(is_present, feature)| is_present.then_some(feature))
}

fn of_map(problem: Problem, case: &Case) -> impl Iterator<Item = Feature> {
    let (mechanics, map) = (&problem.puzzle.mechanics, &case.map);
    let mut counts = [0; 128];
    map.rows.iter().flatten().for_each(|&cell| counts[usize::from(cell)] += 1);
    let keys = |key: u8| counts[usize::from(key)];
    let (doors, is_held) =
        (|key: u8| keys(key.to_ascii_uppercase()), |key| case.held().contains(&key));
    let any = |holds: &dyn Fn(u8) -> bool| (b'a'..=b'z').any(holds);
    let is_entrance = |&at: &Place| map.is_border(at) && map[at] != mechanics.wall;
    let entrances: Vec<_> =
        map.places().filter(|_| mechanics.start == Start::Outside).filter(is_entrance).collect();
    let on_border = |holds: fn(&u8) -> bool| entrances.iter().any(|&at| holds(&map[at]));
    let documents = || entrances.iter().filter(|&&at| Some(map[at]) == mechanics.prize());
    let has_prizes = mechanics.prize().is_some_and(|prize| counts[usize::from(prize)] > 1);
    let has_exits = matches!(mechanics.goal, Goal::Exit(_));
    let chain = chain_of_keys(problem, case);
    present([
        (documents().any(|&at| map.neighbours(at).count() == 2), IN_A_CORNER),
        (documents().count() > 0, ON_THE_BORDER),
        (on_border(u8::is_ascii_uppercase), "no door is on the border"),
        (on_border(u8::is_ascii_lowercase), "no key is on the border"),
        (any(&|key| is_held(key) && keys(key) > 0), "no key is both held and on the map"),
        (any(&|key| keys(key) > 1), "no key occurs twice"),
        (any(&|key| doors(key) > 1), "no door occurs twice"),
        (chain > 2, "no three keys lie each behind the door of the one before"),
        (chain > 1, "no key lies behind a door"),
        (any(&is_held), "no key is held at the start"),
        (any(&|key| doors(key) > 0 && keys(key) == 0 && !is_held(key)), "no door lacks a key"),
        (any(&|key| keys(key) > 0 && doors(key) == 0), "no key lacks a door"),
        (
            any(&|key| keys(key) > 0 && doors(key) > 0 && !is_held(key)),
            "no door has its key on the map",
        ),
        ((b'a'..=b'z').filter(|&key| keys(key) > 0).count() > 1, "there are no two different keys"),
        (has_prizes && has_exits, "there is only one exit"),
        (has_prizes && !has_exits, "there is only one document"),
        (entrances.len() > 1, "there is only one way in"),
    ])
}

/// How many times new keys are found, if those found are used only once all in reach are taken.
fn chain_of_keys(problem: Problem, case: &Case) -> usize {
    let mechanics = &problem.puzzle.mechanics;
    let Some(padding) = mechanics.padding() else { return 0 };
    let map = case.map.padded(padding, (1, 1), (1, 1));
    let starts =
        mechanics.start_cell().map_or(vec![(0, 0)], |start| map.find(|cell| cell == start));
    let mut held = case.held().to_vec();
    let finds_more = |_: &usize| {
        let is_open =
            |cell: u8| !cell.is_ascii_uppercase() || held.contains(&cell.to_ascii_lowercase());
        let (reached, before) =
            (map.flood(&starts, |cell| cell != mechanics.wall && is_open(cell)), held.len());
        for key in reached.into_iter().map(|(place, _)| map[place]).filter(u8::is_ascii_lowercase) {
            held.extend((!held.contains(&key)).then_some(key));
        }
        held.len() > before
    };
    (0..3).take_while(finds_more).count()
}

/// Those of one shortest way. A thief's walk is only one of many, and has none.
fn of_way(problem: Problem, case: &Case) -> impl Iterator<Item = Feature> {
    let (mechanics, map) = (&problem.puzzle.mechanics, &case.map);
    let maze = (problem.puzzle.build)(case).ok().filter(|_| mechanics.start != Start::Outside);
    let route = maze.and_then(|maze| maze.route(&Options::new()).ok());
    let steps = route.iter().flatten().flat_map(|route| route.positions());
    let way: Vec<Place> = steps.map(|(row, column)| (row as usize, column as usize)).collect();
    let mut sorted = way.clone();
    sorted.sort_unstable();
    let twice: Vec<u8> =
        sorted.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| map[pair[0]]).collect();
    let is_wall = |at: &Place| map[*at] == mechanics.wall;
    let broken = way.iter().filter(|at| is_wall(at)).count() as u64;
    let goes_back = |pair: &[Place]| mechanics.start == Start::Corner && pair[1] < pair[0];
    let turns_in_a_wall = |cells: &[Place]| {
        is_wall(&cells[1]) && cells[0].0 != cells[2].0 && cells[0].1 != cells[2].1
    };
    let thriftier =
        broken.checked_sub(1).map(|breaks| Case { kit: Kit::Breaks(breaks), ..case.clone() });
    let thriftier = thriftier.and_then(|case| (problem.puzzle.build)(&case).ok()?.solve().ok()?);
    let has_longer_way = thriftier.is_some_and(|cells| cells > way.len() as u64);
    let doors: HashSet<u8> = way.iter().map(|&at| map[at]).filter(u8::is_ascii_uppercase).collect();
    let is_needless = |&at: &Place| {
        map[at].is_ascii_lowercase() && !doors.contains(&map[at].to_ascii_uppercase())
    };
    present([
        (route == Some(None), "there is a way"),
        (!way.is_empty(), A_WAY),
        (way.len() == 1, "the start is not the goal"),
        (
            twice.iter().any(|&cell| Some(cell) == mechanics.start_cell()),
            "the way doesn't cross the start again",
        ),
        (twice.iter().any(u8::is_ascii_lowercase), "the way crosses no key twice"),
        (twice.iter().any(u8::is_ascii_uppercase), "the way passes no door twice"),
        (!twice.is_empty(), COMES_BACK),
        (
            mechanics.goal != Goal::EveryKey && way.iter().any(is_needless),
            "the way picks up no key that it doesn't use",
        ),
        (has_longer_way, "there is no longer way with fewer breaks"),
        (way.windows(3).any(turns_in_a_wall), "the way doesn't turn inside a broken wall"),
        (way.windows(2).any(goes_back), "the way never goes up or left"),
        (way.windows(2).any(|pair| pair.iter().all(is_wall)), "no two walls in a row are broken"),
        (broken > 0 && broken == case.breaks(), NEEDS_EVERY_BREAK),
        (broken > 0 && broken < case.breaks(), "no break is left over"),
        (broken > 0, BREAKS_A_WALL),
    ])
}
