//! Queues any set of a cell's neighbours with one store, and no branch on which they are.

use crate::Grid;

/// For each set of ways, in the order of `Grid::around`, the steps packed to the front.
pub struct Neighbours([[u32; 4]; 16]);

/// The same as ways, and how many they are.
const PACKED: [([usize; 4], usize); 16] = {
    let mut packed = [([0; 4], 0); 16];
    let mut index = 0;
    while index < 16 * 4 {
        let set = index / 4;
        let way = index % 4;
        if set >> way & 1 == 1 {
            packed[set].0[packed[set].1] = way;
            packed[set].1 += 1;
        }
        index += 1;
    }
    packed
};

impl Neighbours {
    pub fn of(grid: &Grid) -> Self {
        let steps = grid.around(0);
        Self(std::array::from_fn(|set| {
            std::array::from_fn(|slot| steps[PACKED[set].0[slot]] as u32)
        }))
    }

    /// The neighbours of `at` in the low four bits of `ways`, followed by rubbish, and their number.
    #[inline(always)]
    pub fn pick(&self, at: u32, ways: u8) -> ([u32; 4], usize) {
        let set = usize::from(ways % 16);
        (self.0[set].map(|step| step.wrapping_add(at)), PACKED[set].1)
    }
}
