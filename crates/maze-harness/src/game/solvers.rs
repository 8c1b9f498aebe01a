//! The kinds of solver that a [`Harness`] takes for a user's own puzzle.

use crate::harness::Harness;
use crate::stateless::{Asked, MapQuestion};
use maze_diff::{Evidence, Outcome};
use maze_games::path::Path;
use maze_games::reply::Reply;
use maze_games::spec::GameSpec;
use maze_games::{Cost, Game, Map, TileSet};
use std::{fmt::Debug, rc::Rc};

/// For your own puzzle. A `game` is a [`Game`], or ready-made [`Moves`](crate::Moves).
impl<'a> Harness<'a> {
    /// For a solver that gives the least cost, or `None` where there is no way.
    pub fn cost<S: Clone + Ord + 'static, C: Cost>(
        game: impl Into<Game<S>>,
        solve: impl Fn(&Map) -> Option<C> + 'a,
    ) -> Self {
        Self::of_game(game.into(), move |question, _, map, _| {
            Outcome::Answer(question.settings.standard.cost(solve(map).map(Cost::to_f64)))
        })
    }

    /// For a solver that gives a cheapest path: the start, and the row and column after each move, in
    /// any type of integer.
    pub fn path<S: Clone + Ord + 'static, I: TryInto<i64>>(
        game: impl Into<Game<S>>,
        solve: impl Fn(&Map) -> Option<Vec<(I, I)>> + 'a,
    ) -> Self {
        Self::of_game(game.into(), move |question, spec, map, path| {
            let legs = solve(map).map(|leg| vec![leg]);
            let cost = path.follow(legs, |legs| spec.replay(map, map.start(), &legs[0]));
            cost.map(|cost| question.settings.standard.path_cost(cost))
        })
    }

    /// For a solver that must give just what your own slow `reference` does, whatever that is.
    pub fn against<A: PartialEq + Debug>(
        tiles: TileSet,
        reference: impl Fn(&Map) -> A + 'a,
        solve: impl Fn(&Map) -> A + 'a,
    ) -> Self {
        let spec = Rc::new(GameSpec::of_tiles(tiles));
        Self::stateless(Rc::clone(&spec), move |question| {
            let map = spec.map(question.case);
            let own = |value: &A, is_right| Reply::Own { debug: format!("{value:?}"), is_right };
            let mut right = None;
            let expected =
                question.guard(|| Outcome::Answer(own(right.insert(reference(&map)), true)));
            let got = question.guard(|| {
                let value = solve(&map);
                Outcome::Answer(own(&value, right.is_some_and(|right| value == right)))
            });
            Some(Asked::new(expected, Evidence::Reference, got))
        })
    }

    /// `solve` notes its path, if it gives one.
    fn of_game<S: Clone + Ord + 'static>(
        game: Game<S>,
        solve: impl Fn(&MapQuestion<'_>, &GameSpec, &Map, &mut Path) -> Outcome<Reply> + 'a,
    ) -> Self {
        let spec = Rc::new(GameSpec::of_game(game));
        Self::stateless(Rc::clone(&spec), move |question| {
            let map = spec.map(question.case);
            let mut is_stuck = false;
            let best = question.guard(|| {
                is_stuck = spec.is_stuck(&map);
                spec.best_of_case(question.case, &map)
            });
            let (expected, mut path) = Path::beside(best, question.settings.standard);
            // The solver is asked even where nothing is expected, as a panic needs no right answer.
            let got = question.guard(|| solve(question, &spec, &map, &mut path));
            let asked = Asked::new(expected, Evidence::Reference, got);
            Some(Asked { path: Some(path), is_stuck, ..asked })
        })
    }
}
