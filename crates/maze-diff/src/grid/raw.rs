//! Raw entries: any bytes, as mazes.
//!
//! This is a stored format. The bytes pick one of the families that have a weight, and seed it, so
//! what an entry means rests on each random number that those families draw. A test holds
//! thousands of entries to the mazes that the first release made of them.

use crate::grid::generate::{Family, Shape};
use crate::grid::{Case, Legend, Matrix, Parameters, Spec};
use arbitrary::{Result, Unstructured};
use fastrand::Rng;

pub fn decode(spec: &dyn Spec, bytes: &[u8]) -> Vec<Case> {
    let bytes = &mut Unstructured::new(bytes);
    let cases = bytes.int_in_range(1..=spec.most_mazes()).and_then(|count| {
        (0..count).map(|_| one_maze(spec.legend(), spec.families(), bytes)).collect()
    });
    cases.expect("bytes that run out count as zeros")
}

/// A family's maze, or bare floor, with cells that the fuzzer paints over it.
pub fn one_maze(
    legend: &Legend,
    families: &[Family],
    bytes: &mut Unstructured<'_>,
) -> Result<Case> {
    let families = &families[..families.partition_point(|family| family.weight > 0)];
    let family = families.get(bytes.int_in_range(0..=families.len() * 3 / 2)?);
    let (short, long) = *bytes.choose(&[(4, 6), (8, 10), (8, 10), (20, 20), (5, 140), (40, 70)])?;
    let height = bytes.int_in_range(1..=short)?;
    let width = bytes.int_in_range(1..=long)?;
    let letters = bytes.int_in_range(1..=26)?.min(*bytes.choose(&[2, 4, 8, 26])?);
    // The last two straddle what a byte can count.
    let breaks = *bytes.choose(&[0, 1, 1, 2, 2, 3, 4, 6, 10, 126, 127])?;
    let shape = Shape { height, width, letters, alphabet: letters, breaks };
    let palette = legend.cells(letters);

    let mut case = legend.case(Matrix::filled(height, width, legend.floor), Vec::new(), breaks);
    if let Some(family) = family {
        case =
            family.generate(legend, shape, &mut Rng::with_seed(bytes.arbitrary::<u16>()?.into()));
        for _ in 0..bytes.int_in_range(0..=7)? {
            let place = (bytes.choose_index(height)?, bytes.choose_index(width)?);
            case.map[place] = *bytes.choose(&palette)?;
        }
    } else {
        for place in case.map.places() {
            let byte = usize::from(bytes.arbitrary::<u8>()?);
            case.map[place] = palette[if byte < 128 { byte % 2 } else { byte % palette.len() }];
        }
        if let Parameters::Keys(held) = &mut case.parameters {
            let set: u8 = bytes.arbitrary()?;
            *held = (0..8).filter(|bit| set >> bit & 1 == 1).map(|bit| b'a' + bit).collect();
        }
    }
    legend.make_valid(&mut case.map);
    let mut keys: Vec<u8> = (b'a'..=b'z').collect();
    keys.rotate_right(bytes.choose_index(26)?);
    let mut case = case.renamed(&keys).oriented(bytes.choose_index(legend.orientations())?);
    // A user's tiles have only the first few letters.
    legend.make_valid(&mut case.map);
    Ok(case)
}
