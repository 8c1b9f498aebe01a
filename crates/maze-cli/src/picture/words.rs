//! A picture in words.

use super::panels::{Panel, Picture};
use crate::status::counted;
use maze_harness::{Goal, Kit};
use std::collections::BTreeSet;

impl Picture {
    /// A few lines: the answer, the keys and doors on the way, and what stayed out of reach.
    pub fn summary(&self) -> Vec<String> {
        let Self { puzzle, map, case, .. } = self;
        let prizes = map.find(|cell| Some(cell) == puzzle.mechanics.prize());
        let mut lines = vec![match (self.answer, puzzle.mechanics.goal) {
            (Some(count), Goal::MostPrizes(_)) => format!(
                "The thief reaches {count} of {}.",
                counted(prizes.len() as u64, puzzle.unit)
            ),
            (Some(length), _) => {
                format!("The shortest way takes {}.", counted(length, self.unit))
            }
            (None, _) => "There is no way, so the answer is -1.".into(),
        }];
        let mut say = |what: &str, letters: Vec<u8>| {
            lines.extend((!letters.is_empty()).then(|| format!("{what}: {}.", listed(letters))))
        };
        let stepped: Vec<u8> = self.panels.iter().flat_map(|panel| self.stepped(panel)).collect();
        say("Keys held at the start", case.held().into());
        say(
            "Keys picked up, in order",
            firsts(&stepped, |cell| cell.is_ascii_lowercase() && !case.held().contains(cell)),
        );
        say("Doors opened", firsts(&stepped, u8::is_ascii_uppercase));
        let (near, far): (Vec<_>, Vec<_>) =
            map.places().partition(|&place| self.is_in_reach(place));
        let [near, lost] =
            [&near, &far].map(|places| BTreeSet::from_iter(places.iter().map(|&place| map[place])));
        let lost_keys = lost
            .difference(&near)
            .filter(|key| key.is_ascii_lowercase() && !case.held().contains(key));
        say("Keys out of reach", lost_keys.copied().collect());

        let met = far.iter().filter(|&&place| self.is_met(place)).map(|&place| map[place]);
        let shut: BTreeSet<u8> = met.filter(u8::is_ascii_uppercase).collect();
        let (hidden, absent) =
            shut.into_iter().partition(|door| lost.contains(&door.to_ascii_lowercase()));
        say("Doors that stay shut, as their key is out of reach", hidden);
        say("Doors that stay shut, as there is no key for them", absent);
        let missed = prizes.iter().filter(|&&place| !self.is_in_reach(place)).count() as u64;
        if missed > 0 {
            lines.push(format!("Out of reach: {}.", counted(missed, self.prize_name())));
        }
        if let Kit::Breaks(breaks) = case.kit {
            let broken = stepped.iter().filter(|&&cell| cell == puzzle.mechanics.wall).count();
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
        let doors = firsts(&self.stepped(panel).collect::<Vec<_>>(), u8::is_ascii_uppercase);
        let through = match doors.len() {
            0 => String::new(),
            1..=4 => format!(" via {}", listed(doors)),
            letters => format!(" via doors of {letters} letters"),
        };
        let goal = match self.map[end] {
            key @ b'a'..=b'z' => format!("key {}", char::from(key)),
            _ if matches!(self.puzzle.mechanics.goal, Goal::MostPrizes(_)) => {
                "the last document".into()
            }
            _ => "the exit".into(),
        };
        format!("{}. {}{through} to {goal}", index + 1, counted(panel.steps.len() as u64, "move"))
    }

    fn prize_name(&self) -> &'static str {
        if matches!(self.puzzle.mechanics.goal, Goal::MostPrizes(_)) {
            self.puzzle.unit
        } else {
            "exit"
        }
    }

    fn stepped(&self, panel: &Panel) -> impl Iterator<Item = u8> {
        panel.steps.iter().map(|&(_, to)| self.map[to])
    }
}

/// The wanted cells, each where it first occurs.
fn firsts(cells: &[u8], is_wanted: impl Fn(&u8) -> bool) -> Vec<u8> {
    let mut seen = BTreeSet::new();
    cells.iter().copied().filter(|cell| is_wanted(cell) && seen.insert(*cell)).collect()
}

fn listed(letters: Vec<u8>) -> String {
    letters.into_iter().map(|letter| char::from(letter).to_string()).collect::<Vec<_>>().join(", ")
}
