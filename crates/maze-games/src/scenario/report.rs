//! A failing scenario, for people and for the file.

use super::domain::Scenarios;
use super::play::ScenarioFinding;
use super::steps::{Action, Scenario};
use crate::tile_set::{FLOOR, GOAL, START};
use maze_diff::store::Regression;
use maze_diff::{Near, Report};

/// The script, the two answers to its last query, and that query drawn. `passing` has the same query
/// for a fresh pathfinder, if that is right, and is `None` if the failure comes and goes. Any `more` notes follow.
pub fn report(
    scenarios: &Scenarios<'_>,
    finding: &ScenarioFinding,
    passing: Option<&[Near<Scenario, &'static str>]>,
    more: Vec<(&'static str, String)>,
) -> String {
    let tiles = &scenarios.spec.tiles;
    let mut notes = Vec::new();
    if let Some(round) = finding.input.last()
        && let Some(Action::Find(from, to)) = round.actions().next_back()
    {
        let mut map = round.last_map();
        let ends = [(from, "start"), (to, "goal")].into_iter();
        let blocked = ends.filter(|&(at, _)| !scenarios.spec.fits(&map, at));
        let walls: String = blocked.map(|(_, end)| format!("the {end} is on a wall\n")).collect();
        for (at, end) in [(from, START), (to, GOAL)] {
            if map[at] == FLOOR && tiles.has(end) {
                map[at] = end;
            }
        }
        notes = finding.log.notes(&Vec::from_iter(tiles.text(&map).lines().map(String::from)));
        notes.push(("walls", walls));
        if passing.is_some() && finding.input.len() == 1 && round.steps.len() == 1 {
            notes.push((
                "fresh",
                "it is wrong at its first query, so nothing that it keeps is to blame".into(),
            ));
        }
    }
    notes.extend(more);
    let cut_short = if finding.is_cut_short { "Shrinking was cut short.\n" } else { "" };
    let input = Some(scenarios.script(&finding.input));
    format!("{}{cut_short}", Report { finding, passing: passing.unwrap_or_default(), input, notes })
}

/// Format 4 is format 3 with a script for its input.
pub fn regression(plain: Regression) -> Regression {
    let found = plain.cause.clone();
    Regression { format: 4, cause: String::new(), ..plain.with_found(&found) }
}
