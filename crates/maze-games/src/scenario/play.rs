//! Takes a pathfinder through a scenario, and checks each answer on the map as it then stands.

use super::steps::{Action, Round, Scenario, Step};
use crate::Map;
use crate::path::{Path, Spot};
use crate::reply::{OnAWall, Reply, Standard};
use crate::rules::Best;
use crate::spec::GameSpec;
use crate::tally::RunTally;
use crate::tile_set::{FLOOR, WALL};
use maze_diff::grid::{Matrix, Position};
use maze_diff::{Evidence, Finding, Outcome, Symptom, Verdict};
use std::collections::BTreeMap;

/// Its input ends with the action that failed.
pub type ScenarioFinding = Finding<Scenario, Reply, Path>;
pub type ScenarioVerdict = Verdict<Scenario, Reply, Path>;
/// An error says how the pathfinder crashed or hung.
pub type CallResult<T> = Result<T, (Symptom, String)>;

/// The thing under test.
pub trait Pathfinder {
    /// Takes the place of the last one with a new one.
    fn build(&mut self, map: &Map) -> CallResult<()>;

    fn set(&mut self, at: Position, tile: char) -> CallResult<()>;

    fn find(&mut self, from: Position, to: Position) -> CallResult<Way>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Way {
    None,
    Path(Vec<Spot>),
    Cost(f64),
}

/// A scenario with no query that could be checked goes unchecked.
pub fn play(
    spec: &GameSpec,
    standard: Standard,
    scenario: &Scenario,
    pathfinder: &mut dyn Pathfinder,
    tally: &mut RunTally,
) -> ScenarioVerdict {
    let before = tally.passed;
    for (index, round) in scenario.iter().enumerate() {
        tally.add_map(&round.map);
        let mut table = Table::new(spec, standard, round, pathfinder, tally);
        if let Err((finding, steps)) = table.play(&round.steps) {
            let played = [&scenario[..index], &[Round { map: round.map.clone(), steps }]].concat();
            let path = finding.log.clone();
            return Verdict::Failed(Box::new(finding.with(played, path)));
        }
    }
    let is_checked =
        tally.passed.agreed > before.agreed && tally.passed.unchecked == before.unchecked;
    if is_checked { Verdict::Agreed(Path::default()) } else { Verdict::Unchecked }
}

type Failed = Box<Finding<(), Reply, Path>>;

/// One round, while it is played.
struct Table<'a> {
    spec: &'a GameSpec,
    standard: Standard,
    pathfinder: &'a mut dyn Pathfinder,
    tally: &'a mut RunTally,
    /// The same map, in our cells and in the user's tiles.
    cells: Matrix,
    map: Map,
    /// For the queries since the last edit.
    known: BTreeMap<(Position, Position), Outcome<Best>>,
    /// Whether the pathfinder has refused an end on a wall, which may have left it in any state.
    has_refused: bool,
}

impl<'a> Table<'a> {
    fn new(
        spec: &'a GameSpec,
        standard: Standard,
        round: &Round,
        pathfinder: &'a mut dyn Pathfinder,
        tally: &'a mut RunTally,
    ) -> Self {
        let map = round.first_map(spec);
        let cells = round.map.clone();
        Self {
            spec,
            standard,
            pathfinder,
            tally,
            cells,
            map,
            known: BTreeMap::new(),
            has_refused: false,
        }
    }

    /// An error has the steps up to the one that failed.
    fn play(&mut self, steps: &[Step]) -> Result<(), (Failed, Vec<Step>)> {
        self.pathfinder.build(&self.map).map_err(|fault| (failed(fault), Vec::new()))?;
        for (index, Step { actions, times }) in steps.iter().enumerate() {
            for done in 0..*times {
                for (at, &action) in actions.iter().enumerate() {
                    if let Err(failed) = self.act(action) {
                        let mut played = steps[..index].to_vec();
                        played.extend(
                            (done > 0).then(|| Step { actions: actions.clone(), times: done }),
                        );
                        played.extend(actions[..=at].iter().copied().map(Step::from));
                        return Err((failed, played));
                    }
                    if self.has_refused {
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Failed> {
        match action {
            Action::Find(from, to) => self.find(from, to),
            Action::Set(at, cell) => {
                let tile = self.spec.tiles.symbol(cell);
                self.cells[at] = cell;
                self.map.rows[at.0][at.1] = tile;
                self.known.clear();
                self.tally.passed.edits += 1;
                self.pathfinder.set(at, tile).map_err(failed)
            }
        }
    }

    fn find(&mut self, from: Position, to: Position) -> Result<(), Failed> {
        let Self { spec, standard, .. } = *self;
        self.map.start = from;
        self.map.goal = Some(to);
        let way = self.pathfinder.find(from, to);
        let mut cleared = None;
        let best =
            match (standard.on_a_wall, spec.fits(&self.cells, from), spec.fits(&self.cells, to)) {
                (_, true, true) | (OnAWall::StepOff, _, true) => {
                    self.known.entry((from, to)).or_insert_with(|| spec.best(&self.map)).clone()
                }
                (OnAWall::AsFloor, ..) => {
                    spec.best(cleared.insert(self.with_floor_under([from, to])))
                }
                (OnAWall::NoWay, ..) => Outcome::Answer(None),
                (OnAWall::StepOff, ..) if from != to => Outcome::Answer(None),
                _ => {
                    self.tally.passed.on_a_wall += 1;
                    self.has_refused = matches!(way, Err((Symptom::Crash, _)));
                    return if self.has_refused { Ok(()) } else { way.map(drop).map_err(failed) };
                }
            };
        let map = cleared.as_ref().unwrap_or(&self.map);
        let least = if let Outcome::Answer(Some((cost, _))) = best { cost } else { 0.0 };
        let (expected, mut path) = Path::beside(best, standard);
        let got = match way {
            Err((symptom, text)) => Outcome::Fault(symptom, text),
            Ok(Way::None) => Outcome::Answer(standard.cost(None)),
            // No path bears it out, so it may at least not be under the best.
            Ok(Way::Cost(cost)) if cost < least => Outcome::Answer(standard.cost(Some(cost))),
            Ok(Way::Cost(cost)) => Outcome::Answer(standard.path_cost(Some(cost))),
            Ok(Way::Path(spots)) => {
                let cost = path.follow(Some(vec![spots]), |legs| spec.replay(map, from, &legs[0]));
                cost.map(|cost| standard.path_cost(cost))
            }
        };
        // To stay put shows nothing of the rules.
        let has_a_way =
            from != to && matches!(&expected, Outcome::Answer(reply) if reply.is_a_way());
        match Verdict::of(&(), &[expected], &[got], Evidence::Reference, path) {
            Verdict::Agreed(_) => {
                self.tally.add_agreed(has_a_way, !has_a_way && spec.is_stuck(map))
            }
            Verdict::Unchecked => self.tally.add_too_many_states(),
            Verdict::Failed(failed) => return Err(failed),
        }
        Ok(())
    }

    fn with_floor_under(&self, ends: [Position; 2]) -> Map {
        let mut map = self.map.clone();
        for at in ends.into_iter().flat_map(|end| self.spec.squares_under(&self.cells, end)) {
            if self.cells[at] == WALL {
                map.rows[at.0][at.1] = self.spec.tiles.symbol(FLOOR);
            }
        }
        map
    }
}

fn failed((symptom, text): (Symptom, String)) -> Failed {
    Box::new(Finding::fault((), symptom, text, Path::default()))
}
