//! A walk from key to key, as the searches find it.

use super::{graph::KeyGraph, state::State, walker::Walker};
use crate::Route;
use crate::context::{Context, Stop};
use crate::search::routes::trail::Trail;
use crate::search::shortest::Question;
use crate::solution::Solution;

pub struct Walk {
    /// From the start to the goal, each with the moves that lead to it.
    pub states: Vec<(State, u64)>,
}

impl Walk {
    pub fn from_the_end(states: impl Iterator<Item = (State, u64)>) -> Self {
        let mut states = Vec::from_iter(states);
        states.reverse();
        Self { states }
    }

    pub fn moves(&self) -> u64 {
        self.states.last().map_or(0, |&(_, moves)| moves)
    }

    pub fn solution(
        &self,
        question: &Question<'_>,
        graph: &KeyGraph<'_>,
        context: &Context<'_>,
    ) -> Result<Solution, Stop> {
        let route = context.wants_route.then(|| self.route(question, graph, context));
        Ok(Solution { answer: self.moves(), route: route.transpose()? })
    }

    fn route(
        &self,
        question: &Question<'_>,
        graph: &KeyGraph<'_>,
        context: &Context<'_>,
    ) -> Result<Route, Stop> {
        let doors = graph.nodes.iter().map(|node| node.at);
        let mut walker = Walker::new(question.grid, doors, context)?;
        let moves = if graph.robots == 1 { self.moves() } else { 0 };
        let mut trail = Trail::new(question.grid, question.starts()[0], moves, context)?;
        for &[(before, _), (after, _)] in self.states.array_windows() {
            for (robot, stop) in after.robots() {
                let [from, to] = [before.stop(robot), stop].map(|stop| graph.nodes[stop].at);
                walker.walk(from, to, before.held(), &mut trail)?;
            }
        }
        trail.into_route(0)
    }
}
