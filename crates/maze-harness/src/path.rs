//! A solver's path: followed, and drawn.

use maze_diff::grid::{Case, Position, Spec};
use maze_diff::{Outcome, Symptom};
use maze_oracle::BadRoute;

/// A row and a column that may lie off the map.
pub type Spot = (i64, i64);

#[derive(Clone, Debug, Default)]
pub struct Path {
    /// The positions of each turn that a walker takes. Only several robots have more than one.
    pub legs: Vec<Vec<Spot>>,
    /// The number of its first illegal step, from 1.
    pub wrong_step: Option<usize>,
}

pub struct BadPath {
    pub step: Option<usize>,
    pub problem: String,
}

impl From<BadRoute> for BadPath {
    fn from(bad: BadRoute) -> Self {
        Self { step: bad.step(), problem: bad.to_string() }
    }
}

impl Path {
    pub fn new<I: TryInto<i64>>(legs: Vec<Vec<(I, I)>>) -> Self {
        // A `usize` that has wrapped round below 0 is far off the map either way.
        let far = |number: I| number.try_into().unwrap_or(i64::MAX);
        let leg = |leg: Vec<(I, I)>| leg.into_iter().map(|at| (far(at.0), far(at.1))).collect();
        Self { legs: legs.into_iter().map(leg).collect(), wrong_step: None }
    }

    /// Becomes the path that a solver gave, if it gave one. `replay` turns that into its cost.
    pub fn follow<I: TryInto<i64>>(
        &mut self,
        legs: Option<Vec<Vec<(I, I)>>>,
        replay: impl FnOnce(&[Vec<Spot>]) -> Result<f64, BadPath>,
    ) -> Outcome<Option<f64>> {
        let Some(legs) = legs else { return Outcome::Answer(None) };
        *self = Self::new(legs);
        match replay(&self.legs) {
            Ok(cost) => Outcome::Answer(Some(cost)),
            Err(BadPath { step, problem }) => {
                self.wrong_step = step;
                Outcome::Fault(Symptom::BadRoute, problem)
            }
        }
    }

    fn steps(&self) -> impl Iterator<Item = &[Spot]> {
        self.legs.iter().flat_map(|leg| leg.windows(2))
    }

    /// The lines of a report that list it and a best one, and draw them side by side.
    pub fn notes(&self, spec: &dyn Spec, case: &Case) -> Vec<(&'static str, String)> {
        let best = spec.best_way(case).filter(|way| !way.is_empty());
        let best = best.map(|way: Vec<Position>| Self::new(vec![way]));
        let mut drawings = Vec::new();
        if !self.legs.is_empty() {
            drawings.push(self.draw("yours", spec, case));
        }
        drawings.extend(best.as_ref().map(|best| best.draw("a best one", spec, case)));
        let Some(first) = drawings.first() else { return Vec::new() };
        let width = first.iter().map(|line| line.chars().count()).fold(5, usize::max) + 4;
        let line = |row: usize| -> String {
            drawings.iter().map(|lines| format!("{:width$}", lines[row])).collect::<String>() + "\n"
        };
        let drawn = (0..first.len()).map(line).collect();
        vec![("path", self.list()), ("best", best.unwrap_or_default().list()), ("drawn", drawn)]
    }

    fn list(&self) -> String {
        self.legs.iter().map(|leg| format!("{leg:?}\n")).collect()
    }

    /// Each tile, and after it the way that the path last leaves it: `*` for a jump, `!` for a wrong step.
    fn draw(&self, title: &str, spec: &dyn Spec, case: &Case) -> Vec<String> {
        const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '*', '→'], ['↙', '↓', '↘']];
        let mut marks = std::collections::HashMap::new();
        for (pair, step) in self.steps().zip(1..).take(self.wrong_step.unwrap_or(usize::MAX)) {
            let index =
                |from: i64, to: i64| usize::try_from(to.checked_sub(from)?.checked_add(1)?).ok();
            let arrow =
                || ARROWS.get(index(pair[0].0, pair[1].0)?)?.get(index(pair[0].1, pair[1].1)?);
            let mark = if Some(step) == self.wrong_step { '!' } else { *arrow().unwrap_or(&'*') };
            marks.insert(pair[0], mark);
        }
        let mut lines = vec![title.to_owned()];
        for (row, tiles) in (0..).zip(spec.rows(case)) {
            let cell = |(column, tile)| [tile, *marks.get(&(row, column)).unwrap_or(&' ')];
            lines.push((0..).zip(tiles.chars()).flat_map(cell).collect());
        }
        lines
    }
}
