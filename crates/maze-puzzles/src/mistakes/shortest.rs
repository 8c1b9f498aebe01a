//! The search over (walkers, keys) that `escape` and `collect` share, and its flaws.

use super::catalogue::{Order, bit, catalogue};
use Flaw::*;
use maze_diff::grid::{Case, Matrix, Position};
use maze_diff::{Outcome, Symptom};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

catalogue! {
    SHARED {
        StartIsWall "start-not-crossed-again" "The start can't be crossed again.",
        VisitedIgnoresKeys "visited-ignores-keys" "A cell is visited once, whatever keys are held.",
        DoorsIgnored "doors-ignored" "Doors are walked through without their keys.",
        KeysAdded "keys-added" "Keys are added, not ORed, so a second copy carries into the next letter.",
        KeysXored "keys-xored" "Keys are XORed, so stepping on one again drops it.",
        VisitedCountsKeys "visited-counts-keys" "Visited counts the keys, and doesn't name them.",
        PlaceJoined "row-and-column-run-together" "Visited joins row and column with no separator, so (1, 10) is taken for (11, 0).",
        StateJoined "place-and-keys-run-together" "Visited joins row, column and keys with no separator, so different states share a name.",
        RowsWrap "rows-wrap-round" "The end of a row is joined to the start of the next.",
        ByteDistance "distance-in-a-byte" "The number of moves is kept in a byte.",
        NoWayIsZero "no-way-prints-zero" "With no way the answer is 0, not -1.",
        LargerSetWins "larger-set-dominates" "A state is pruned by one with more keys, even if they are other keys.",
        DoorErased "door-opened-for-all" "A door becomes floor for every route, once one has opened it." per_letter: true,
        KeyErased "key-taken-for-all" "A key becomes floor for every route, once one has picked it up." per_letter: true,
        KeyLeaks "key-leaks-to-neighbours" "A key that is picked up on one neighbour stays picked up for the next.",
    }
    ESCAPE {
        KeyUsedUp "key-used-up" "A key is used up by the door that it opens.",
        OneSetShort "one-key-set-short" "There is room for only 63 key sets.",
        LastExitOnly "last-exit-only" "Only the last exit counts.",
        FirstCopyOnly "first-copy-only" "Only the first key of each letter can be picked up.",
        OptionalKeys "optional-keys-dropped" "Keys are ignored whenever there is a way out without them.",
        EightLetters "letters-in-a-byte" "The key set is kept in a byte, so later letters share bits with earlier ones.",
    }
    COLLECT {
        OneRoute "one-route-between-keys" "Only the shortest way to a key is considered, never a longer one round a locked door.",
        OwnDoor "key-behind-own-door" "A key behind its own door is walked to directly.",
        NearestFirst "nearest-key-first" "The nearest key is always taken next.",
        FirstRobotOnly "first-robot-only" "Only the first robot moves.",
        DoorsWanted "every-door-wants-a-key" "The letters of the doors count as keys to be found.",
    }
}

const MOST_STATES: usize = 200_000;

fn solve(cases: &[Case], flaw: Option<Flaw>, order: Order) -> Vec<Outcome> {
    let solve_one = |map: &Matrix| match (flaw, search(map, flaw, order)) {
        (Some(NoWayIsZero), Outcome::Answer(None)) => Outcome::Answer(Some(0)),
        (Some(ByteDistance), Outcome::Answer(Some(moves))) => Outcome::Answer(Some(moves % 256)),
        (Some(OptionalKeys), with_keys) => {
            match search(
                &map.mapped(|cell| if cell.is_ascii_lowercase() { b'.' } else { cell }),
                None,
                order,
            ) {
                Outcome::Answer(None) => with_keys,
                without => without,
            }
        }
        (_, outcome) => outcome,
    };
    cases.iter().map(|case| solve_one(&case.map)).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    robots: [Position; 4],
    held: u32,
    /// Where the current leg began and how long it is, for the flaws that think in legs.
    leg: (Position, usize),
    /// The doors passed on this leg on the promise of their key.
    owed: u32,
}

fn search(map: &Matrix, flaw: Option<Flaw>, order: Order) -> Outcome {
    let starts = map.find(|cell| cell == b'0' || cell == b'@');
    let exits = map.find(|cell| cell == b'1');
    let exits =
        &exits[if flaw == Some(LastExitOnly) { exits.len().saturating_sub(1) } else { 0 }..];
    let is_wanted = |cell: u8| {
        cell.is_ascii_lowercase() || flaw == Some(DoorsWanted) && cell.is_ascii_uppercase()
    };
    let wanted = map.find(is_wanted).into_iter().fold(0, |wanted, place| wanted | bit(map[place]));
    let is_done = |state: &State| match map[starts[0]] {
        b'0' => exits.contains(&state.robots[0]),
        _ => state.held == wanted,
    };
    let robots = std::array::from_fn(|robot| starts.get(robot).copied().unwrap_or_default());
    let start = State { robots, held: 0, leg: Default::default(), owed: 0 };
    let mut walk = Walk {
        map,
        flaw,
        order,
        erased: FxHashSet::default(),
        seen: FxHashSet::default(),
        most_keys: FxHashMap::default(),
        door_free: FxHashMap::default(),
    };
    let mut queue = VecDeque::from([(start, 0)]);
    walk.is_new(start);
    while let Some((mut state, moves)) = queue.pop_front() {
        if is_done(&state) {
            return Outcome::Answer(Some(moves));
        } else if flaw == Some(OneSetShort) && state.held == 63 {
            return Outcome::Fault(Symptom::Crash, "crashes".into());
        } else if walk.seen.len() > MOST_STATES {
            return Outcome::GaveUp;
        }
        'steps: for robot in 0..if flaw == Some(FirstRobotOnly) { 1 } else { starts.len() } {
            for to in walk.ways_from(state.robots[robot]) {
                let Some(next) = walk.step(state, robot, to) else { continue };
                if flaw == Some(KeyLeaks) {
                    state.held = next.held;
                }
                if !walk.is_new(next) {
                    continue;
                }
                if flaw == Some(NearestFirst) && next.held != state.held {
                    queue = VecDeque::from([(next, moves + 1)]);
                    break 'steps;
                }
                queue.push_back((next, moves + 1));
            }
        }
    }
    Outcome::Answer(None)
}

