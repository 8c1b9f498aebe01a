//! The walk of a robot with no other in its part of the maze, as if that part were a tree.
//!
//! In a tree, the shortest round trip past some stops takes them in depth-first order, and a walk
//! that needn't return saves the way back from its last stop. Gromov's construction gives, for any
//! distances, a tree in which none is longer: seen from the start, two stops share a trunk of
//! length (start to one + start to other - one to other) / 2, and stops are joined greedily by
//! their longest trunks. If the maze is a tree, that is the maze itself.
//!
//! ```text
//! a.+.b    Keys a and b are 4 from the start and from each other, so they share a trunk of 2, up
//! ##.##    to the +. The round trip is 12, and ending at either saves 4: the bound is 8.
//! ##@##
//! ```
//!
//! Only letters with one key count, as a walk may choose among copies.

use super::{DistanceTable, EXIT, FAR, List, State, Stop, Targets};

pub struct TreeBound<'a> {
    table: &'a DistanceTable<'a>,
    robot: usize,
    /// The robot's stops in depth-first order, each with its letter if that is required and lies
    /// nowhere else.
    order: List<'a, (usize, u32)>,
    /// Distances in the tree, with a row and a column for each stop of the graph.
    lengths: List<'a, u32>,
    stops: usize,
    /// The letters that the walk may end on.
    endings: u32,
}

impl<'a> TreeBound<'a> {
    /// The tree of `robot`'s part of the maze, unless another robot shares it.
    pub fn of(targets: &Targets<'a>, robot: usize) -> Result<Option<Self>, Stop> {
        let Targets { graph, table, required, context } = *targets;
        let stops = graph.stops;
        let depths = table.lengths(robot);
        // Each stop that is not in the tree yet, with twice its longest trunk with one that is.
        let mut loose = List::with_capacity(stops, context)?;
        loose.extend(
            (0..stops).filter(|&stop| stop != robot && depths[stop] < FAR).map(|stop| (stop, 0)),
        )?;
        if loose.iter().any(|&(stop, _)| stop < graph.robots) {
            return Ok(None);
        }
        let due = required & graph.single_letters();
        context.spend(loose.len() * loose.len() / 2)?;
        let mut lengths = List::zeroed(stops * stops, context)?;
        let mut order = List::with_capacity(1 + loose.len(), context)?;
        // Twice the trunk that each stop in the tree shares with the newest.
        let mut trunks = List::with_capacity(1 + loose.len(), context)?;
        order.push((robot, 0))?;
        trunks.push(0)?;
        while let Some(longest) = (0..loose.len()).max_by_key(|&position| loose[position].1) {
            let (stop, trunk) = loose.swap_remove(longest);
            for (&(other, _), shared) in order.iter().zip(trunks.iter_mut()) {
                *shared = trunk.min(*shared);
                let length = depths[stop] + depths[other] - *shared;
                lengths[stop * stops + other] = length;
                lengths[other * stops + stop] = length;
            }
            order.push((stop, graph.nodes[stop].gives & due))?;
            trunks.push(2 * depths[stop])?;
            for (other, best) in loose.iter_mut() {
                *best = (*best).max(depths[stop] + depths[*other] - table.lengths(stop)[*other]);
            }
        }
        let endings = if due & EXIT != 0 { EXIT } else { !0 };
        Ok(Some(Self { table, robot, order, lengths, stops, endings }))
    }

    pub fn work(&self) -> usize {
        self.order.len() / 4
    }

    /// Whether the tree's distances, all together, fall short of the maze's by at most one `part`.
    pub fn fits_within(&self, part: u64) -> bool {
        let mut in_tree = 0;
        let mut in_maze = 0;
        for &(from, _) in self.order.iter() {
            for &(to, _) in self.order.iter() {
                in_tree += u64::from(self.lengths[from * self.stops + to]);
                in_maze += u64::from(self.table.lengths(from)[to]);
            }
        }
        in_tree >= in_maze - in_maze / part
    }

    #[inline]
    pub fn from(&self, state: State) -> u64 {
        let here = state.stop(self.robot);
        if here == State::RETIRED {
            return 0;
        }
        let missing = !state.held();
        let from_here = &self.lengths[here * self.stops..][..self.stops];
        let is_due = |&&(stop, letter): &&(usize, u32)| letter & missing != 0 || stop == here;
        let mut previous = self.order.iter().rfind(is_due).map_or(here, |&(stop, _)| stop);
        let mut round_trip = 0;
        let mut way_back = 0;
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
