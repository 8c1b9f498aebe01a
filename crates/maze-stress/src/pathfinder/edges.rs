//! The queries that so many libraries get wrong that they would hide all else.

use maze_diff::grid::Matrix;
use maze_games::scenario::{Action, Scenario};
use maze_games::spec::GameSpec;

#[derive(Clone, Copy, PartialEq)]
pub enum EdgeQuery {
    OnAWall,
    ToItself,
}

impl EdgeQuery {
    pub fn at_the_end_of(spec: &GameSpec, scenario: &Scenario) -> Option<Self> {
        let round = scenario.last()?;
        Self::of(spec, &round.last_map(), round.actions().next_back()?)
    }

    fn of(spec: &GameSpec, map: &Matrix, action: Action) -> Option<Self> {
        match action {
            Action::Find(from, to) if !spec.fits(map, from) || !spec.fits(map, to) => {
                Some(Self::OnAWall)
            }
            Action::Find(from, to) if from == to => Some(Self::ToItself),
            _ => None,
        }
    }
}

pub fn without(edges: &[EdgeQuery], spec: &GameSpec, mut scenario: Scenario) -> Scenario {
    for round in &mut scenario {
        let mut map = round.map.clone();
        for step in &mut round.steps {
            step.actions.retain(|&action| {
                if let Action::Set(at, cell) = action {
                    map[at] = cell;
                }
                EdgeQuery::of(spec, &map, action).is_none_or(|edge| !edges.contains(&edge))
            });
        }
        round.steps.retain(|step| !step.actions.is_empty());
    }
    scenario
}
