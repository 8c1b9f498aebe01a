//! A mistake, and the way to list some.

use maze_diff::Outcome;
use maze_diff::grid::{Case, Matrix, Position};

pub struct Mistake {
    pub name: &'static str,
    pub sentence: &'static str,
    /// Whether it shares state between routes, which a solution may do for just some letters.
    pub is_per_letter: bool,
    /// The outcome for each maze of one file. Some mistakes show only in some orders.
    pub solve_in: fn(&[Case], Order) -> Vec<Outcome>,
}

/// An order in which to try the four directions: the turns of up, down, left and right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order([u8; 4]);

impl Order {
    pub const USUAL: Self = Self([0, 1, 2, 3]);

    /// All 24, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        let turns = (0..=u8::MAX).map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3));
        turns.filter(|turns| (0..4).all(|turn| turns.contains(&turn))).map(Self)
    }

    pub(super) fn neighbours(
        self,
        map: &Matrix,
        place: Position,
    ) -> impl Iterator<Item = Position> {
        let mut sorted = [None; 4];
        for next in map.neighbours(place) {
            let direction = 2 * usize::from(next.0 == place.0) + usize::from(next > place);
            sorted[usize::from(self.0[direction])] = Some(next);
        }
        sorted.into_iter().flatten()
    }
}

impl Mistake {
    pub fn outcomes(&self, cases: &[Case]) -> Vec<Outcome> {
        (self.solve_in)(cases, Order::USUAL)
    }
}

/// Defines the `Flaw` enum, and lists of mistakes that each hand one flaw to `solve`.
macro_rules! catalogue {
    ($($list:ident { $($flaw:ident $name:literal $sentence:literal $(per_letter: $is:literal)?,)* })*) => {
        #[derive(Clone, Copy, PartialEq)]
        enum Flaw { $($($flaw,)*)* }

        $(pub const $list: &[$crate::Mistake] = &[$($crate::Mistake {
            name: $name,
            sentence: $sentence,
            is_per_letter: false $(|| $is)?,
            solve_in: |cases, order| solve(cases, Some(Flaw::$flaw), order),
        }),*];)*

        /// The plain solver, which the tests hold to be right.
        pub fn flawless(cases: &[Case], order: Order) -> Vec<Outcome> {
            solve(cases, None, order)
        }
    };
}
pub(super) use catalogue;

pub fn bit(letter: u8) -> u32 {
    1 << (letter.to_ascii_lowercase() - b'a')
}
