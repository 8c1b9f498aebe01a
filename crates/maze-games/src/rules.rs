//! A user's rules, put to the oracle.

use crate::{Cost, Map, TileSet};
use maze_diff::grid::Position;
use maze_oracle::{BadRoute, TooManyStates, game};

/// The least cost and a path that has it, unless there is no way.
pub type Best = Option<(f64, Vec<Position>)>;

/// A search may meet so many states, or one for each cell, unless a user says.
const USUAL_MAX_STATES: usize = 20_000;

type MovesFrom<S> = Box<dyn Fn(&Map, Position, &S) -> Vec<(Position, S, f64)>>;
type IsGoal<S> = Box<dyn Fn(&Map, Position, &S) -> bool>;

/// Your rules: the tiles, and the moves from each state. From them a naive search gives the right
/// answers, and any path is checked.
///
/// A state is a position and an `S`: whatever else decides the moves, such as the keys that are held.
/// With nothing else it is `()`. For the usual grids, [`Moves`](crate::Moves) are ready made.
///
/// ```
/// # use maze_games as maze_harness;
/// use maze_harness::{Game, TileSet};
///
/// // The state is whether the key is held.
/// let game = Game::new(TileSet::new().key('k', 'D'), |_| false, |map, at, &has_key| {
///     let open = map.neighbours(at).filter(|&to| map[to] != '#' && (map[to] != 'D' || has_key));
///     open.map(|to| (to, has_key || map[to] == 'k', 1)).collect()
/// });
/// let (cost, path) = game.best(&game.tiles().parse("kSDG")?)?.expect("there is a way");
/// assert_eq!((cost, path[1]), (4.0, (0, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game<S = ()> {
    tiles: TileSet,
    start: Box<dyn Fn(&Map) -> S>,
    moves: MovesFrom<S>,
    is_goal: IsGoal<S>,
    max_states: Option<usize>,
    /// The side of the square that a walker covers.
    unit: usize,
}

impl<S: Clone + Ord + 'static> Game<S> {
    /// `start` gives the `S` that a walk begins with. `moves` lists, for a position and its `S`, where
    /// each move ends, the `S` after it, and its cost. A move may end anywhere on the map, so a slide
    /// over ice or a jump through a portal is one move.
    pub fn new<C: Cost>(
        tiles: TileSet,
        start: impl Fn(&Map) -> S + 'static,
        moves: impl Fn(&Map, Position, &S) -> Vec<(Position, S, C)> + 'static,
    ) -> Self {
        let moves = move |map: &Map, at, state: &S| {
            let moves = moves(map, at, state).into_iter();
            moves.map(|(to, state, cost)| (to, state, cost.to_f64())).collect()
        };
        Self::of_boxes(tiles, Box::new(start), Box::new(moves), 1)
    }

    pub(crate) fn of_boxes(
        tiles: TileSet,
        start: Box<dyn Fn(&Map) -> S>,
        moves: MovesFrom<S>,
        unit: usize,
    ) -> Self {
        let is_goal = Box::new(|map: &Map, at, _: &S| at == map.goal());
        Self { tiles, start, moves, is_goal, max_states: None, unit }
    }

    /// Where a walk may end. Unless set, that is on the goal tile.
    #[must_use]
    pub fn goal(self, is_goal: impl Fn(&Map, Position, &S) -> bool + 'static) -> Self {
        Self { is_goal: Box::new(is_goal), ..self }
    }

    /// How many states the search may meet on one map: unless set, 20,000 or one for each cell. A map
    /// with more goes unchecked.
    #[must_use]
    pub fn max_states(self, max_states: usize) -> Self {
        Self { max_states: Some(max_states), ..self }
    }

    /// The tiles of its maps.
    pub fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// The least cost and one path that has it, or `None` if there is no way.
    ///
    /// # Errors
    /// If the search meets too many states.
    ///
    /// # Panics
    /// If a move leaves the map, or its cost is negative or not finite.
    pub fn best(&self, map: &Map) -> Result<Option<(f64, Vec<Position>)>, TooManyStates> {
        game::cheapest(&OnMap { game: self, map }, map.start(), self.cap(map))
    }

    fn cap(&self, map: &Map) -> usize {
        self.max_states.unwrap_or(USUAL_MAX_STATES.max(map.height() * map.width()))
    }
}

/// A [`Game`] with any type of state.
pub(crate) trait AnyGame {
    fn unit(&self) -> usize;
    fn best(&self, map: &Map) -> Result<Best, TooManyStates>;
    fn costs_from_each(
        &self,
        map: &Map,
        starts: &[Position],
    ) -> Result<Vec<Option<f64>>, TooManyStates>;
    fn replay(&self, map: &Map, from: Position, path: &[(i64, i64)]) -> Result<f64, BadRoute>;
    fn is_stuck(&self, map: &Map) -> bool;
}

impl<S: Clone + Ord + 'static> AnyGame for Game<S> {
    fn unit(&self) -> usize {
        self.unit
    }

    fn best(&self, map: &Map) -> Result<Best, TooManyStates> {
        self.best(map)
    }

    fn costs_from_each(
        &self,
        map: &Map,
        starts: &[Position],
    ) -> Result<Vec<Option<f64>>, TooManyStates> {
        game::cheapest_from_each(&OnMap { game: self, map }, starts, self.cap(map))
    }

    fn replay(&self, map: &Map, from: Position, path: &[(i64, i64)]) -> Result<f64, BadRoute> {
        game::replay(&OnMap { game: self, map }, from, path)
    }

    fn is_stuck(&self, map: &Map) -> bool {
        (self.moves)(map, map.start(), &(self.start)(map)).is_empty()
    }
}

struct OnMap<'a, S> {
    game: &'a Game<S>,
    map: &'a Map,
}

impl<S: Clone + Ord> game::StateSpace for OnMap<'_, S> {
    type State = S;

    fn size(&self) -> (usize, usize) {
        (self.map.height(), self.map.width())
    }

    fn first_state(&self) -> S {
        (self.game.start)(self.map)
    }

    fn moves(&self, at: Position, state: &S) -> Vec<(Position, S, f64)> {
        let (height, width) = self.size();
        let moves = (self.game.moves)(self.map, at, state);
        for &(to, _, cost) in &moves {
            assert!(to.0 < height && to.1 < width, "the move from {at:?} to {to:?} leaves the map");
            assert!(cost >= 0.0 && cost.is_finite(), "the move from {at:?} to {to:?} costs {cost}");
        }
        moves
    }

    fn is_goal(&self, at: Position, state: &S) -> bool {
        (self.game.is_goal)(self.map, at, state)
    }
}
