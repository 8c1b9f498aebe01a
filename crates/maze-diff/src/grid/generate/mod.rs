//! Seeded mazes in which the rules matter.
//!
//! A family draws a `sketch` on some `terrain`, in symbols that suit every puzzle, and the
//! sketch is then finished as one puzzle's maze.
//!
//! Raw corpus entries replay the families that have a weight, so those may not change: see
//! `grid/raw.rs`. A new kind of maze is a new family, with no weight.

pub mod families;
mod sketch;
mod terrain;
pub mod with_tiles;

use crate::grid::{Case, Legend};
use fastrand::Rng;
use sketch::Sketch;

#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    pub strain: Strain,
    /// Its share of the mix. With none it is drawn only by name, or where all families take turns.
    pub weight: usize,
    draw: fn(&mut Sketch<'_>),
}

/// What a family does to a solver's time and memory.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strain {
    Light,
    /// It is the worst case of some method.
    Heavy,
    /// Most slow programs fail on it.
    Heaviest,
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
    /// One of `families`, by their weights.
    pub fn any<'a>(families: &'a [Self], rng: &mut Rng) -> &'a Self {
        let mut lots =
            families.iter().flat_map(|family| std::iter::repeat_n(family, family.weight));
        let drawn = rng.usize(..lots.clone().count());
        lots.nth(drawn).expect("the lot is among them")
    }

    /// A valid maze of just this size, in a random orientation.
    pub fn generate(&self, legend: &Legend, shape: Shape, rng: &mut Rng) -> Case {
        let orientation = rng.usize(..legend.orientations());
        let Shape { height, width, .. } = shape;
        let turned = if orientation % 2 == 1 {
            Shape { height: width, width: height, ..shape }
        } else {
            shape
        };
        let mut sketch = Sketch::new(legend, turned, rng);
        (self.draw)(&mut sketch);
        let case = sketch.finish().oriented(orientation);
        let mut keys: Vec<u8> = (b'a'..=b'z').collect();
        rng.shuffle(&mut keys[..shape.alphabet]);
        let mut case = case.renamed(&keys);
        if legend.has_own_rules {
            legend.make_valid(&mut case.map);
        }
        case
    }
}

/// The shapes that may be drawn. Pairs are the least and the most.
#[derive(Clone, Copy, Debug)]
pub struct Shapes {
    pub sides: (usize, usize),
    pub letters: usize,
    pub breaks: (u64, u64),
}

impl Shapes {
    /// Everything at its most.
    pub fn largest(self) -> Shape {
        let Self { sides: (_, side), letters, breaks: (_, breaks) } = self;
        Shape { height: side, width: side, letters, alphabet: letters, breaks }
    }

    /// Mostly small, as that is where most mistakes show; sometimes thin, sometimes the largest.
    pub fn any(self, rng: &mut Rng) -> Shape {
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

/// The generator for one numbered test of a run, which can so be made again on its own.
pub fn rng_for(seed: u64, test: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(!test).u64(..))
}
