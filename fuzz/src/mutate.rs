//! The fuzzer's edits to an input: the harness changes the grid, and this the configuration.

use crate::MazeInput;
use crate::configuration::{Configuration, any_relation, any_tuning, retuned};
use crate::relation::Change;
use arbitrary::{Result, Unstructured};
use maze_core::tuning::{Switch, Tuning};
use maze_harness::grid::{Case, Legend, mutate};

impl MazeInput {
    pub(crate) fn mutate(&mut self, choices: &mut Unstructured<'_>) -> Result<()> {
        let puzzle = self.puzzle;
        let mut tuning = self.configuration.unwrap_or_default().tuning;
        let changes_grid = choices.ratio(9, 10)?;
        if changes_grid && mutate::mutate(puzzle, &mut self.cases, choices)? {
            tuning = any_tuning(puzzle, choices)?;
        }
        if !changes_grid || choices.ratio(1, 5)? {
            tuning = match choices.int_in_range(0..=6)? {
                0 => Tuning::default(),
                1 | 2 => any_tuning(puzzle, choices)?,
                _ => retuned(puzzle, tuning, choices)?,
            };
        }
        self.configuration =
            Some(with_any_relation(&puzzle.legend, &mut self.cases[0], tuning, choices)?);
        self.unknown_switches.clear();
        Ok(())
    }

    pub(crate) fn trim(&mut self, choices: &mut Unstructured<'_>) -> Result<()> {
        let legend = &self.puzzle.legend;
        let Configuration { tuning, relation } = self.configuration.get_or_insert_default();
        match choices.int_in_range(0..=7)? {
            0 => {
                *tuning = tuning.force(*choices.choose(&Switch::forceable(self.puzzle.name))?, None)
            }
            1 => *tuning = tuning.at(None).halved(tuning.halvings / 2),
            _ => mutate::trim(legend, &mut self.cases, choices)?,
        }
        if relation.is_some_and(|relation| !relation.suits(legend, &self.cases[0])) {
            *relation = None;
        }
        Ok(())
    }
}

/// A relation can make a maze a thousand times as costly, so none is inherited: each is drawn anew.
fn with_any_relation(
    legend: &Legend,
    case: &mut Case,
    mut tuning: Tuning,
    choices: &mut Unstructured<'_>,
) -> Result<Configuration> {
    use Change::*;
    if choices.ratio(2, 3)? {
        return Ok(tuning.into());
    }
    let change = *choices.choose(&[
        Pad, Pad, Pad, Pad, Approach, Approach, Turn, Rename, Annex, Open, AddKey, AddBreak,
    ])?;
    let relation = any_relation(change, case, choices)?;
    if change == Approach && legend.start_cell().is_some() {
        // It needs the start in the top row, and its letters are there for the key graph.
        let mut turns = (0..legend.orientations()).map(|orientation| case.oriented(orientation));
        if let Some(turned) = turns.find(|turned| relation.suits(legend, turned)) {
            *case = turned;
        }
        if choices.ratio(3, 4)? {
            tuning = tuning.force(Switch::KeyGraph, true);
        }
    }
    Ok(Configuration { tuning, relation: relation.suits(legend, case).then_some(relation) })
}
