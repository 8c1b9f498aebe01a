//! Small changes to a maze, each of which takes away one thing that a bug may need.

use crate::{Case, Kit, Matrix, Mechanics, Place, Problem, Start};

/// Twins of one kind, each with the words for its change, that would tell the same.
pub type Kind = Vec<(String, Case)>;

pub const BORDER: &str = "the border";
pub const ORDER: &str = "the order in which cells are met";

/// A shrunk maze with a longer side than this most likely fails for its size.
const SMALL_SIDE: usize = 10;
/// Above this many cells, nothing but the size is varied.
const MOST_CELLS_VARIED: usize = 20_000;
const MOST_OF_A_KIND: usize = 8;

/// The most telling kinds come first: those that keep the maze as it is in all but its form.
pub fn kinds(problem: Problem, case: &Case) -> Vec<Kind> {
    let maze = Changer { mechanics: &problem.puzzle.mechanics, case, map: &case.map };
    let (floor, wall) = (maze.mechanics.floor, maze.mechanics.wall);
    let is_thing =
        |cell: u8| cell != floor && cell != wall && Some(cell) != maze.mechanics.start_cell();
    if maze.map.area() > MOST_CELLS_VARIED {
        return vec![maze.narrowed(true)];
    }
    let mut kinds = vec![
        maze.other_letters(problem.judge.scope.letters as u8),
        maze.out_of_the_corner(),
        maze.ring(),
        maze.mirrored(),
        maze.turned(),
        maze.held_keys_laid(),
        maze.painted(
            |cell| {
                is_thing(cell)
                    && maze.map.rows.iter().flatten().filter(|&&other| other == cell).count() > 1
            },
            floor,
        ),
        maze.keys_held(),
        maze.swapped(),
        maze.other_breaks(),
        maze.painted(|cell| cell.is_ascii_lowercase(), floor),
        maze.painted(|cell| cell.is_ascii_uppercase(), floor),
        maze.painted(|cell| cell != wall && Some(cell) != maze.mechanics.start_cell(), wall),
        maze.painted(|cell| cell == wall, floor),
        maze.grown(),
    ];
    let is_large = maze.map.height().max(maze.map.width()) > SMALL_SIDE;
    kinds.insert(if is_large { 0 } else { kinds.len() }, maze.narrowed(is_large));
    kinds
}

struct Changer<'a> {
    mechanics: &'a Mechanics,
    case: &'a Case,
    map: &'a Matrix,
}

