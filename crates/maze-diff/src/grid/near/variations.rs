//! Small changes to an input, each of which takes away one thing that a bug may need.

use super::contrast::{Advice, Contrast, Variation, Variation::*};
use crate::Near;
use crate::grid::{Case, Legend, Matrix, Parameters, Position, Start, TileKind};

/// A shrunk maze with a longer side than this most likely fails for its size.
const SMALL_SIDE: usize = 10;
/// Above this many cells, nothing but the size is varied.
const MOST_CELLS_VARIED: usize = 20_000;
const MOST_MAPS_VARIED: usize = 4;
const MOST_OF_A_VARIATION: usize = 8;

type NearInput = Near<Vec<Case>, Contrast>;

/// The valid inputs near a failing one, the most telling first. The `culprit` is the map that went
/// wrong, if that is known.
pub fn inputs(legend: &Legend, failing: &[Case], culprit: Option<usize>) -> Vec<NearInput> {
    let mut all = Vec::new();
    if let Some(culprit @ 1..) = culprit {
        let change = format!("with map {} alone", culprit + 1);
        let alone = vec![failing[culprit].clone()];
        all.push(near(CulpritAlone, change, Some(Advice::KeptState), alone));
    }
    if failing.len() > 1 {
        let reversed = failing.iter().rev().cloned().collect();
        all.push(near(MapsReversed, "with the maps in reverse order".into(), None, reversed));
    }
    for (index, case) in failing.iter().enumerate().take(MOST_MAPS_VARIED) {
        Varier { legend, failing, index, case, map: &case.map, all: &mut all }.vary();
    }
    all.sort_by_key(|near| near.contrast.variation);
    let mut distinct = Vec::<NearInput>::new();
    for near in all {
        if near.input != failing && distinct.iter().all(|other| other.input != near.input) {
            distinct.push(near);
        }
    }
    distinct
}

fn near(
    variation: Variation,
    change: String,
    advice: Option<Advice>,
    input: Vec<Case>,
) -> NearInput {
    Near { input, contrast: Contrast { lost: Vec::new(), variation, change, advice } }
}

/// Adds the variations of one map to `all`.
struct Varier<'a> {
    legend: &'a Legend,
    failing: &'a [Case],
    index: usize,
    case: &'a Case,
    map: &'a Matrix,
    all: &'a mut Vec<NearInput>,
}

