//! The single pass with parked doors, entering at each border cell in turn, and its flaws.

use super::catalogue::{Order, bit, catalogue};
use Flaw::*;
use maze_diff::Outcome;
use maze_diff::grid::{Case, Matrix, Position};
use std::collections::VecDeque;

catalogue! {
    MISTAKES {
        BorderDocument "border-document-skipped" "A document on the border is not counted.",
        RightEdge "right-edge-skipped" "The right edge of a row is skipped when its left edge is open.",
        BorderKey "border-key-no-entrance" "A key on the border is no entrance.",
        HeldBorderKey "held-border-key-no-entrance" "A key on the border that is already held is no entrance.",
        BorderDoorShut "border-door-ignores-held-key" "A held key doesn't open a door on the border.",
        EarlyBorderDoor "early-border-door-stays-shut" "A border door met before its border key stays shut.",
        OneEntrance "single-entrance" "Only the first way in is tried.",
        CornerTwice "corner-counted-twice" "A document in a corner is counted for both of its edges.",
        NoParking "doors-never-revisited" "A door met before its key is never tried again.",
        OneParked "one-waiting-door" "Only the last door met of each letter waits for its key.",
        RemoteDoors "key-opens-unreached-doors" "A key lets the thief through doors that were never reached.",
        HeldIgnored "held-keys-ignored" "The keys held at the start are ignored.",
        ZeroIsP "zero-read-as-key" "The key line 0 is read as a letter, and its bit wraps round to p.",
        KeysLeak "keys-leak-between-maps" "The keys of one map are still held in the next.",
        Toggled "second-copy-drops-key" "Keys are XORed, so a second copy takes the first away.",
        NoZ "letter-z-missing" "There is room for 25 letters, so door Z never opens.",
        Diagonal "diagonal-moves" "The thief also moves diagonally.",
        TileSeam "tile-seam" "The flood never spills leftwards over the edge of a 16-cell tile.",
        WordSeam "word-seam" "The carry from one 64-cell word of a row into the next is lost.",
        FewRounds "too-few-rounds" "Waiting doors are tried again at most 12 times.",
    }
}

fn solve(cases: &[Case], flaw: Option<Flaw>, order: Order) -> Vec<Outcome> {
    let mut leaked = 0;
    let solve_one = |map| {
        let mut thief = Thief::new(map, flaw, order);
        thief.held |= if flaw == Some(KeysLeak) { leaked } else { 0 };
        thief.enter_everywhere();
        thief.roam();
        leaked = thief.held;
        Outcome::Answer(Some(thief.documents))
    };
    cases.iter().map(solve_one).collect()
}

struct Thief<'a> {
    map: &'a Matrix,
    flaw: Option<Flaw>,
    order: Order,
    held: u32,
    seen: Matrix<bool>,
    queue: VecDeque<Position>,
    parked: Vec<Position>,
    documents: u64,
}

impl<'a> Thief<'a> {
    fn new(case: &'a Case, flaw: Option<Flaw>, order: Order) -> Self {
        let held = match flaw {
            Some(HeldIgnored) => 0,
            Some(ZeroIsP) if case.held().is_empty() => bit(b'p'),
            _ => case.held().iter().fold(0, |held, &key| held | bit(key)),
        };
        let map = &case.map;
        let (queue, parked) = Default::default();
        let seen = Matrix::filled(map.height(), map.width(), false);
        Self { map, flaw, order, held, seen, queue, parked, documents: 0 }
    }

    fn opens(&self, door: u8) -> bool {
        self.held & bit(door) != 0 && !(self.flaw == Some(NoZ) && door == b'Z')
    }

    fn enter_everywhere(&mut self) {
        let map = self.map;
        let bottom = map.height() - 1;
        let right = map.width() - 1;
        for place @ (row, column) in map.places().filter(|&place| map.is_border(place)) {
            let cell = map[place];
            let is_side_only = row != 0 && row != bottom;
            let is_corner = !is_side_only && (column == 0 || column == right);
            match (self.flaw, cell) {
                (Some(RightEdge), _) if is_side_only && column > 0 && map[(row, 0)] != b'*' => {}
                (Some(OneEntrance), _) if !self.queue.is_empty() => {}
                (Some(BorderKey), b'a'..=b'z') => self.held |= bit(cell),
                (Some(HeldBorderKey), b'a'..=b'z') if self.held & bit(cell) != 0 => {}
                (Some(BorderDoorShut), b'A'..=b'Z') => {}
                (Some(EarlyBorderDoor), b'A'..=b'Z') if !self.opens(cell) => {
                    self.seen[place] = true
                }
                (flaw, _) => {
                    self.documents +=
                        u64::from(flaw == Some(CornerTwice) && is_corner && cell == b'$');
                    self.step_on(place);
                }
            }
        }
    }

    fn step_on(&mut self, place: Position) {
        let cell = self.map[place];
        if cell == b'*' || self.seen[place] {
            return;
        }
        match (cell, self.flaw) {
            (b'A'..=b'Z', flaw) if !self.opens(cell) => {
                if flaw == Some(OneParked) {
                    self.parked.retain(|&door| self.map[door] != cell);
                }
                if flaw != Some(NoParking) {
                    self.parked.push(place);
                }
                return;
            }
            (b'a'..=b'z', Some(Toggled)) => self.held ^= bit(cell),
            (b'a'..=b'z', flaw) => {
                if flaw == Some(RemoteDoors) && self.held & bit(cell) == 0 {
                    self.parked.extend(self.map.find(|door| door == cell.to_ascii_uppercase()));
                }
                self.held |= bit(cell);
                self.retry_border_doors(place);
            }
            (b'$', Some(BorderDocument)) if self.map.is_border(place) => {}
            _ => self.documents += u64::from(cell == b'$'),
        }
        self.seen[place] = true;
        self.queue.push_back(place);
    }

    /// Under two flaws, a border door is tried again only when its key is stepped on.
    fn retry_border_doors(&mut self, key: Position) {
        let map = self.map;
        let is_early = self.flaw == Some(EarlyBorderDoor) && !map.is_border(key);
        if is_early || self.flaw == Some(BorderDoorShut) {
            for door in map.find(|cell| cell == map[key].to_ascii_uppercase()) {
                self.seen[door] &= !map.is_border(door);
                if map.is_border(door) {
                    self.parked.push(door);
                }
            }
        }
    }

    fn roam(&mut self) {
        for round in 0.. {
            while let Some(place) = self.queue.pop_front() {
                for next in self.ways_from(place) {
                    self.step_on(next);
                }
            }
            if self.flaw == Some(FewRounds) && round == 12 {
                return;
            }
            for door in std::mem::take(&mut self.parked) {
                self.step_on(door);
            }
            if self.queue.is_empty() {
                return;
            }
        }
    }

    fn ways_from(&self, place @ (row, column): Position) -> Vec<Position> {
        let mut ways: Vec<Position> = self.order.neighbours(self.map, place).collect();
        match self.flaw {
            Some(TileSeam) if column % 16 == 0 => ways.retain(|next| next.1 >= column),
            Some(WordSeam) if column % 64 == 63 => ways.retain(|next| next.1 <= column),
            Some(Diagonal) => {
                let further = ways.clone().into_iter().flat_map(|next| self.map.neighbours(next));
                ways.extend(further.filter(|next| next.0 != row && next.1 != column));
            }
            _ => {}
        }
        ways
    }
}
