//! The fuzzer's edits to an input: `maze-diff` changes the grid, and this the configuration.

use crate::MazeInput;
use crate::configuration::{
    Configuration, Scale, any_limit, any_relation, any_tuning, choose, retuned,
};
use crate::relation::Transform;
use arbitrary::{Result, Unstructured};
use maze_core::tuning::{Switch, Tuning};
use maze_diff::Rng;
use maze_diff::grid::{Case, Legend, mutate};

impl MazeInput {
    pub(crate) fn mutate(&mut self, rng: &mut Rng) {
        choose(rng.u64(..), |choices| self.mutate_by(choices, rng));
    }

    fn mutate_by(&mut self, choices: &mut Unstructured<'_>, rng: &mut Rng) -> Result<()> {
        let puzzle = self.puzzle;
        let mut tuning = self.configuration.unwrap_or_default().tuning;
        let changes_grid = choices.ratio(9, 10)?;
        if changes_grid && mutate::mutate(puzzle, &mut self.cases, rng) {
            tuning = any_tuning(puzzle, choices)?;
        }
        if !changes_grid || choices.ratio(1, 5)? {
            tuning = match choices.int_in_range(0..=6)? {
                0 => Tuning::default(),
                1 | 2 => any_tuning(puzzle, choices)?,
                _ => retuned(puzzle, tuning, choices)?,
            };
        }
        if choices.ratio(1, 8)? {
            tuning = tuning.limited(any_limit(choices)?);
        }
        // What an entry was kept for may lie in its relation. Most are too costly to pass on.
        let inherited = self.relation();
        let stretch = inherited.filter(|relation| relation.change == Transform::Stretch);
        let case = &mut self.cases[0];
        self.configuration = Some(match stretch {
            Some(stretch) if stretch.suits(&puzzle.legend, case) && choices.arbitrary()? => {
                Configuration { tuning, relation: Some(stretch) }
            }
            _ => with_any_relation(&puzzle.legend, case, tuning, choices)?,
        });
        self.unknown_switches.clear();
        Ok(())
    }
}

/// One construction in so many is huge.
const HUGE_ONE_IN: u8 = 100;

fn with_any_relation(
    legend: &Legend,
    case: &mut Case,
    mut tuning: Tuning,
    choices: &mut Unstructured<'_>,
) -> Result<Configuration> {
    use Transform::*;
    if choices.ratio(3, 5)? {
        return Ok(tuning.into());
    }
    let change = *choices.choose(&[
        Pad, Pad, Pad, Pad, Approach, Approach, Turn, Rename, Annex, Open, AddKey, AddBreak,
        Repeat, Stairs, Stretch, Stretch, Stretch,
    ])?;
    let scale = if choices.ratio(1, HUGE_ONE_IN)? { Scale::Huge } else { Scale::Modest };
    let relation = any_relation(change, case, scale, choices)?;
    if matches!(change, Approach | Stairs | Stretch) && legend.start_cell().is_some() {
        // A corridor needs the start in the top row.
        let mut turns = (0..legend.orientations()).map(|orientation| case.oriented(orientation));
        if let Some(turned) = turns.find(|turned| relation.suits(legend, turned)) {
            *case = turned;
        }
        // Stairs are there for the layers of the plain search, and long legs for the key graph.
        if choices.ratio(3, 4)? {
            tuning = tuning.force(Switch::KeyGraph, change != Stairs);
        }
    }
    Ok(Configuration { tuning, relation: relation.suits(legend, case).then_some(relation) })
}
