//! The legend of a user's maps.
//!
//! Inside the harness a map has the cells that the generators draw with, whatever its tiles look
//! like: `.`, `#`, `@` and `$`, a letter for each key and door, and a byte of its own for each other tile.

use super::Map;
use maze_diff::inert::is_inert;
use maze_diff::{
    BadLine,
    grid::{Case, Count, Goal, Legend, Matrix, Parameters, Start, TileKind},
};

/// More would make too many states for a naive search, where keys are used up.
const MOST_OF_A_KEY: usize = 4;

/// The tiles that your maps are made of, and how often each occurs.
///
/// ```
/// # use maze_harness::TileSet;
/// let tiles = TileSet::new().any("<>^v").key('k', 'D').pair('O');
/// assert_eq!(tiles.parse("S>kDG")?.goal(), (0, 4));
/// assert!(tiles.parse("S.O.G").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// Each method that adds a tile does, if the set has that tile already, or if it is white space or
/// invisible, which a saved map might lose. There may be 26 keys, and 128 other tiles.
#[derive(Clone, Debug)]
pub struct TileSet {
    pub(crate) legend: Legend,
    symbols: Vec<(u8, char)>,
}

impl TileSet {
    /// Floor `.`, wall `#`, one start `S` and one goal `G`.
    pub fn new() -> Self {
        Self::with('.', '#', 'S', 'G')
    }

    /// Your own tiles for those four. With `None` for the goal, [`Game::goal`](crate::Game::goal)
    /// says where a walk ends.
    #[track_caller]
    pub fn with(floor: char, wall: char, start: char, goal: impl Into<Option<char>>) -> Self {
        let legend = Legend {
            wall: b'#',
            floor: b'.',
            start: Start::Marked(b'@', 1),
            goal: Goal::Unmarked,
            parameters: Parameters::Nothing,
            alphabet: 0,
            tiles: Vec::new(),
            has_own_rules: true,
        };
        let mut set = Self { legend, symbols: Vec::new() };
        set.add_symbol(b'.', floor);
        set.add_symbol(b'#', wall);
        set.add_symbol(b'@', start);
        if let Some(goal) = goal.into() {
            set.legend.goal = Goal::Exit(b'$');
            set.add_symbol(b'$', goal);
            set.legend.tiles.push(TileKind { cell: b'$', name: "goal".into(), count: Count::One });
        }
        set
    }

    /// Adds each of these tiles, to occur any number of times.
    #[must_use]
    #[track_caller]
    pub fn any(mut self, tiles: &str) -> Self {
        for tile in tiles.chars() {
            self.add_tile(tile, Count::UpTo(usize::MAX));
        }
        self
    }

    /// Adds a tile that every map has just once.
    #[must_use]
    #[track_caller]
    pub fn once(mut self, tile: char) -> Self {
        self.add_tile(tile, Count::One);
        self
    }

    /// Adds a tile that a map has twice or not at all, like a portal.
    #[must_use]
    #[track_caller]
    pub fn pair(mut self, tile: char) -> Self {
        self.add_tile(tile, Count::Pair);
        self
    }

    /// Adds a tile that occurs up to `most` times, like a coin or a box, of which more would make too
    /// many states. For a key or a door that the set has, this sets its limit.
    #[must_use]
    #[track_caller]
    pub fn at_most(mut self, tile: char, most: usize) -> Self {
        let letter = self.cell(tile).filter(u8::is_ascii_alphabetic);
        match self.legend.tiles.iter_mut().find(|known| Some(known.cell) == letter) {
            Some(known) => known.count = Count::UpTo(most),
            None => self.add_tile(tile, Count::UpTo(most)),
        }
        self
    }

    /// Adds a key and its door, up to four of each. The generators put doors across the way, and keys
    /// where they call for a detour. What the two do is for your rules to say.
    #[must_use]
    #[track_caller]
    pub fn key(mut self, key: char, door: char) -> Self {
        assert!(self.legend.alphabet < 26, "a tile set has at most 26 keys");
        let letter = self.legend.alphabet as u8;
        self.legend.alphabet += 1;
        for (first, symbol, kind) in [(b'a', key, "key"), (b'A', door, "door")] {
            let cell = first + letter;
            self.add_symbol(cell, symbol);
            let name = format!("{kind} {symbol}");
            self.legend.tiles.push(TileKind { cell, name, count: Count::UpTo(MOST_OF_A_KEY) });
        }
        self
    }

    /// The map that has a line of `text` for each row. White space round a row is passed over,
    /// unless it could be floor: if the map has no other, or if it evens out the rows.
    ///
    /// # Errors
    /// If the text is not just one valid map of these tiles.
    pub fn parse(&self, text: &str) -> Result<Map, BadLine> {
        match &self.cases(text)?[..] {
            [case] => Ok(self.map(case)),
            cases => Err(BadLine::new(1, format!("expected one map, not {}", cases.len()))),
        }
    }

