//! A failing scenario, for people and for the file.

use super::domain::Scenarios;
use super::play::ScenarioFinding;
use super::steps::{Action, Scenario};
use crate::tile_set::{FLOOR, GOAL, START};
use maze_diff::store::Regression;
use maze_diff::{Near, Report};

/// The script, the two answers to its last query, and that query drawn. `passing` has the same query
/// for a fresh pathfinder, if that is right. Any `more` notes follow.
pub fn report(
    scenarios: &Scenarios<'_>,
    finding: &ScenarioFinding,
    passing: &[Near<Scenario, &'static str>],
    more: Vec<(&'static str, String)>,
) -> String {
    let tiles = &scenarios.spec.tiles;
    let mut notes = Vec::new();
    if let Some(round) = finding.input.last()
        && let Some(Action::Find(from, to)) = round.actions().next_back()
    {
        let mut map = round.last_map();
        for (at, end) in [(from, START), (to, GOAL)] {
            if map[at] == FLOOR && tiles.has(end) {
                map[at] = end;
            }
        }
        notes = finding.log.notes(&Vec::from_iter(tiles.text(&map).lines().map(String::from)));
        if finding.input.len() == 1 && round.steps.len() == 1 {
            notes.push((
                "fresh",
                "it is wrong at its first query, so nothing that it keeps is to blame".into(),
            ));
        }
    }
    notes.extend(more);
    let cut_short = if finding.is_cut_short { "Shrinking was cut short.\n" } else { "" };
    let input = Some(scenarios.script(&finding.input));
    format!("{}{cut_short}", Report { finding, passing, input, notes })
}

/// Format 4 is format 3 with a script for its input.
pub fn regression(plain: Regression) -> Regression {
    let found = plain.cause.clone();
    Regression { format: 4, cause: String::new(), ..plain.with_found(&found) }
}
