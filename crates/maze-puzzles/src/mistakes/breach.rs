//! The search over (cell, walls broken), and its flaws.

use super::catalogue::{Order, catalogue};
use Flaw::*;
use maze_diff::Outcome;
use maze_diff::grid::{Case, Matrix, Position};
use rustc_hash::{FxHashMap, FxHashSet};

catalogue! {
    MISTAKES {
        VisitedIgnoresBreaks "visited-ignores-breaks" "A cell is visited once, however many breaks are left.",
        GoalAfterMove "start-is-the-goal" "The goal is looked for only after a move, so a 1x1 map has no way.",
        RightAndDown "only-right-and-down" "The walk never goes up or left.",
        OneMore "one-break-too-many" "One wall more than allowed can be broken.",
        AlwaysOne "breaks-ignored" "One wall can be broken, whatever the header says.",
        ThinWalls "no-two-walls-in-a-row" "A wall can't be broken from inside another.",
        AreaIsUnreached "unreached-is-the-area" "The number of cells stands for \"unreached\", but a way can be that long.",
        TenLayers "one-layer-short" "There is room for 0 to 9 breaks, so the tenth takes the next cell's place.",
        BreakLeaks "break-leaks-to-neighbours" "A break that is spent on one neighbour stays spent for the next.",
        BothEnds "one-visit-from-both-ends" "A cell is visited once, however many breaks are left; to search from both ends doesn't mend that.",
        FewestFirst "fewest-breaks-first-from-both-ends" "A cell is visited once; to search from both ends, with the fewest breaks first, doesn't mend that.",
        FirstWay "first-way-found" "A depth-first search takes the first way that it finds.",
        PathInMemo "memo-depends-on-the-path" "A depth-first search keeps what it found while the path so far was in the way.",
    }
}

/// The depth-first searches give up on more cells, which would overflow the stack.
const MOST_CELLS_DEEP: usize = 1600;

fn solve(cases: &[Case], flaw: Option<Flaw>, order: Order) -> Vec<Outcome> {
    let solve_one = |case: &Case| {
        let map = &case.map;
        let breaks = match flaw {
            Some(OneMore) => case.breaks().saturating_add(1),
            Some(AlwaysOne) => 1,
            _ => case.breaks(),
        };
        let start = (0, 0);
        let goal = (map.height() - 1, map.width() - 1);
        let search = Search { map, breaks, flaw, order };
        Outcome::Answer(match flaw {
            Some(FirstWay | PathInMemo) if map.area() > MOST_CELLS_DEEP => return Outcome::GaveUp,
            Some(FirstWay | PathInMemo) => search.depth_first(start, 0, &mut Memory::default()),
            Some(BothEnds | FewestFirst) => [(start, goal), (goal, start)]
                .into_iter()
                .filter_map(|(from, to)| search.breadth_first(from, to))
                .min(),
            Some(AreaIsUnreached) => {
                search.breadth_first(start, goal).filter(|&cells| cells < map.area() as u64)
            }
            _ => search.breadth_first(start, goal),
        })
    };
    cases.iter().map(solve_one).collect()
}

struct Search<'a> {
    map: &'a Matrix,
    breaks: u64,
    flaw: Option<Flaw>,
    order: Order,
}

#[derive(Default)]
struct Memory {
    path: FxHashSet<Position>,
    /// The cells still to go from a place, with so many walls broken.
    memo: FxHashMap<(Position, u64), Option<u64>>,
}

impl Search<'_> {
    fn breadth_first(&self, start: Position, goal: Position) -> Option<u64> {
        let Self { map, breaks, flaw, order } = *self;
        let mut seen = FxHashSet::from_iter([self.slot(start, 0)]);
        let mut level = vec![(start, 0)];
        let mut cells = 1;
        while !level.is_empty() {
            if flaw == Some(FewestFirst) {
                level.sort_by_key(|&(_, broken)| broken);
            }
            for (place, mut spent) in std::mem::take(&mut level) {
                if place == goal && !(flaw == Some(GoalAfterMove) && cells == 1) {
                    return Some(cells);
                }
                for next in order.neighbours(map, place) {
                    let broken = spent + u64::from(map[next] == b'1');
                    let is_barred = match flaw {
                        Some(RightAndDown) => next < place,
                        Some(ThinWalls) => map[place] == b'1' && map[next] == b'1',
                        _ => false,
                    };
                    if broken <= breaks && !is_barred && seen.insert(self.slot(next, broken)) {
                        level.push((next, broken));
                        if flaw == Some(BreakLeaks) {
                            spent = broken;
                        }
                    }
                }
            }
            cells += 1;
        }
        None
    }

    /// Where a state is marked as visited.
    fn slot(&self, (row, column): Position, broken: u64) -> (usize, u64) {
        let cell = row * self.map.width() + column;
        match self.flaw {
            Some(VisitedIgnoresBreaks | BothEnds | FewestFirst) => (cell, 0),
            Some(TenLayers) if broken == 10 => (cell + 1, 0),
            _ => (cell, broken),
        }
    }

    fn depth_first(&self, place: Position, broken: u64, memory: &mut Memory) -> Option<u64> {
        let map = self.map;
        if place == (map.height() - 1, map.width() - 1) {
            return Some(1);
        }
        if let Some(&known) = memory.memo.get(&(place, broken)) {
            return known;
        }
        memory.path.insert(place);
        let mut best = None;
        for next in self.order.neighbours(map, place) {
            let broken = broken + u64::from(map[next] == b'1');
            let is_settled = self.flaw == Some(FirstWay) && best.is_some();
            if broken <= self.breaks && !memory.path.contains(&next) && !is_settled {
                let cells = self.depth_first(next, broken, memory).map(|rest| rest + 1);
                best = best.into_iter().chain(cells).min();
            }
        }
        memory.path.remove(&place);
        memory.memo.insert((place, broken), best);
        best
    }
}
