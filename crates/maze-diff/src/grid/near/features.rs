//! The things that an input may have or lack, and that a bug may need.

use crate::grid::{Case, Goal, Legend, Parameters, Position, Spec, Start};
use Feature::*;
use std::collections::HashSet;

macro_rules! features {
    (
        of_the_map { $($name:ident $absence:literal,)* }
        of_the_way { $($way_name:ident $way_absence:literal,)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature { $($name,)* $($way_name,)* }

        impl Feature {
            /// The words for an input that lacks it.
            pub fn absence(self) -> &'static str {
                match self { $($name => $absence,)* $($way_name => $way_absence,)* }
            }

            /// Whether it is read off one best way, of which there may be others.
            pub fn is_of_the_way(self) -> bool {
                matches!(self, $($way_name)|*)
            }
        }
    };
}

features! {
    of_the_map {
        SeveralMaps "no map comes before it",
        DocumentInACorner "no document is in a corner",
        DocumentOnTheBorder "no document is on the border",
        DoorOnTheBorder "no door is on the border",
        KeyOnTheBorder "no key is on the border",
        HeldKeyOnTheMap "no key is both held and on the map",
        RepeatedKey "no key occurs twice",
        RepeatedDoor "no door occurs twice",
        ChainOfThreeKeys "no three keys lie each behind the door of the one before",
        KeyBehindADoor "no key lies behind a door",
        HeldKey "no key is held at the start",
        DoorWithoutKey "no door lacks a key",
        KeyWithoutDoor "no key lacks a door",
        DoorWithKey "no door has its key on the map",
        DifferentKeys "there are no two different keys",
        SeveralExits "there is only one exit",
        SeveralDocuments "there is only one document",
        SeveralEntrances "there is only one way in",
    }
    of_the_way {
        NoWay "there is a way",
        Way "there is no way",
        StartIsGoal "the start is not the goal",
        CrossesStartAgain "the way doesn't cross the start again",
        CrossesKeyTwice "the way crosses no key twice",
        CrossesDoorTwice "the way passes no door twice",
        ComesBack "the way never comes back to a cell",
        NeedlessKey "the way picks up no key that it doesn't use",
        LongerWayWithFewerBreaks "there is no longer way with fewer breaks",
        TurnsInAWall "the way doesn't turn inside a broken wall",
        GoesUpOrLeft "the way never goes up or left",
        TwoWallsInARow "no two walls in a row are broken",
        NeedsEveryBreak "the way doesn't need every break",
        SpareBreak "no break is left over",
        BreaksAWall "no wall is broken",
    }
}

impl Feature {
    pub fn is_on_the_border(self) -> bool {
        matches!(self, DocumentOnTheBorder | DoorOnTheBorder | KeyOnTheBorder)
    }
}

pub fn features(spec: &dyn Spec, cases: &[Case]) -> Vec<Feature> {
    let mut all = if cases.len() > 1 { vec![SeveralMaps] } else { Vec::new() };
    for case in cases {
        for (feature, is_present) in [of_map(spec.legend(), case), of_way(spec, case)].concat() {
            if is_present && !all.contains(&feature) {
                all.push(feature);
            }
        }
    }
    all
}

/// The features that were `had` and are no more, without those that go without saying.
pub fn lost(had: &[Feature], has: &[Feature]) -> Vec<Feature> {
    let mut lost: Vec<_> = had.iter().copied().filter(|feature| !has.contains(feature)).collect();
    if let Some(last) = lost.iter().position(|feature| matches!(feature, SeveralMaps | Way)) {
        lost.truncate(last + 1);
    }
    let is_implied = |feature: &Feature| {
        let said_better_by: &[Feature] = match feature {
            DocumentInACorner => &[DocumentOnTheBorder],
            ComesBack => &[CrossesStartAgain, CrossesKeyTwice, CrossesDoorTwice],
            NeedsEveryBreak => &[BreaksAWall],
            _ => &[],
        };
        said_better_by.iter().any(|better| lost.contains(better))
    };
    lost.iter().copied().filter(|feature| !is_implied(feature)).collect()
}