struct Walk<'a> {
    map: &'a Matrix,
    flaw: Option<Flaw>,
    order: Order,
    /// The cells that some route has turned into floor, for all the others too.
    erased: FxHashSet<Position>,
    seen: FxHashSet<State>,
    most_keys: FxHashMap<Position, u32>,
    /// Distances with every door open, from the places where a leg began.
    door_free: FxHashMap<Position, FxHashMap<Position, usize>>,
}

impl Walk<'_> {
    fn ways_from(&self, place @ (row, column): Position) -> Vec<Position> {
        let mut ways: Vec<Position> = self.order.neighbours(self.map, place).collect();
        if self.flaw == Some(RowsWrap) {
            let right = self.map.width() - 1;
            if column == right && row + 1 < self.map.height() {
                ways.push((row + 1, 0));
            }
            if column == 0 && row > 0 {
                ways.push((row - 1, right));
            }
        }
        ways
    }

    fn step(&mut self, before: State, robot: usize, to: Position) -> Option<State> {
        let map = self.map;
        let flaw = self.flaw;
        let cell = if self.erased.contains(&to) { b'.' } else { self.map[to] };
        let mut state = before;
        let bit = |letter| {
            if flaw == Some(EightLetters) { 1 << (bit(letter).ilog2() % 8) } else { bit(letter) }
        };
        match (cell, flaw) {
            (b'#', _) | (b'0' | b'@', Some(StartIsWall)) => return None,
            (b'A'..=b'Z', Some(DoorsIgnored)) => {}
            (b'A'..=b'Z', Some(OwnDoor)) => state.owed |= bit(cell) & !state.held,
            (b'A'..=b'Z', _) if state.held & bit(cell) == 0 => return None,
            (b'A'..=b'Z', Some(KeyUsedUp)) => state.held ^= bit(cell),
            (b'a'..=b'z', Some(KeysAdded)) => {
                state.held =
                    Some(state.held + bit(cell)).filter(|&sum| sum < (2 * bit(cell)).max(64))?
            }
            (b'a'..=b'z', Some(KeysXored)) => state.held ^= bit(cell),
            (b'a'..=b'z', Some(FirstCopyOnly))
                if map.places().find(|&at| map[at] == cell) != Some(to) => {}
            (b'a'..=b'z', _) => state.held |= bit(cell),
            _ => {}
        }
        if flaw == Some(DoorErased) && cell.is_ascii_uppercase()
            || flaw == Some(KeyErased) && cell.is_ascii_lowercase()
        {
            self.erased.insert(to);
        }
        state.robots[robot] = to;
        let gained = state.held & !before.held;
        if flaw == Some(OneRoute) {
            let (origin, length) =
                if before.leg.1 == 0 { (before.robots[robot], 0) } else { before.leg };
            let is_shortest = self.door_free_distance(origin, to) == Some(length + 1);
            state.leg = if gained == 0 { (origin, length + 1) } else { Default::default() };
            return is_shortest.then_some(state);
        }
        state.owed &= !gained;
        (state.owed.count_ones() <= u32::from(gained == 0)).then_some(state)
    }

    fn door_free_distance(&mut self, from: Position, to: Position) -> Option<usize> {
        let distances = self.door_free.entry(from).or_insert_with(|| {
            let order = self.map.flood(&[from], |cell| cell != b'#');
            let mut distances = FxHashMap::from_iter([(from, 0)]);
            for &(place, before) in &order[1..] {
                distances.insert(place, distances[&order[before].0] + 1);
            }
            distances
        });
        distances.get(&to).copied()
    }

    fn is_new(&mut self, state: State) -> bool {
        let count = state.held.count_ones();
        if self.flaw == Some(LargerSetWins) {
            let most = self.most_keys.entry(state.robots[0]).or_default();
            if count < *most {
                return false;
            }
            *most = count;
        }
        let (row, column) = state.robots[0];
        let mut name = state;
        match self.flaw {
            Some(VisitedIgnoresKeys) => name.held = 0,
            Some(VisitedCountsKeys) => name.held = count,
            Some(PlaceJoined) => name.robots[0] = (run_together(&[row, column]), 0),
            Some(StateJoined) => {
                name.robots[0] = (run_together(&[row, column, state.held as usize]), 0);
                name.held = 0;
            }
            _ => {}
        }
        self.seen.insert(name)
    }
}

/// The digits of the `numbers` in a row, after a 1 that keeps the leading zeros.
fn run_together(numbers: &[usize]) -> usize {
    numbers.iter().fold(1, |before: usize, &number| {
        let digits = number.max(1).ilog10() + 1;
        before.wrapping_mul(10_usize.pow(digits)).wrapping_add(number)
    })
}
