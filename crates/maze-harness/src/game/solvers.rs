//! The kinds of solver that a [`Harness`] takes for a user's own puzzle.

use super::spec::GameSpec;
use super::{Cost, Game, Map, TileSet};
use crate::harness::Harness;
use crate::path::Path;
use crate::reply::Reply;
use crate::stateless::{Asked, MapQuestion};
use maze_diff::{Evidence, Outcome};
use std::{fmt::Debug, rc::Rc};

/// For your own puzzle. A `game` is a [`Game`], or ready-made [`Moves`](crate::Moves).
impl<'a> Harness<'a> {
    /// For a solver that gives the least cost, or `None` where there is no way.
    pub fn cost<S: Clone + Ord + 'static, C: Cost>(
        game: impl Into<Game<S>>,
        solve: impl Fn(&Map) -> Option<C> + 'a,
    ) -> Self {
        Self::of_game(game.into(), move |question, _, map, _| {
            Outcome::Answer(question.settings.cost(solve(map).map(Cost::to_f64)))
        })
    }

    /// For a solver that gives a cheapest path: the start, and the row and column after each move, in
    /// any type of integer.
    pub fn path<S: Clone + Ord + 'static, I: TryInto<i64>>(
        game: impl Into<Game<S>>,
        solve: impl Fn(&Map) -> Option<Vec<(I, I)>> + 'a,
    ) -> Self {
        Self::of_game(game.into(), move |question, game, map, path| {
            let legs = solve(map).map(|leg| vec![leg]);
            let cost = path.follow(legs, |legs| Ok(game.replay(map, &legs[0])?));
            cost.map(|cost| question.settings.path_cost(cost))
        })
    }

    /// For a solver that must give just what your own slow `reference` does, whatever that is.
    pub fn against<A: PartialEq + Debug>(
        tiles: TileSet,
        reference: impl Fn(&Map) -> A + 'a,
        solve: impl Fn(&Map) -> A + 'a,
    ) -> Self {
        Self::stateless(GameSpec::of_tiles(tiles.clone()), move |question| {
            let map = tiles.map(question.case);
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
        solve: impl Fn(&MapQuestion<'_>, &Game<S>, &Map, &mut Path) -> Outcome<Reply> + 'a,
    ) -> Self {
        let game = Rc::new(game);
        Self::stateless(GameSpec::of_game(Rc::clone(&game)), move |question| {
            let map = game.tiles().map(question.case);
            let mut is_stuck = false;
            let expected = question.guard(|| {
                is_stuck = game.is_stuck(&map);
                match game.best(&map) {
                    Ok(best) => Outcome::Answer(question.settings.cost(best.map(|(cost, _)| cost))),
                    Err(_) => Outcome::GaveUp,
                }
            });
            // The solver is asked even where nothing is expected, as a panic needs no right answer.
            let mut path = Path::default();
            let got = question.guard(|| solve(question, &game, &map, &mut path));
            let asked = Asked::new(expected, Evidence::Reference, got);
            Some(Asked { path: Some(path), is_stuck, ..asked })
        })
    }
}
