//! The search over (cell, walls broken), and its flaws.

use super::catalogue::catalogue;
use crate::diff::Outcome;
use crate::grid::{Case, Matrix};
use Flaw::*;
use std::collections::{HashSet, VecDeque};

catalogue! {
    MISTAKES {
        VisitedIgnoresBreaks "visited-ignores-breaks" "A cell is visited once, however many breaks are left.",
        GoalAfterMove "start-is-the-goal" "The goal is looked for only after a move, so a 1x1 map has no way.",
        RightAndDown "only-right-and-down" "The walk never goes up or left.",
        OneMore "one-break-too-many" "One wall more than allowed can be broken.",
        AlwaysOne "breaks-ignored" "One wall can be broken, whatever the header says.",
        ThinWalls "no-two-walls-in-a-row" "A wall can't be broken from inside another.",
    }
}

fn solve(cases: &[Case], flaw: Option<Flaw>) -> Vec<Outcome> {
    cases.iter().map(|case| Outcome::Answer(search(&case.map, case.breaks(), flaw))).collect()
}

fn search(map: &Matrix, breaks: u64, flaw: Option<Flaw>) -> Option<u64> {
    let breaks = match flaw {
        Some(OneMore) => breaks.saturating_add(1),
        Some(AlwaysOne) => 1,
        _ => breaks,
    };
    let mut seen = HashSet::from([((0, 0), 0)]);
    let mut queue = VecDeque::from([((0, 0), 0, 1)]);
    while let Some((place, broken, cells)) = queue.pop_front() {
        if place == (map.height() - 1, map.width() - 1)
            && !(flaw == Some(GoalAfterMove) && cells == 1)
        {
            return Some(cells);
        }
        for next in map.neighbours(place) {
            let broken = broken + u64::from(map[next] == b'1');
            let is_barred = match flaw {
                Some(RightAndDown) => next < place,
                Some(ThinWalls) => map[place] == b'1' && map[next] == b'1',
                _ => false,
            };
            let layer = if flaw == Some(VisitedIgnoresBreaks) { 0 } else { broken };
            if broken <= breaks && !is_barred && seen.insert((next, layer)) {
                queue.push_back((next, broken, cells + 1));
            }
        }
    }
    None
}
