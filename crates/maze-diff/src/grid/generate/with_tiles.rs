//! The kinds of maze for a user's tiles, which `Sketch::furnish` then strews over each.

use super::Family;
use super::families::{WITH_LETTERS, family};
use super::sketch::{PRIZE, Sketch};
use super::terrain::{self, WALL};

pub const FIELD: Family =
    family("field", 6, field, "few walls between far ends, so that many ways nearly tie");

pub fn families(has_keys: bool) -> Vec<Family> {
    let mut families = vec![
        family("scattered", 10, scattered, "random walls, with the start and the goal anywhere"),
        family("fences", 8, fences, "straight walls in the open, to be walked round"),
        FIELD,
    ];
    let plain = [("noise", 8), ("loops", 6), ("uniform", 2), ("detours", 2), ("corridor", 1)];
    let locked = [("detours", 6), ("copies", 6), ("crowded", 6), ("chain", 3), ("open", 2)];
    for (name, weight) in plain.into_iter().chain(locked.into_iter().filter(|_| has_keys)) {
        let known = WITH_LETTERS.iter().find(|family| family.name == name).expect("a family");
        families.push(Family { weight, ..*known });
    }
    families
}

fn scattered(sketch: &mut Sketch<'_>) {
    let walls = 0.45 * sketch.rng.f64();
    terrain::noise(&mut sketch.map, sketch.rng, walls);
    sketch.start_anywhere();
    sketch.scatter(PRIZE);
    sketch.strew(0.04, 0.08);
}

fn field(sketch: &mut Sketch<'_>) {
    let walls = 0.25 * sketch.rng.f64();
    terrain::noise(&mut sketch.map, sketch.rng, walls);
    let (one, _) = sketch.any_place();
    let (other, _) = sketch.any_place();
    let right = sketch.map.width() - 1;
    sketch.map[(other, right)] = PRIZE;
    sketch.start_at([(one, 0)]);
}

fn fences(sketch: &mut Sketch<'_>) {
    for _ in 0..sketch.rng.usize(1..=2 + sketch.map.area() / 16) {
        let (row, column) = sketch.any_place();
        let (bottom, right) = sketch.any_place();
        let end = if sketch.rng.bool() { (bottom, column) } else { (row, right) };
        sketch.fill((row, column), end, WALL);
    }
    let start = sketch.start_anywhere();
    sketch.lock(start, 0.5);
}
