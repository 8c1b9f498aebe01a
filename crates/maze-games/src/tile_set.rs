//! The legend of a user's maps.
//!
//! Inside the harness a map has the cells that the generators draw with, whatever its tiles look
//! like: `.`, `#`, `@` and `$`, a letter for each key and door, and a byte of its own for each other tile.

use maze_diff::grid::{Count, Goal, Legend, Parameters, Start, TileKind};
use maze_diff::inert::is_inert;

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'#';
pub const START: u8 = b'@';
pub const GOAL: u8 = b'$';

/// More would make too many states for a naive search, where keys are used up.
const MOST_OF_A_KEY: usize = 4;

/// The tiles that your maps are made of, and how often each occurs.
///
/// ```
/// # use maze_games as maze_harness;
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
    /// For each cell.
    symbols: Vec<Option<char>>,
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
            wall: WALL,
            floor: FLOOR,
            start: Start::Marked(START, 1),
            goal: Goal::Unmarked,
            parameters: Parameters::Nothing,
            alphabet: 0,
            tiles: Vec::new(),
            has_own_rules: true,
        };
        let mut set = Self { legend, symbols: vec![None; 256] };
        set.add_symbol(FLOOR, floor);
        set.add_symbol(WALL, wall);
        set.add_symbol(START, start);
        if let Some(goal) = goal.into() {
            set.legend.goal = Goal::Exit(GOAL);
            set.add_symbol(GOAL, goal);
            set.legend.tiles.push(TileKind { cell: GOAL, name: "goal".into(), count: Count::One });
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

    #[track_caller]
    fn add_tile(&mut self, symbol: char, count: Count) {
        let cell = (TileKind::FIRST..=u8::MAX).find(|&cell| !self.has(cell));
        let cell = cell.expect("a tile set has at most 128 others");
        self.add_symbol(cell, symbol);
        self.legend.tiles.push(TileKind { cell, name: format!("tile {symbol}"), count });
    }

    #[track_caller]
    fn add_symbol(&mut self, cell: u8, symbol: char) {
        assert!(is_inert(symbol) && !symbol.is_whitespace(), "the tile {symbol:?} is not visible");
        assert!(self.cell(symbol).is_none(), "the tile set has {symbol:?} already");
        self.symbols[usize::from(cell)] = Some(symbol);
    }

    pub(crate) fn has(&self, cell: u8) -> bool {
        self.symbols[usize::from(cell)].is_some()
    }

    pub(crate) fn cell(&self, symbol: char) -> Option<u8> {
        (0..=u8::MAX).find(|&cell| self.symbols[usize::from(cell)] == Some(symbol))
    }

    pub(crate) fn symbol(&self, cell: u8) -> char {
        self.symbols[cell as usize].expect("a map has only known cells")
    }

    /// The cells that a map may have any number of, so that an edit can't spoil a count. The first
    /// two are floor and wall.
    pub(crate) fn settable(&self) -> Vec<u8> {
        let plentiful =
            self.legend.tiles.iter().filter(|tile| tile.count == Count::UpTo(usize::MAX));
        [FLOOR, WALL].into_iter().chain(plentiful.map(|tile| tile.cell)).collect()
    }
}

impl Default for TileSet {
    fn default() -> Self {
        Self::new()
    }
}
