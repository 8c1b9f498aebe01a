//! The legs worth walking from a state: one to each key that is still missing, less those that a
//! pruning rule excludes.
//!
//! Some letters are required for a leg: every way from its start to its end passes that door or that
//! key. While one of them is not held, the leg is impossible, or no better than two legs that stop
//! at the key. It is always left out, as the bounds and side trips count on such keys being picked up.
//!
//! **Known legs.** A leg whose tabled way has no locked door has the tabled length, as locking other doors
//! makes nothing shorter. Only the remaining legs are searched for.
//!
//! **Lone robot.** Say that no key which the others could fetch would shorten any of a robot's legs.
//! Then either it never moves again, or it may as well walk its next leg now, which only gives them a
//! key sooner. So the other orders of turns need no trying: its legs are listed, and, unless some key
//! is left that only it can reach, its *retiring*. With no doors, the robots so walk one after another.
//!
//! ```text
//! a.@#@.b    Each fetches its key. Of "a, then b" and "b, then a", only the first is tried.
//! aB@#@.b    The left robot could use help, so the right one goes first.
//! a.@.@.b    The left robot goes to a, goes to b, or leaves both to the right one.
//! ```

use super::graph::{FAR, KeyGraph};
use super::table::{DistanceTable, lengths_holding};
use super::{side_trips::SideTrips, state::State};
use crate::context::{Context, Lease, Stop};
use crate::metered::List;
use crate::search::shortest::MOST_ROBOTS;
use crate::tuning::Switch;

pub struct Successor {
    pub robot: usize,
    /// A stop, or [`State::RETIRED`].
    pub to: usize,
    pub length: u32,
}

pub struct Successors<'a> {
    pub graph: &'a KeyGraph<'a>,
    pub table: &'a DistanceTable<'a>,
    /// The keys that count as held from the start.
    pub implied: u32,
    pub trusts_table: bool,
    pub moves_lone_robot_first: bool,
    pub side_trips: Option<SideTrips<'a>>,
    /// For each robot, the stops that it could reach with every door open, with their keys.
    targets: Vec<Vec<(usize, u32)>>,
    /// For each robot, the letters of those.
    letters: [u32; MOST_ROBOTS],
    _lease: Lease<'a>,
}

impl<'a> Successors<'a> {
    /// With no pruning yet.
    pub fn of(
        graph: &'a KeyGraph<'a>,
        table: &'a DistanceTable<'a>,
        context: &'a Context<'a>,
    ) -> Result<Self, Stop> {
        let _lease = context.lease(2 * graph.robots * graph.stops * size_of::<(usize, u32)>())?;
        let robots = 0..graph.robots;
        let targets_of = |robot| {
            let stops = (robots.end..graph.stops).filter(|&to| table.lengths(robot)[to] < FAR);
            stops.map(|to| (to, graph.nodes[to].gives)).collect()
        };
        let targets: Vec<Vec<_>> = robots.clone().map(targets_of).collect();
        let mut letters = [0; MOST_ROBOTS];
        for (letters, targets) in letters.iter_mut().zip(&targets) {
            *letters = targets.iter().fold(0, |all, (_, key)| all | key);
        }
        let trusts_table = false;
        let moves_lone_robot_first = false;
        Ok(Self {
            graph,
            table,
            implied: 0,
            trusts_table,
            moves_lone_robot_first,
            side_trips: None,
            targets,
            letters,
            _lease,
        })
    }

    pub fn start(&self) -> State {
        State::start(self.graph.robots).toggled(self.implied)
    }

    #[inline]
    pub fn after(&self, state: State, leg: &Successor) -> State {
        state.with_robot(leg.robot, leg.to).toggled(self.graph.gives(leg.to))
    }

    #[inline]
    pub fn is_goal(&self, state: State) -> bool {
        self.graph.goal & !state.held() == 0
    }

    /// What one call of [`list`](Self::list) takes, in visits, besides its searches.
    pub fn work(&self) -> usize {
        self.targets.iter().map(Vec::len).sum::<usize>() / 4
    }

    pub fn list(
        &self,
        state: State,
        legs: &mut List<'_, Successor>,
        context: &Context<'_>,
    ) -> Result<(), Stop> {
        let missing = !state.held();
        for (robot, from) in state.robots() {
            let first_leg = legs.len();
            let lengths = self.table.lengths(from);
            let doors = self.table.doors(from);
            let required = self.table.required(from);
            let others = state.robots().filter(|&(other, _)| other != robot);
            let own_missing = others.fold(missing, |own, (other, _)| own & !self.letters[other]);
            let mut could_use_help = false;
            let mut searched = None;
            for &(to, key) in &self.targets[robot] {
                if key & missing == 0 {
                    continue;
                }
                if required[to] & missing != 0 {
                    could_use_help |= doors[to] & missing != 0 && required[to] & own_missing == 0;
                } else if self.trusts_table && doors[to] & missing == 0 {
                    legs.push(Successor { robot, to, length: lengths[to] })?;
                } else {
                    could_use_help |= doors[to] & missing != 0;
                    if searched.is_none() {
                        searched = Some(lengths_holding(self.graph, from, state.held(), context)?);
                    }
                    let length = searched.as_ref().map_or(FAR, |lengths| lengths[to]);
                    if length < FAR {
                        legs.push(Successor { robot, to, length })?;
                    }
                }
            }
            if let Some(side_trips) = &self.side_trips {
                let in_reach =
                    legs.iter().fold(0, |keys, leg| keys | self.graph.nodes[leg.to].gives);
                let count = legs.len();
                legs.retain(|leg| !side_trips.forbids(from, leg.to, in_reach));
                if legs.len() < count {
                    context.note(Switch::SideTrips);
                }
            }
            let is_lone = !could_use_help && legs.len() > first_leg;
            if is_lone && self.moves_lone_robot_first && self.graph.robots > 1 {
                context.note(Switch::LoneRobot);
                legs.drain(..first_leg);
                if own_missing & self.graph.goal == 0 {
                    legs.push(Successor { robot, to: State::RETIRED, length: 0 })?;
                }
                break;
            }
        }
        Ok(())
    }
}
