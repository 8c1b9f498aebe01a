//! Seeded mazes in which the rules matter.
//!
//! A family draws a `sketch` on some `terrain`, in symbols that suit every puzzle, and the
//! sketch is then finished as one puzzle's maze.

mod bytes;
pub mod families;
mod sketch;
mod terrain;

use crate::{Case, Puzzle};
pub use bytes::from_bytes;
use fastrand::Rng;
use sketch::Sketch;

pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Whether it is a worst case for some method's time or memory.
    pub is_costly: bool,
    /// Its share of the mix.
    weight: usize,
    draw: fn(&mut Sketch<'_>),
}

/// The most that a maze may have. Pairs are the least and the most.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub sides: (usize, usize),
    pub letters: usize,
    pub breaks: (u64, u64),
}

/// What to draw.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub height: usize,
    pub width: usize,
    /// How many letters to use, where there is room, and how many to choose them from.
    pub letters: usize,
    pub alphabet: usize,
    pub breaks: u64,
}

impl Family {
    /// A valid maze of `puzzle`, of just this size, in a random orientation.
    pub fn generate(&self, puzzle: &Puzzle, shape: Shape, rng: &mut Rng) -> Case {
        let orientation = rng.usize(..puzzle.orientations());
        let Shape { height, width, .. } = shape;
        let turned = if orientation % 2 == 1 {
            Shape { height: width, width: height, ..shape }
        } else {
            shape
        };
        let mut sketch = Sketch::new(puzzle, turned, rng);
        (self.draw)(&mut sketch);
        let case = sketch.finish().oriented(orientation);
        let mut keys: Vec<u8> = (b'a'..=b'z').collect();
        rng.shuffle(&mut keys[..shape.alphabet]);
        case.renamed(&keys)
    }
}

impl Scope {
    /// Past the first tile and word seams, with all letters and any breaks from none.
    pub const WIDE: Self = Self { sides: (1, 100), letters: 26, breaks: (0, 10) };

    #[must_use]
    pub fn up_to(self, side: usize) -> Self {
        Self { sides: (self.sides.0, side.min(self.sides.1)), ..self }
    }

    /// Everything at its most.
    pub fn largest(self) -> Shape {
        let (side, letters) = (self.sides.1, self.letters);
        Shape { height: side, width: side, letters, alphabet: letters, breaks: self.breaks.1 }
    }

    /// Mostly small, as that is where most mistakes show; sometimes thin, sometimes the largest.
    pub fn shape(self, rng: &mut Rng) -> Shape {
        let (least, most) = self.sides;
        let kind = rng.usize(..100);
        let mut side = |low: usize, high: usize| rng.usize(low..=high.max(low)).clamp(least, most);
        let (mut height, mut width) = match kind {
            0..10 => (side(1, 4), side(1, 5)),
            10..55 => (side(3, 8), side(4, 10)),
            55..80 => (side(5, 20), side(5, 20)),
            80..95 => (side(1, 5), side(8, most)),
            95..99 => (side(1, most), side(1, most)),
            _ => (most, most),
        };
        if rng.bool() {
            std::mem::swap(&mut height, &mut width);
        }
        let most_letters = [3, 6, 6, 9, 26][rng.usize(..5)].min(self.letters);
        let letters = rng.usize(most_letters / 2..=most_letters);
        let most_breaks = if rng.bool() { self.breaks.1.min(2) } else { self.breaks.1 };
        let breaks = rng.u64(self.breaks.0..=most_breaks);
        // Often the first few letters, so that whole sets of them turn up.
        let alphabet =
            if rng.usize(..3) == 0 { letters.max(6).min(self.letters) } else { self.letters };
        Shape { height, width, letters, alphabet, breaks }
    }
}

/// One of the puzzle's families, by their weights.
pub fn any_family(puzzle: &Puzzle, rng: &mut Rng) -> &'static Family {
    let mut lots =
        puzzle.families.iter().flat_map(|family| std::iter::repeat_n(family, family.weight));
    let drawn = rng.usize(..lots.clone().count());
    lots.nth(drawn).expect("the lot is among them")
}

/// The mazes of one file, each from `family` or from any.
pub fn input(puzzle: &Puzzle, family: Option<&Family>, scope: Scope, rng: &mut Rng) -> Vec<Case> {
    let count = if rng.usize(..4) == 0 { rng.usize(1..=puzzle.most_mazes) } else { 1 };
    let case = |_| {
        let family = family.unwrap_or_else(|| any_family(puzzle, rng));
        family.generate(puzzle, scope.shape(rng), rng)
    };
    (0..count).map(case).collect()
}

/// The generator for one numbered test of a run, which can so be made again on its own.
pub fn rng_for(seed: u64, test: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(!test).u64(..))
}
