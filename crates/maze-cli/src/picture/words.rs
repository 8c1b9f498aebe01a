//! A picture in words.

use super::panels::{Panel, Picture};
use crate::status::counted;
use maze_core::{KeySet, Shut};
use maze_diff::grid::{Goal, Parameters};
use std::collections::BTreeSet;

impl Picture {
    /// A few lines: the answer, the keys and doors on the way, and what stayed out of reach.
    pub fn summary(&self) -> Vec<String> {
        let Self { puzzle, map, case, .. } = self;
        let prizes = map.find(|cell| Some(cell) == puzzle.legend.prize());
        let mut lines = vec![match (self.answer, puzzle.legend.goal) {
            (Some(count), Goal::MostPrizes(_)) => format!(
                "The thief reaches {count} of {}.",
                counted(prizes.len() as u64, puzzle.unit)
            ),
            (Some(length), _) => {
                format!("The shortest way takes {}.", counted(length, self.unit))
            }
            (None, _) => "There is no way, so the answer is -1.".into(),
        }];
        let mut say = |what: &str, letters: Vec<char>| {
            lines.extend((!letters.is_empty()).then(|| format!("{what}: {}.", listed(letters))))
        };
        let held: KeySet = case.held().iter().map(|&key| char::from(key)).collect();
        let on_the_map: KeySet = case.drawing().chars().collect();
        let shut = |reason| {
            let doors = self.reach.shut_doors().iter().filter(|door| door.reason == reason);
            Vec::from_iter(BTreeSet::from_iter(doors.map(|door| door.letter)))
        };
        say("Keys held at the start", held.iter().collect());
        say(
            "Keys picked up, in order",
            self.keys.iter().copied().filter(|&key| !held.contains(key)).collect(),
        );
        say("Doors opened", self.doors.clone());
        say("Keys out of reach", (on_the_map - self.reach.keys()).iter().collect());
        say("Doors that stay shut, as their key is out of reach", shut(Shut::KeyOutOfReach));
        say("Doors that stay shut, as there is no key for them", shut(Shut::NoKey));
        let missed = prizes.iter().filter(|&&place| !self.is_in_reach(place)).count() as u64;
        if missed > 0 {
            lines.push(format!("Out of reach: {}.", counted(missed, self.prize_name())));
        }
        if let Parameters::Breaks(breaks) = case.parameters {
            let stepped = self.panels.iter().flat_map(|panel| self.stepped(panel));
            let broken = stepped.filter(|&cell| cell == puzzle.legend.wall).count();
            lines.push(match self.answer {
                Some(_) => format!("Walls broken: {broken}, of {breaks} allowed."),
                None => format!("Walls that may be broken: {breaks}."),
            });
        }
        lines
    }

    /// What happens in a panel, unless the summary has said it all.
    pub fn caption(&self, index: usize) -> String {
        let panel = &self.panels[index];
        let Some(&(_, end)) = panel.steps.last().filter(|_| self.panels.len() > 1) else {
            return String::new();
        };
        let mut seen = BTreeSet::new();
        let doors =
            self.stepped(panel).filter(|&cell| cell.is_ascii_uppercase() && seen.insert(cell));
        let doors: Vec<_> = doors.map(char::from).collect();
        let through = match doors.len() {
            0 => String::new(),
            1..=4 => format!(" via {}", listed(doors)),
            letters => format!(" via doors of {letters} letters"),
        };
        let goal = match self.map[end] {
            key @ b'a'..=b'z' => format!("key {}", char::from(key)),
            _ if matches!(self.puzzle.legend.goal, Goal::MostPrizes(_)) => {
                "the last document".into()
            }
            _ => "the exit".into(),
        };
        format!("{}. {}{through} to {goal}", index + 1, counted(panel.steps.len() as u64, "move"))
    }

    fn prize_name(&self) -> &'static str {
        if matches!(self.puzzle.legend.goal, Goal::MostPrizes(_)) {
            self.puzzle.unit
        } else {
            "exit"
        }
    }

    fn stepped(&self, panel: &Panel) -> impl Iterator<Item = u8> {
        panel.steps.iter().map(|&(_, to)| self.map[to])
    }
}

fn listed(letters: Vec<char>) -> String {
    letters.into_iter().map(String::from).collect::<Vec<_>>().join(", ")
}
