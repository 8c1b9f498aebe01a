//! A solver's path: followed, and drawn.

use crate::reply::{Reply, Standard};
use crate::rules::Best;
use maze_diff::grid::Position;
use maze_diff::{Outcome, Symptom};
use maze_oracle::BadRoute;

/// A larger map is not drawn.
const MOST_CELLS_DRAWN: usize = 4000;

/// A row and a column that may lie off the map.
pub type Spot = (i64, i64);

#[derive(Clone, Debug, Default)]
pub struct Path {
    /// The positions of each turn that a walker takes. Only several robots have more than one.
    pub legs: Vec<Vec<Spot>>,
    /// The number of its first illegal step, from 1.
    pub wrong_step: Option<usize>,
    /// A right one, to draw beside it.
    pub best: Vec<Position>,
    /// The cell that it is about, in a field that answers for all.
    pub from: Option<Position>,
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

pub fn spots<I: TryInto<i64>>(positions: Vec<(I, I)>) -> Vec<Spot> {
    // A `usize` that has wrapped round below 0 is far off the map either way.
    let far = |number: I| number.try_into().unwrap_or(i64::MAX);
    positions.into_iter().map(|at| (far(at.0), far(at.1))).collect()
}

impl Path {
    /// The answer that the `best` way makes the expected one, and an empty path beside it.
    pub fn beside(best: Outcome<Best>, standard: Standard) -> (Outcome<Reply>, Self) {
        let mut path = Self::default();
        let expected = best.map(|best| {
            let (cost, positions) = best.unzip();
            path.best = positions.unwrap_or_default();
            standard.cost(cost)
        });
        (expected, path)
    }

    /// Becomes the path that a solver gave, if it gave one. `replay` turns that into its cost.
    pub fn follow<I: TryInto<i64>>(
        &mut self,
        legs: Option<Vec<Vec<(I, I)>>>,
        replay: impl FnOnce(&[Vec<Spot>]) -> Result<f64, BadPath>,
    ) -> Outcome<Option<f64>> {
        let Some(legs) = legs else { return Outcome::Answer(None) };
        self.legs = legs.into_iter().map(spots).collect();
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
    pub fn notes(&self, rows: &[String]) -> Vec<(&'static str, String)> {
        let legs = (!self.best.is_empty()).then(|| spots(self.best.clone()));
        let best = Self { legs: Vec::from_iter(legs), ..Self::default() };
        let mut notes = Vec::from_iter(self.from.map(|from| ("from", format!("{from:?}"))));
        notes.extend([("path", self.list()), ("best", best.list())]);
        let paths = [("yours", self), ("a best one", &best)].into_iter();
        let paths = paths.filter(|(_, path)| !path.legs.is_empty());
        let drawings: Vec<_> = paths.map(|(title, path)| path.draw(title, rows)).collect();
        let cells: usize = rows.iter().map(|row| row.chars().count()).sum();
        if let Some(first) = drawings.first().filter(|_| cells <= MOST_CELLS_DRAWN) {
            let width = first.iter().map(|line| line.chars().count()).fold(5, usize::max) + 4;
            let line = |row: usize| -> String {
                drawings.iter().map(|lines| format!("{:width$}", lines[row])).collect::<String>()
                    + "\n"
            };
            notes.push(("drawn", (0..first.len()).map(line).collect()));
        }
        notes
    }

    fn list(&self) -> String {
        self.legs.iter().map(|leg| format!("{leg:?}\n")).collect()
    }

    /// Each tile, and after it the way that the path last leaves it: `*` for a jump, `!` for a wrong step.
    fn draw(&self, title: &str, rows: &[String]) -> Vec<String> {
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
        for (row, tiles) in (0..).zip(rows) {
            let cell = |(column, tile)| [tile, *marks.get(&(row, column)).unwrap_or(&' ')];
            lines.push((0..).zip(tiles.chars()).flat_map(cell).collect());
        }
        lines
    }
}
