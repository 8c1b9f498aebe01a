//! Union-find, with the parents laid open so that a scan can append many at once.

use crate::metered::List;

/// The first node. It is the root of its tree for good.
pub const OUTSIDE: u32 = 0;

pub struct UnionFind<'a> {
    /// No parent comes after its child, and a root is its own parent.
    pub parents: List<'a, u32>,
}

impl<'a> UnionFind<'a> {
    /// Climbs three steps at a time, as the first three nearly always do and cost less than a
    /// mispredicted branch.
    #[inline]
    fn root(&mut self, mut node: u32) -> u32 {
        loop {
            let parent = |node: u32| self.parents[node as usize];
            let second = parent(parent(node));
            let third = parent(second);
            if third == second {
                return third;
            }
            self.parents[node as usize] = third;
            node = third;
        }
    }

    /// Merges two trees. Returns the root that stays, and the other.
    #[inline(always)]
    pub fn join(&mut self, one: u32, other: u32) -> (u32, u32) {
        let one = self.root(one);
        let other = self.root(other);
        let kept = one.min(other);
        let gone = one.max(other);
        self.parents[gone as usize] = kept;
        (kept, gone)
    }

    /// Numbers the trees in order. Returns each node's number, and how many there are.
    pub fn into_numbers(self) -> (List<'a, u32>, usize) {
        let mut numbers = self.parents;
        let mut count = 0;
        for node in 0..numbers.len() {
            let parent = std::mem::replace(&mut numbers[node], count) as usize;
            numbers[node] = numbers[parent];
            count += u32::from(parent == node);
        }
        (numbers, count as usize)
    }
}