    #[track_caller]
    fn add_tile(&mut self, symbol: char, count: Count) {
        let is_free = |cell: &u8| self.symbols.iter().all(|(taken, _)| taken != cell);
        let cell =
            (TileKind::FIRST..=u8::MAX).find(is_free).expect("a tile set has at most 128 others");
        self.add_symbol(cell, symbol);
        self.legend.tiles.push(TileKind { cell, name: format!("tile {symbol}"), count });
    }

    #[track_caller]
    fn add_symbol(&mut self, cell: u8, symbol: char) {
        assert!(is_inert(symbol) && !symbol.is_whitespace(), "the tile {symbol:?} is not visible");
        assert!(self.cell(symbol).is_none(), "the tile set has {symbol:?} already");
        self.symbols.push((cell, symbol));
    }

    fn cell(&self, symbol: char) -> Option<u8> {
        self.symbols.iter().find(|known| known.1 == symbol).map(|known| known.0)
    }

    fn symbol(&self, cell: u8) -> char {
        self.symbols.iter().find(|known| known.0 == cell).expect("a case has only known cells").1
    }

    pub(crate) fn map(&self, case: &Case) -> Map {
        let row = |row: &Vec<u8>| row.iter().map(|&cell| self.symbol(cell)).collect();
        let only = |wanted| case.map.places().find(|&place| case.map[place] == wanted);
        let start = only(b'@').expect("a valid map has a start");
        Map { rows: case.map.rows.iter().map(row).collect(), start, goal: only(b'$') }
    }

    /// The maps of a text, with blank lines between them.
    pub(crate) fn cases(&self, text: &str) -> Result<Vec<Case>, BadLine> {
        let text = text.trim_start_matches('\u{feff}');
        let lines: Vec<(u64, &str)> = (1..).zip(text.lines()).collect();
        let mut cases = Vec::new();
        for lines in lines.split(|(_, line)| line.is_empty()) {
            let maps = lines.split(|(_, line)| line.trim().is_empty());
            for rows in maps.filter(|rows| !rows.is_empty()) {
                self.refuse_spaces_for_floor(lines, rows)?;
                cases.push(self.case(rows)?);
            }
        }
        Ok(cases)
    }

    /// The `lines` are the `rows` of a map, with any lines of spaces that touch them.
    fn refuse_spaces_for_floor(
        &self,
        lines: &[(u64, &str)],
        rows: &[(u64, &str)],
    ) -> Result<(), BadLine> {
        let floor = self.symbol(self.legend.floor);
        let has_floor = rows.iter().any(|(_, row)| row.contains(floor));
        let are_alike = |measure: fn(&str) -> usize| {
            rows.iter().all(|(_, row)| measure(row) == measure(rows[0].1))
        };
        let is_evened_out = are_alike(|row| row.chars().count())
            && !are_alike(|row| row.len() - row.trim_start().len());
        match lines.iter().find(|(_, line)| line.starts_with(' ') || line.ends_with(' ')) {
            Some(&(number, _)) if !has_floor || is_evened_out => Err(BadLine::new(
                number,
                format!(
                    "the spaces at its edge could be floor: write {floor:?} for them, or remove them"
                ),
            )),
            _ => Ok(()),
        }
    }

    fn case(&self, lines: &[(u64, &str)]) -> Result<Case, BadLine> {
        let mut map = Matrix::default();
        for &(number, line) in lines {
            let line = line.trim();
            let unknown =
                |symbol| BadLine::new(number, format!("{symbol:?} is not in the tile set"));
            let cells = line.chars().map(|symbol| self.cell(symbol).ok_or_else(|| unknown(symbol)));
            map.rows.push(cells.collect::<Result<Vec<u8>, _>>()?);
            if line.chars().count() != map.width() {
                let problem = format!("the row is not {} tiles long, as the first is", map.width());
                return Err(BadLine::new(number, problem));
            }
        }
        let counts = self.legend.tiles.iter().map(|tile| (tile.cell, tile.count));
        for (cell, count) in [(b'@', Count::One)].into_iter().chain(counts) {
            let found = map.find(|other| other == cell).len();
            if !count.allows(found) {
                let due = if count == Count::Pair { "0 or 2" } else { "1" };
                let problem = format!("the map has {found} of {:?}, not {due}", self.symbol(cell));
                return Err(BadLine::new(lines[0].0, problem));
            }
        }
        Ok(Case { map, parameters: Parameters::Nothing })
    }
}

impl Default for TileSet {
    fn default() -> Self {
        Self::new()
    }
}