impl Changer<'_> {
    fn name(&self, cell: u8) -> String {
        match cell {
            b'a'..=b'z' => format!("key {}", char::from(cell)),
            b'A'..=b'Z' => format!("door {}", char::from(cell)),
            _ if cell == self.mechanics.floor => "floor".into(),
            _ if cell == self.mechanics.wall => "wall".into(),
            _ if Some(cell) == self.mechanics.start_cell() => "start".into(),
            _ if self.mechanics.start == Start::Outside => "document".into(),
            _ => "exit".into(),
        }
    }

    fn describe(&self, place @ (row, column): Place) -> String {
        format!("the {} at ({row}, {column})", self.name(self.map[place]))
    }

    /// A few of the places of such cells, spread over them all.
    fn some(&self, is_wanted: impl Fn(u8) -> bool) -> Vec<Place> {
        let wanted: Vec<bool> = (0..128).map(is_wanted).collect();
        let places = self.map.find(|cell| wanted[usize::from(cell)]);
        places.iter().copied().step_by(places.len().div_ceil(MOST_OF_A_KIND).max(1)).collect()
    }

    fn with_cells(&self, cells: &[(Place, u8)]) -> Case {
        let mut case = self.case.clone();
        cells.iter().for_each(|&(place, cell)| case.map[place] = cell);
        case
    }

    fn painted(&self, is_wanted: impl Fn(u8) -> bool, cell: u8) -> Kind {
        let twin = |place| {
            (
                format!("with {} as {}", self.describe(place), self.name(cell)),
                self.with_cells(&[(place, cell)]),
            )
        };
        self.some(is_wanted).into_iter().map(twin).collect()
    }

    fn swapped(&self) -> Kind {
        let things = self.some(|cell| cell != self.mechanics.floor && cell != self.mechanics.wall);
        let pairs = things.iter().flat_map(|&a| things.iter().map(move |&b| (a, b)));
        let pairs = pairs.filter(|&(a, b)| {
            self.map[a].is_ascii_lowercase() && (a < b || !self.map[b].is_ascii_lowercase())
        });
        let twin = |(a, b)| {
            let change =
                format!("when {} and {} change places", self.describe(a), self.describe(b));
            (change, self.with_cells(&[(a, self.map[b]), (b, self.map[a])]))
        };
        pairs.take(MOST_OF_A_KIND).map(twin).collect()
    }

    /// The first letters, the last ones, and the same ones in reverse.
    fn other_letters(&self, alphabet: u8) -> Kind {
        let cells = || self.map.rows.iter().flatten().chain(self.case.held());
        let used: Vec<u8> = (b'a'..=b'z')
            .filter(|key| cells().any(|cell| cell.eq_ignore_ascii_case(key)))
            .collect();
        let (all, count) = (b'a'..b'a' + alphabet, used.len());
        let choices: [Vec<u8>; 4] = [
            all.clone().take(count).collect(),
            used.iter().rev().copied().collect(),
            all.clone().rev().take(count).collect(),
            all.step_by(2).take(count).collect(),
        ];
        let twin = |new: Vec<u8>| {
            let (mut keys, mut pairs) = (Vec::from_iter(b'a'..=b'z'), Vec::new());
            for (&old, new) in used.iter().zip(new).filter(|(old, new)| *old != new) {
                keys[usize::from(old - b'a')] = new;
                pairs.push(format!("{} for {}", char::from(new), char::from(old)));
            }
            let change =
                format!("with other letters, {}: look at how keys are stored", pairs.join(", "));
            (change, self.case.renamed(&keys))
        };
        choices.into_iter().filter(|new| new.len() == count).map(twin).collect()
    }

    fn out_of_the_corner(&self) -> Kind {
        let is_outside = self.mechanics.start == Start::Outside;
        let is_cornered = |&at: &Place| {
            self.map[at] != self.mechanics.wall && self.map.neighbours(at).count() == 2
        };
        let change = "with a column of wall on either side: look at the corners";
        let twin = (
            change.into(),
            self.case.with_map(self.map.padded(self.mechanics.wall, (0, 1), (0, 1))),
        );
        let is_alone = self.map.find(|cell| cell != self.mechanics.wall).iter().all(is_cornered);
        Vec::from_iter((is_outside && is_alone).then_some(twin))
    }

    fn ring(&self) -> Kind {
        let twin = |cell| {
            let change =
                format!("with a ring of {} round the map: look at {BORDER}", self.name(cell));
            (change, self.case.with_map(self.map.padded(cell, (1, 1), (1, 1))))
        };
        self.mechanics.padding().map(twin).into_iter().collect()
    }

    fn mirrored(&self) -> Kind {
        let mirrors = [
            (4, "left to right", ["left", "right"], 1),
            (6, "top to bottom", ["top", "bottom"], 0),
        ];
        let twin = |(orientation, way, edges, turn): (_, _, [_; 2], _)| {
            let rows = self.map.oriented(turn).rows;
            // An edge with a thing on it is more suspect than one of floor, and that more than a wall.
            let interest = |row: &Vec<u8>| {
                let Mechanics { wall, floor, .. } = *self.mechanics;
                row.iter()
                    .map(|&cell| u8::from(cell != wall) + u8::from(cell != wall && cell != floor))
                    .max()
            };
            let suspect = match [&rows[0], &rows[rows.len() - 1]].map(interest) {
                [first, last] if first != last && self.mechanics.start == Start::Outside => {
                    format!("the {} edge", edges[usize::from(last > first)])
                }
                _ => ORDER.into(),
            };
            (format!("when mirrored {way}: look at {suspect}"), self.case.oriented(orientation))
        };
        let mirrors = mirrors.into_iter().filter(|mirror| mirror.0 < self.mechanics.orientations());
        let half_turn = format!("when turned half round: look at {ORDER}");
        mirrors.map(twin).chain([(half_turn, self.case.oriented(2))]).collect()
    }

    fn turned(&self) -> Kind {
        let change = "with rows and columns swapped: look at heights and widths, and at the order of the directions";
        vec![(change.into(), self.case.oriented(1))]
    }

    /// On a strip of floor, so that the thief can always pick it up.
    fn held_keys_laid(&self) -> Kind {
        let twin = |&key: &u8| {
            let mut map = self.map.padded(self.mechanics.floor, (0, 0), (0, 1));
            let corner = (0, map.width() - 1);
            map[corner] = key;
            let held = self.case.held().iter().copied().filter(|&other| other != key).collect();
            let change = format!("when the held {} lies beside the map instead", self.name(key));
            (change, Case { map, kit: Kit::Keys(held) })
        };
        self.case.held().iter().take(MOST_OF_A_KIND).map(twin).collect()
    }

    fn keys_held(&self) -> Kind {
        let twin = |place| {
            let key = self.map[place];
            let Case { map, .. } =
                self.case.mapped(|cell| if cell == key { self.mechanics.floor } else { cell });
            let mut held = [self.case.held(), &[key]].concat();
            held.sort_unstable();
            held.dedup();
            let change =
                format!("when {} is taken off the map and held from the start", self.name(key));
            (change, Case { map, kit: Kit::Keys(held) })
        };
        self.some(|cell| cell.is_ascii_lowercase() && self.mechanics.holds_keys())
            .into_iter()
            .map(twin)
            .collect()
    }

    fn other_breaks(&self) -> Kind {
        let Kit::Breaks(breaks) = self.case.kit else { return Vec::new() };
        let twin = |(words, breaks): (&str, _)| {
            (
                format!("with one break {words}"),
                Case { kit: Kit::Breaks(breaks), ..self.case.clone() },
            )
        };
        [("less", breaks.saturating_sub(1)), ("more", breaks + 1)].map(twin).into()
    }

    fn narrowed(&self, is_large: bool) -> Kind {
        let advice =
            if is_large { ": look for what only a large map or answer outgrows" } else { "" };
        let twins = [(1, "width", "column"), (0, "height", "row")].map(|(turn, side, line)| {
            let map = self.map.oriented(turn);
            let last = map.height() - 1;
            let gone = [last..last + 1, last / 2..last / 2 + 1, 0..1, last.div_ceil(2)..last + 1];
            gone.map(|gone| {
                let (mut map, first) = (map.clone(), gone.start);
                let which = if gone.len() == 1 {
                    format!("{line} {first}")
                } else {
                    format!("the {line}s from {first} on")
                };
                map.rows.drain(gone);
                let change = format!("at {side} {}, without {which}{advice}", map.height());
                let mut map = map.oriented(turn);
                if is_large && map.area() > 0 && self.mechanics.start == Start::Corner {
                    self.mechanics.make_valid(&mut map);
                }
                (change, self.case.with_map(map))
            })
        });
        twins.concat()
    }

    fn grown(&self) -> Kind {
        let cell = self.mechanics.padding().unwrap_or(self.mechanics.floor);
        let twin = |(line, more): (&str, Place)| {
            let change = format!("with one more {line} of {}", self.name(cell));
            (change, self.case.with_map(self.map.padded(cell, (0, 0), more)))
        };
        [("column", (0, 1)), ("row", (1, 0))].map(twin).into()
    }
}
