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
//! **Lone robot.** Say that a robot still has to fetch a key that no other can reach, and that each
//! of its legs is either known or barred by a letter that only it can fetch. Then it has to move
//! again, and nothing that the others do changes its next leg. Walking that leg first only gives
//! them a key sooner, so the other orders of turns need no trying.
//!
//! ```text
//! a.@#@.b    Each fetches its key. Of "a, then b" and "b, then a", only the first is tried.
//! aB@#@.b    The left robot could use help, so the right one goes first.
//! ```

use super::graph::{FAR, KeyGraph};
use super::table::{DistanceTable, lengths_holding};
use super::{side_trips::SideTrips, state::State};
use crate::context::{Context, Lease, Stop};
use crate::metered::List;
use crate::tuning::Switch;

pub struct Successor {
    pub robot: usize,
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
    /// For each robot, the letters that no other could ever pick up.
    own_letters: Vec<u32>,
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
        let letters = |robot: usize| targets[robot].iter().fold(0, |all, (_, key)| all | key);
        let own = |robot| {
            let others = robots.clone().filter(|&other| other != robot);
            others.fold(letters(robot), |own, other| own & !letters(other))
        };
        let own_letters = robots.clone().map(own).collect();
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
            own_letters,
            _lease,
        })
    }

    pub fn start(&self) -> State {
        State::start(self.graph.robots).toggled(self.implied)
    }

    #[inline]
    pub fn after(&self, state: State, leg: &Successor) -> State {
        state.with_robot(leg.robot, leg.to).toggled(self.graph.nodes[leg.to].gives)
    }

    pub fn list(
        &self,
        state: State,
        legs: &mut List<'_, Successor>,
        context: &Context<'_>,
    ) -> Result<(), Stop> {
        let missing = !state.held();
        for (robot, targets) in self.targets.iter().enumerate() {
            let from = state.stop(robot);
            let first_leg = legs.len();
            let lengths = self.table.lengths(from);
            let doors = self.table.doors(from);
            let required = self.table.required(from);
            let own_missing = self.own_letters[robot] & missing;
            let mut could_use_help = false;
            let mut searched = None;
            for &(to, key) in targets {
                if key & missing == 0 {
                    continue;
                }
                if required[to] & missing != 0 {
                    could_use_help |= required[to] & own_missing == 0;
                } else if self.trusts_table && doors[to] & missing == 0 {
                    legs.push(Successor { robot, to, length: lengths[to] })?;
                } else {
                    could_use_help = true;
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
            let is_lone = own_missing & self.graph.goal != 0 && !could_use_help;
            if is_lone && self.moves_lone_robot_first && self.graph.robots > 1 {
                context.note(Switch::LoneRobot);
                legs.drain(..first_leg);
                break;
            }
        }
        Ok(())
    }
}