fn of_map(legend: &Legend, case: &Case) -> Vec<(Feature, bool)> {
    let map = &case.map;
    let mut counts = [0; 256];
    for &cell in map.rows.iter().flatten() {
        counts[usize::from(cell)] += 1;
    }
    let keys = |key: u8| counts[usize::from(key)];
    let doors = |key: u8| keys(key.to_ascii_uppercase());
    let is_held = |key| case.held().contains(&key);
    let any = |holds: &dyn Fn(u8) -> bool| (b'a'..=b'z').any(holds);
    let is_entrance = |&at: &Position| {
        legend.start == Start::Outside && map.is_border(at) && map[at] != legend.wall
    };
    let entrances: Vec<_> = map.places().filter(is_entrance).collect();
    let on_border = |holds: fn(&u8) -> bool| entrances.iter().any(|&at| holds(&map[at]));
    let documents = || entrances.iter().filter(|&&at| Some(map[at]) == legend.prize());
    let has_prizes = legend.prize().is_some_and(|prize| counts[usize::from(prize)] > 1);
    let has_exits = matches!(legend.goal, Goal::Exit(_));
    let chain = chain_of_keys(legend, case);
    vec![
        (DocumentInACorner, documents().any(|&at| map.neighbours(at).count() == 2)),
        (DocumentOnTheBorder, documents().count() > 0),
        (DoorOnTheBorder, on_border(u8::is_ascii_uppercase)),
        (KeyOnTheBorder, on_border(u8::is_ascii_lowercase)),
        (HeldKeyOnTheMap, any(&|key| is_held(key) && keys(key) > 0)),
        (RepeatedKey, any(&|key| keys(key) > 1)),
        (RepeatedDoor, any(&|key| doors(key) > 1)),
        (ChainOfThreeKeys, chain > 2),
        (KeyBehindADoor, chain > 1),
        (HeldKey, any(&is_held)),
        (DoorWithoutKey, any(&|key| doors(key) > 0 && keys(key) == 0 && !is_held(key))),
        (KeyWithoutDoor, any(&|key| keys(key) > 0 && doors(key) == 0)),
        (DoorWithKey, any(&|key| keys(key) > 0 && doors(key) > 0 && !is_held(key))),
        (DifferentKeys, (b'a'..=b'z').filter(|&key| keys(key) > 0).count() > 1),
        (SeveralExits, has_prizes && has_exits),
        (SeveralDocuments, has_prizes && !has_exits),
        (SeveralEntrances, entrances.len() > 1),
    ]
}

/// How many times new keys are found, up to three, if none is used until all in reach are taken.
fn chain_of_keys(legend: &Legend, case: &Case) -> usize {
    if legend.has_own_rules {
        return 0;
    }
    let mut held: HashSet<u8> = case.held().iter().copied().collect();
    let has_new_keys = |things: &Vec<u8>| {
        let before = held.len();
        held.extend(things.iter().filter(|cell| cell.is_ascii_lowercase()));
        held.len() > before
    };
    legend.rounds_of_reach(case).take(3).take_while(has_new_keys).count()
}

fn of_way(spec: &dyn Spec, case: &Case) -> Vec<(Feature, bool)> {
    let legend = spec.legend();
    let map = &case.map;
    // A thief's walk is only one of many.
    if legend.start == Start::Outside {
        return Vec::new();
    }
    let Some(way) = spec.best_way(case) else { return Vec::new() };
    let mut sorted = way.clone();
    // To wait on a cell is not to come back to it.
    sorted.dedup();
    sorted.sort_unstable();
    let twice: Vec<u8> =
        sorted.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| map[pair[0]]).collect();
    let is_wall = |at: &Position| legend.breaks_walls() && map[*at] == legend.wall;
    let broken = way.iter().filter(|at| is_wall(at)).count() as u64;
    let goes_back = |pair: &[Position]| legend.start == Start::Corner && pair[1] < pair[0];
    let turns_in_a_wall = |cells: &[Position]| {
        is_wall(&cells[1]) && cells[0].0 != cells[2].0 && cells[0].1 != cells[2].1
    };
    let with_fewer_breaks = broken.checked_sub(1).and_then(|breaks| {
        spec.best_way(&Case { parameters: Parameters::Breaks(breaks), ..case.clone() })
    });
    let doors: HashSet<u8> = way.iter().map(|&at| map[at]).filter(u8::is_ascii_uppercase).collect();
    let is_needless = |&at: &Position| {
        map[at].is_ascii_lowercase() && !doors.contains(&map[at].to_ascii_uppercase())
    };
    vec![
        (NoWay, way.is_empty()),
        (Way, !way.is_empty()),
        (StartIsGoal, way.len() == 1),
        (CrossesStartAgain, twice.iter().any(|&cell| Some(cell) == legend.start_cell())),
        (CrossesKeyTwice, twice.iter().any(u8::is_ascii_lowercase)),
        (CrossesDoorTwice, twice.iter().any(u8::is_ascii_uppercase)),
        (ComesBack, !twice.is_empty()),
        (
            NeedlessKey,
            !legend.has_own_rules && legend.goal != Goal::EveryKey && way.iter().any(is_needless),
        ),
        (LongerWayWithFewerBreaks, with_fewer_breaks.is_some_and(|other| other.len() > way.len())),
        (TurnsInAWall, way.windows(3).any(turns_in_a_wall)),
        (GoesUpOrLeft, way.windows(2).any(goes_back)),
        (TwoWallsInARow, way.windows(2).any(|pair| pair.iter().all(is_wall))),
        (NeedsEveryBreak, broken > 0 && broken == case.breaks()),
        (SpareBreak, broken > 0 && broken < case.breaks()),
        (BreaksAWall, broken > 0),
    ]
}