impl Varier<'_> {
    fn vary(&mut self) {
        let Self { legend, map, .. } = *self;
        self.cut();
        if map.area() > MOST_CELLS_VARIED {
            return;
        }
        // Under other rules these may make another maze altogether, as of one-way tiles.
        if !legend.has_own_rules {
            self.use_other_letters();
            self.move_off_the_border();
            self.reorient();
        }
        self.remove_tiles();
        self.move_held_keys();
        self.swap();
        self.change_breaks();
        self.grow();
        let is_start = |cell| Some(cell) == legend.start_cell();
        let is_copy = |cell| {
            legend.is_thing(cell) && !is_start(cell) && map.find(|other| other == cell).len() > 1
        };
        self.paint(CopyRemoved, is_copy, legend.floor);
        self.paint(KeyRemoved, |cell| cell.is_ascii_lowercase(), legend.floor);
        self.paint(DoorRemoved, |cell| cell.is_ascii_uppercase(), legend.floor);
        self.paint(WallAdded, |cell| cell != legend.wall && !is_start(cell), legend.wall);
        self.paint(WallRemoved, |cell| cell == legend.wall, legend.floor);
    }

    fn add(
        &mut self,
        variation: Variation,
        mut change: String,
        advice: Option<Advice>,
        case: Case,
    ) {
        if !self.legend.is_valid(&case.map) {
            return;
        }
        if self.failing.len() > 1 {
            change = format!("if map {} is changed, {change}", self.index + 1);
        }
        let mut cases = self.failing.to_vec();
        cases[self.index] = case;
        self.all.push(near(variation, change, advice, cases));
    }

    fn describe(&self, place @ (row, column): Position) -> String {
        format!("the {} at ({row}, {column})", self.legend.name(self.map[place]))
    }

    /// A few of the places of such cells, spread over them all.
    fn some(&self, is_wanted: impl Fn(u8) -> bool) -> Vec<Position> {
        let wanted: Vec<bool> = (0..=u8::MAX).map(is_wanted).collect();
        let places = self.map.find(|cell| wanted[usize::from(cell)]);
        places.iter().copied().step_by(places.len().div_ceil(MOST_OF_A_VARIATION).max(1)).collect()
    }

    fn paint(&mut self, variation: Variation, is_wanted: impl Fn(u8) -> bool, cell: u8) {
        for place in self.some(is_wanted) {
            let mut case = self.case.clone();
            case.map[place] = cell;
            let change = format!("with {} as {}", self.describe(place), self.legend.name(cell));
            self.add(variation, change, None, case);
        }
    }

    fn remove_tiles(&mut self) {
        let Self { legend, case, .. } = *self;
        for tile in legend.tiles.iter().filter(|tile| tile.cell >= TileKind::FIRST) {
            let without = case.mapped(|cell| if cell == tile.cell { legend.floor } else { cell });
            self.add(TileRemoved, format!("with each {} as floor", tile.name), None, without);
        }
    }

    /// A key and another thing change places.
    fn swap(&mut self) {
        let map = self.map;
        let things = self.some(|cell| self.legend.is_thing(cell));
        let is_key = |at: Position| map[at].is_ascii_lowercase();
        let pairs = things.iter().flat_map(|&a| things.iter().map(move |&b| (a, b)));
        let pairs = pairs.filter(|&(a, b)| is_key(a) && (a < b || !is_key(b)));
        for (a, b) in pairs.take(MOST_OF_A_VARIATION) {
            let mut case = self.case.clone();
            case.map[a] = map[b];
            case.map[b] = map[a];
            let change =
                format!("when {} and {} change places", self.describe(a), self.describe(b));
            self.add(Swapped, change, None, case);
        }
    }

    /// The first letters, the same ones in reverse, the last of the judges' six, and every other one.
    fn use_other_letters(&mut self) {
        let used = self.case.letters();
        let count = used.len();
        let alphabet = b'a'..b'a' + count.max(6) as u8;
        let choices: [Vec<u8>; 4] = [
            alphabet.clone().take(count).collect(),
            used.iter().rev().copied().collect(),
            alphabet.clone().rev().take(count).collect(),
            alphabet.step_by(2).take(count).collect(),
        ];
        for letters in choices.into_iter().filter(|letters| letters.len() == count) {
            let mut keys = Vec::from_iter(b'a'..=b'z');
            let mut pairs = Vec::new();
            for (&old, new) in used.iter().zip(letters).filter(|(old, new)| *old != new) {
                keys[usize::from(old - b'a')] = new;
                pairs.push(format!("{} for {}", char::from(new), char::from(old)));
            }
            let change = format!("with other letters, {}", pairs.join(", "));
            self.add(OtherLetters, change, Some(Advice::Letters), self.case.renamed(&keys));
        }
    }

    fn move_off_the_border(&mut self) {
        let Self { legend, case, map, .. } = *self;
        let is_corner = |&at: &Position| map.neighbours(at).count() == 2;
        let is_all_in_corners = map.find(|cell| cell != legend.wall).iter().all(is_corner);
        if legend.start == Start::Outside && is_all_in_corners {
            let change = "with a column of wall on either side".into();
            let wider = case.with_map(map.padded(legend.wall, (0, 1), (0, 1)));
            self.add(OutOfTheCorner, change, None, wider);
        }
        if let Some(cell) = legend.padding() {
            let change = format!("with a ring of {} round the map", legend.name(cell));
            let ringed = case.with_map(map.padded(cell, (1, 1), (1, 1)));
            self.add(Ring, change, None, ringed);
        }
    }

    fn reorient(&mut self) {
        let case = self.case;
        let sideways = self.suspect_edge(&self.map.transposed(), ["left", "right"]);
        let upright = self.suspect_edge(self.map, ["top", "bottom"]);
        let changes = [
            (4, Mirrored, "when mirrored left to right", sideways),
            (6, Mirrored, "when mirrored top to bottom", upright),
            (2, Mirrored, "when turned half round", None),
            (1, Transposed, "with rows and columns swapped", None),
        ];
        for (orientation, variation, change, advice) in changes {
            if orientation < self.legend.orientations() {
                self.add(variation, change.into(), advice, case.oriented(orientation));
            }
        }
    }

    /// Which of the first and the last row has more on it, where the walker comes in from outside.
    fn suspect_edge(&self, map: &Matrix, [first, last]: [&'static str; 2]) -> Option<Advice> {
        let interest = |row: usize| {
            let of_cell = |&cell: &u8| (cell != self.legend.wall, self.legend.is_thing(cell));
            map.rows[row].iter().map(of_cell).max()
        };
        match interest(0).cmp(&interest(map.height() - 1)) {
            _ if self.legend.start != Start::Outside => None,
            std::cmp::Ordering::Greater => Some(Advice::Edge(first)),
            std::cmp::Ordering::Less => Some(Advice::Edge(last)),
            std::cmp::Ordering::Equal => None,
        }
    }

    fn move_held_keys(&mut self) {
        let Self { legend, case, map, .. } = *self;
        for &key in case.held().iter().take(MOST_OF_A_VARIATION) {
            // On a strip of floor, so that the thief can always pick it up.
            let mut wider = map.padded(legend.floor, (0, 0), (0, 1));
            wider[(0, map.width())] = key;
            let held = case.held().iter().copied().filter(|&other| other != key).collect();
            let change = format!("when the held {} lies beside the map instead", legend.name(key));
            self.add(HeldKeyLaidDown, change, None, legend.case(wider, held, 0));
        }
        for place in self.some(|cell| cell.is_ascii_lowercase() && legend.holds_keys()) {
            let key = map[place];
            let without = map.mapped(|cell| if cell == key { legend.floor } else { cell });
            let mut held = [case.held(), &[key]].concat();
            held.sort_unstable();
            held.dedup();
            let change =
                format!("when {} is taken off the map and held from the start", legend.name(key));
            self.add(KeyHeld, change, None, legend.case(without, held, 0));
        }
    }

    fn change_breaks(&mut self) {
        let Parameters::Breaks(breaks) = self.case.parameters else { return };
        for (word, breaks) in
            [("less", breaks.saturating_sub(1)), ("more", breaks.saturating_add(1))]
        {
            let case = Case { parameters: Parameters::Breaks(breaks), ..self.case.clone() };
            self.add(OtherBreaks, format!("with one break {word}"), None, case);
        }
    }

    /// Without the last line, a middle one, the first, or the last half of them.
    fn cut(&mut self) {
        let is_large = self.map.height().max(self.map.width()) > SMALL_SIDE;
        for (turn, side, line) in [(1, "width", "column"), (0, "height", "row")] {
            let whole = self.map.oriented(turn);
            let last = whole.height() - 1;
            for gone in [last..last + 1, last / 2..last / 2 + 1, 0..1, last.div_ceil(2)..last + 1] {
                let which = match gone.len() {
                    1 => format!("{line} {}", gone.start),
                    _ => format!("the {line}s from {} on", gone.start),
                };
                let mut map = whole.clone();
                map.rows.drain(gone);
                let change = format!("at {side} {}, without {which}", map.height());
                let mut case = self.case.with_map(map.oriented(turn));
                if !is_large {
                    self.add(SmallMapCut, change, None, case);
                    continue;
                }
                if case.map.area() > 0 && self.legend.start == Start::Corner {
                    self.legend.make_valid(&mut case.map);
                }
                self.add(LargeMapCut, change, None, case);
            }
        }
    }

    fn grow(&mut self) {
        let cell = self.legend.padding().unwrap_or(self.legend.floor);
        for (line, more) in [("column", (0, 1)), ("row", (1, 0))] {
            let change = format!("with one more {line} of {}", self.legend.name(cell));
            self.add(Grown, change, None, self.case.with_map(self.map.padded(cell, (0, 0), more)));
        }
    }
}
