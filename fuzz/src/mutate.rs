//! The fuzzer's edits to an input: `maze-diff` and `aim` change the grid, and this the configuration.

use crate::configuration::{
    Configuration, Scale, any_limit, any_relation, any_tuning, choose, retuned,
};
use crate::relation::Transform;
use crate::{MazeInput, aim};
use arbitrary::{Result, Unstructured};
use maze_core::tuning::{Switch, Tuning};
use maze_diff::Rng;
use maze_diff::grid::{Case, Legend, mutate};

/// Those take about a fifth of the time.
const REAL_SIZE_ONE_IN: u8 = 40;

impl MazeInput {
    pub(crate) fn mutate(&mut self, rng: &mut Rng) {
        choose(rng.u64(..), |choices| self.mutate_by(choices, rng));
    }

    fn mutate_by(&mut self, choices: &mut Unstructured<'_>, rng: &mut Rng) -> Result<()> {
        let puzzle = self.puzzle;
        let mut tuning = self.configuration.unwrap_or_default().tuning;
        let changes_grid = choices.ratio(9, 10)?;
        if choices.ratio(1, REAL_SIZE_ONE_IN)? {
            self.cases = vec![aim::at_real_size(puzzle, rng)];
            let tuning =
                if choices.ratio(2, 3)? { Tuning::default() } else { any_tuning(puzzle, choices)? };
            self.configuration = Some(tuning.into());
            self.unknown_switches.clear();
            return Ok(());
        }
        if changes_grid
            && choices.ratio(1, 4)?
            && let Some(case) = self.cases.first_mut()
        {
            aim::edit(&puzzle.legend, &mut case.map, rng);
        } else if changes_grid && mutate::mutate(puzzle, &mut self.cases, rng) {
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
        } else if scale == Scale::Huge {
            // These are too rare to lose. A map with no start gets one in its top left corner.
            case.map = case
                .map
                .mapped(|cell| if Some(cell) == legend.start_cell() { legend.floor } else { cell });
            legend.make_valid(&mut case.map);
        }
        // Stairs are there for the layers of the plain search, and long legs for the key graph.
        if choices.ratio(3, 4)? {
            tuning = tuning.force(Switch::KeyGraph, change != Stairs);
        }
    }
    Ok(Configuration { tuning, relation: relation.suits(legend, case).then_some(relation) })
}
