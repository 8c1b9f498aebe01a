//! A user's rules, put to the oracle.

use super::{Cost, Map, TileSet};
use maze_diff::grid::Position;
use maze_oracle::{BadRoute, TooManyStates, game};

type MovesFrom<S> = Box<dyn Fn(&Map, Position, &S) -> Vec<(Position, S, f64)>>;
type IsGoal<S> = Box<dyn Fn(&Map, Position, &S) -> bool>;

/// Your rules: the tiles, and the moves from each state. From them a naive search gives the right
/// answers, and any path is checked.
///
/// A state is a position and an `S`: whatever else decides the moves, such as the keys that are held.
/// With nothing else it is `()`. For the usual grids, [`Moves`](crate::Moves) are ready made.
///
/// ```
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
    max_states: usize,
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
        Self {
            tiles,
            start: Box::new(start),
            moves: Box::new(moves),
            is_goal: Box::new(|map, at, _| at == map.goal()),
            max_states: 20_000,
        }
    }

    /// Where a walk may end. Unless set, that is on the goal tile.
    #[must_use]
    pub fn goal(self, is_goal: impl Fn(&Map, Position, &S) -> bool + 'static) -> Self {
        Self { is_goal: Box::new(is_goal), ..self }
    }

    /// How many states the search may meet on one map: 20,000 unless set. A map with more goes unchecked.
    #[must_use]
    pub fn max_states(self, max_states: usize) -> Self {
        Self { max_states, ..self }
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
        let position = |(row, column): (i64, i64)| (row as usize, column as usize);
        let best = game::cheapest(&OnMap { game: self, map }, self.max_states)?;
        Ok(best.map(|(cost, places)| (cost, places.into_iter().map(position).collect())))
    }

    pub(crate) fn is_stuck(&self, map: &Map) -> bool {
        (self.moves)(map, map.start(), &(self.start)(map)).is_empty()
    }

    pub(crate) fn replay(&self, map: &Map, path: &[(i64, i64)]) -> Result<f64, BadRoute> {
        game::replay(&OnMap { game: self, map }, path)
    }
}

struct OnMap<'a, S> {
    game: &'a Game<S>,
    map: &'a Map,
}

impl<S: Clone + Ord> game::StateSpace for OnMap<'_, S> {
    type State = (Position, S);

    fn start(&self) -> Self::State {
        (self.map.start(), (self.game.start)(self.map))
    }

    fn moves(&self, (at, state): &Self::State) -> Vec<(Self::State, f64)> {
        let checked = |(to, state, cost): (Position, S, f64)| {
            let is_on_the_map = to.0 < self.map.height() && to.1 < self.map.width();
            assert!(is_on_the_map, "the move from {at:?} to {to:?} leaves the map");
            assert!(cost >= 0.0 && cost.is_finite(), "the move from {at:?} to {to:?} costs {cost}");
            ((to, state), cost)
        };
        (self.game.moves)(self.map, *at, state).into_iter().map(checked).collect()
    }

    fn is_goal(&self, (at, state): &Self::State) -> bool {
        (self.game.is_goal)(self.map, *at, state)
    }

    fn place(&self, ((row, column), _): &Self::State) -> (i64, i64) {
        (*row as i64, *column as i64)
    }
}
