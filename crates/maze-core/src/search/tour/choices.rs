//! The legs worth walking from a state.

use super::legs::{Legs, lengths_holding};
use super::{FAR, Network, astar::State, side_trips::SideTrips};
use crate::{Options, tuning::Trick};

pub struct Hop {
    pub robot: usize,
    pub to: usize,
    pub length: u32,
}

pub struct Choices<'a> {
    network: &'a Network,
    legs: &'a Legs,
    trusts_table: bool,
    side_trips: Option<SideTrips>,
    /// For each robot, the stops that it could reach with every door open, with their keys.
    targets: Vec<Vec<(usize, u32)>>,
    /// For each robot, the letters that no other could ever pick up.
    own_letters: Vec<u32>,
}

impl<'a> Choices<'a> {
    pub fn of(network: &'a Network, legs: &'a Legs, required: u32, options: &Options) -> Self {
        let robots = 0..network.robots;
        let targets_of = |robot| {
            let stops = (robots.end..network.stops).filter(|&to| legs.lengths(robot)[to] < FAR);
            stops.map(|to| (to, network.nodes[to].gives)).collect()
        };
        let targets: Vec<Vec<_>> = robots.clone().map(targets_of).collect();
        let letters = |robot: usize| targets[robot].iter().fold(0, |all, (_, key)| all | key);
        let own = |robot| {
            let others = robots.clone().filter(|&other| other != robot);
            others.fold(letters(robot), |own, other| own & !letters(other))
        };
        let goes_first = options.uses(Trick::LoneRobotFirst, true);
        let own_letters =
            robots.clone().map(|robot| if goes_first { own(robot) } else { 0 }).collect();
        Self {
            network,
            legs,
            trusts_table: options.uses(Trick::KnownLegs, true),
            targets,
            own_letters,
            side_trips: SideTrips::of(network, legs, required, options),
        }
    }

    pub fn list(&self, state: State, hops: &mut Vec<Hop>) {
        let missing = !state.held();
        for (robot, targets) in self.targets.iter().enumerate() {
            let (from, first_hop) = (state.stop(robot), hops.len());
            let (lengths, doors, musts) =
                (self.legs.lengths(from), self.legs.doors(from), self.legs.musts(from));
            let own_missing = self.own_letters[robot] & missing;
            let mut could_use_help = false;
            let mut searched = None;
            for &(to, key) in targets {
                if key & missing == 0 {
                    continue;
                }
                if self.trusts_table && musts[to] & missing != 0 {
                    could_use_help |= musts[to] & own_missing == 0;
                } else if self.trusts_table && doors[to] & missing == 0 {
                    hops.push(Hop { robot, to, length: lengths[to] });
                } else {
                    could_use_help = true;
                    let search = || lengths_holding(self.network, from, state.held());
                    let length = searched.get_or_insert_with(search)[to];
                    hops.extend((length < FAR).then_some(Hop { robot, to, length }));
                }
            }
            if let Some(side_trips) = &self.side_trips {
                // The rule goes by the table's lengths, which hold only once a leg's letters are held.
                let exact = hops.iter().filter(|hop| musts[hop.to] & missing == 0);
                let in_reach = exact.fold(0, |keys, hop| keys | self.network.nodes[hop.to].gives);
                hops.retain(|hop| !side_trips.forbids(from, hop.to, in_reach));
            }
            // This robot has to move again, and no key from another could change its next leg.
            // Walking that leg now loses nothing, which spares trying every order of turns.
            if own_missing & self.network.goal != 0 && !could_use_help {
                hops.drain(..first_hop);
                return;
            }
        }
    }
}
