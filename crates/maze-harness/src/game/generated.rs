//! Maps of a user's own tiles, for their own properties.

use crate::maps::{MapSource, Maps};
use maze_diff::grid::Case;
use maze_games::spec::GameSpec;
use maze_games::{Map, TileSet};
use std::{fmt, marker::PhantomData, ops::Deref, rc::Rc};

/// A type that stands for a [`TileSet`], so that a [`GeneratedMap`] can name it.
pub trait Tiled: 'static {
    /// The same set each time.
    fn tiles() -> TileSet;
}

/// A [`Map`] of the tiles of `T` with sides of at most `SIDE`, for `quickcheck`, which shrinks it, and
/// for `arbitrary`.
///
/// ```
/// use maze_harness::{GeneratedMap, TileSet, Tiled};
///
/// struct Portals;
///
/// impl Tiled for Portals {
///     fn tiles() -> TileSet {
///         TileSet::new().pair('O')
///     }
/// }
///
/// fn no_portal_is_alone(map: GeneratedMap<Portals, 8>) -> bool {
///     map.find('O').count() != 1
/// }
///
/// quickcheck::quickcheck(no_portal_is_alone as fn(_) -> _);
/// ```
pub struct GeneratedMap<T, const SIDE: usize = 20> {
    map: Map,
    case: Case,
    tiles: PhantomData<fn() -> T>,
}

impl<T: Tiled, const SIDE: usize> GeneratedMap<T, SIDE> {
    fn spec() -> Rc<GameSpec> {
        Rc::new(GameSpec::of_tiles(T::tiles()))
    }

    fn maps(source: &Rc<GameSpec>) -> Maps<'_> {
        Maps { source, limits: source.limits().with_max_side(SIDE) }
    }

    fn of(case: Case) -> Self {
        Self { map: Self::spec().map(&case), case, tiles: PhantomData }
    }
}

#[cfg(feature = "quickcheck")]
impl<T: Tiled, const SIDE: usize> quickcheck::Arbitrary for GeneratedMap<T, SIDE> {
    fn arbitrary(source: &mut quickcheck::Gen) -> Self {
        Self::of(Self::maps(&Self::spec()).any_for_quickcheck(source))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(
            crate::properties::smaller(Self::spec().spec().legend(), self.case.clone())
                .map(Self::of),
        )
    }
}

#[cfg(feature = "arbitrary")]
impl<T: Tiled, const SIDE: usize> arbitrary::Arbitrary<'_> for GeneratedMap<T, SIDE> {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'_>) -> arbitrary::Result<Self> {
        Self::maps(&Self::spec()).any_of_bytes(bytes).map(Self::of)
    }
}

impl<T, const SIDE: usize> Deref for GeneratedMap<T, SIDE> {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.map
    }
}

impl<T, const SIDE: usize> Clone for GeneratedMap<T, SIDE> {
    fn clone(&self) -> Self {
        Self { map: self.map.clone(), case: self.case.clone(), tiles: PhantomData }
    }
}

/// The rows, from a new line.
impl<T, const SIDE: usize> fmt::Debug for GeneratedMap<T, SIDE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.map.fmt(f)
    }
}
