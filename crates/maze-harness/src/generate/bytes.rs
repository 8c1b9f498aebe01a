//! Mazes from raw bytes. All bytes mean something, and stored entries rely on what they mean.

use super::{Family, Shape};
use crate::{Case, Matrix, Mechanics};
use arbitrary::{Result, Unstructured};
use fastrand::Rng;

/// A family's maze, or bare floor, with cells that the fuzzer paints over it.
pub fn from_bytes(
    mechanics: &Mechanics,
    families: &[Family],
    bytes: &mut Unstructured<'_>,
) -> Result<Case> {
    let families = &families[..families.partition_point(|family| family.weight > 0)];
    let family = families.get(bytes.int_in_range(0..=families.len() * 3 / 2)?);
    let (short, long) = *bytes.choose(&[(4, 6), (8, 10), (8, 10), (20, 20), (5, 140), (40, 70)])?;
    let (height, width) = (bytes.int_in_range(1..=short)?, bytes.int_in_range(1..=long)?);
    let letters = bytes.int_in_range(1..=26)?.min(*bytes.choose(&[2, 4, 8, 26])?);
    // The last two straddle what a byte can count.
    let breaks = *bytes.choose(&[0, 1, 1, 2, 2, 3, 4, 6, 10, 126, 127])?;
    let shape = Shape { height, width, letters, alphabet: letters, breaks };
    let palette = mechanics.cells(letters);

    let mut case =
        mechanics.case(Matrix::filled(height, width, mechanics.floor), Vec::new(), breaks);
    if let Some(family) = family {
        case = family.generate(
            mechanics,
            shape,
            &mut Rng::with_seed(bytes.arbitrary::<u16>()?.into()),
        );
        for _ in 0..bytes.int_in_range(0..=7)? {
            let place = (bytes.choose_index(height)?, bytes.choose_index(width)?);
            case.map[place] = *bytes.choose(&palette)?;
        }
    } else {
        for place in case.map.places() {
            let byte = usize::from(bytes.arbitrary::<u8>()?);
            case.map[place] = palette[if byte < 128 { byte % 2 } else { byte % palette.len() }];
        }
        if let crate::Kit::Keys(held) = &mut case.kit {
            let set: u8 = bytes.arbitrary()?;
            *held = (0..8).filter(|bit| set >> bit & 1 == 1).map(|bit| b'a' + bit).collect();
        }
    }
    mechanics.make_valid(&mut case.map);
    let mut keys: Vec<u8> = (b'a'..=b'z').collect();
    keys.rotate_right(bytes.choose_index(26)?);
    Ok(case.renamed(&keys).oriented(bytes.choose_index(mechanics.orientations())?))
}
