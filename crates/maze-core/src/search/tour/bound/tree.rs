//! The walk of a robot with no other in its part of the maze, as if that part were a tree.
//!
//! In a tree, the shortest round trip past some stops takes them in depth-first order, and a walk
//! that needn't return saves the way back from its last stop. Gromov's construction gives, for any
//! distances, a tree in which none is longer: seen from the start, two stops share a trunk of
//! length (start to one + start to other - one to other) / 2, and stops are joined greedily by
//! their longest trunks. If the maze is a tree, that is the maze itself.

use super::{EXIT, Errands, FAR, Legs, State};

pub struct Tree<'a> {
    legs: &'a Legs,
    robot: usize,
    /// The robot's stops in depth-first order, each with its letter if that is required and lies
    /// nowhere else.
    order: Vec<(usize, u32)>,
    /// Distances in the tree, with a row and a column for each stop of the network.
    lengths: Vec<u32>,
    stops: usize,
    /// The letters that the walk may end on.
    endings: u32,
}

impl<'a> Tree<'a> {
    /// The tree of `robot`'s part of the maze, unless another robot shares it.
    pub(super) fn of(errands: &Errands<'a>, robot: usize) -> Option<Self> {
        let Errands { network, legs, required } = *errands;
        let (stops, depths) = (network.stops, legs.lengths(robot));
        // Each stop that is not in the tree yet, with twice its longest trunk with one that is.
        let mut loose: Vec<_> = (0..stops)
            .filter(|&stop| stop != robot && depths[stop] < FAR)
            .map(|stop| (stop, 0))
            .collect();
        if loose.iter().any(|&(stop, _)| stop < network.robots) {
            return None;
        }
        let due = required & network.single_letters();
        let mut lengths = vec![0; stops * stops];
        let mut order = vec![(robot, 0)];
        // Twice the trunk that each stop in the tree shares with the newest.
        let mut trunks = vec![0];
        while let Some(longest) = (0..loose.len()).max_by_key(|&position| loose[position].1) {
            let (stop, trunk) = loose.swap_remove(longest);
            for (&(other, _), shared) in order.iter().zip(&mut trunks) {
                *shared = trunk.min(*shared);
                let length = depths[stop] + depths[other] - *shared;
                (lengths[stop * stops + other], lengths[other * stops + stop]) = (length, length);
            }
            order.push((stop, network.nodes[stop].gives & due));
            trunks.push(2 * depths[stop]);
            for (other, best) in &mut loose {
                *best = (*best).max(depths[stop] + depths[*other] - legs.lengths(stop)[*other]);
            }
        }
        let endings = if due & EXIT != 0 { EXIT } else { !0 };
        Some(Self { legs, robot, order, lengths, stops, endings })
    }

    /// Whether the tree's distances, all together, are within a thirty-second of the maze's.
    pub fn fits_closely(&self) -> bool {
        let (mut in_tree, mut in_maze) = (0, 0);
        for &(from, _) in &self.order {
            for &(to, _) in &self.order {
                in_tree += u64::from(self.lengths[from * self.stops + to]);
                in_maze += u64::from(self.legs.lengths(from)[to]);
            }
        }
        in_tree >= in_maze - in_maze / 32
    }

    #[inline]
    pub fn from(&self, state: State) -> u64 {
        let (here, missing) = (state.stop(self.robot), !state.held());
        let from_here = &self.lengths[here * self.stops..][..self.stops];
        let is_due = |&&(stop, letter): &&(usize, u32)| letter & missing != 0 || stop == here;
        let mut previous = self.order.iter().rfind(is_due).map_or(here, |&(stop, _)| stop);
        let (mut round_trip, mut way_back) = (0, 0);
        for &(stop, letter) in self.order.iter().filter(is_due) {
            round_trip += u64::from(self.lengths[previous * self.stops + stop]);
            previous = stop;
            if letter & self.endings != 0 {
                way_back = from_here[stop].max(way_back);
            }
        }
        round_trip - u64::from(way_back)
    }
}
