//! Solvers that answer for every cell at once.

use crate::harness::Harness;
use crate::stateless::{Asked, MapQuestion};
use maze_diff::grid::{Position, Spec};
use maze_diff::{Answer, Evidence, Outcome, Symptom};
use maze_games::path::Path;
use maze_games::reply::Reply;
use maze_games::spec::GameSpec;
use maze_games::{Cost, Game, Map};
use std::rc::Rc;

const MAPS: u64 = 1500;

/// For a solver that answers for every cell, with a row of answers for each row of the map. Cells on
/// which no walker can stand are passed over. Unless set, it gets 1,500 maps of up to 20 a side.
impl<'a> Harness<'a> {
    /// For a Dijkstra map: the least cost from each cell to the goal, or `None` where there is no way.
    pub fn distances<S: Clone + Ord + 'static, C: Cost>(
        game: impl Into<Game<S>>,
        solve: impl Fn(&Map) -> Vec<Vec<Option<C>>> + 'a,
    ) -> Self {
        Self::of_field(game.into(), solve, |question, _, _, field, (row, column), _| {
            Outcome::Answer(question.settings.standard.cost(field[row][column].map(Cost::to_f64)))
        })
    }

    /// For a flow field: the next position on a cheapest path from each cell, or `None` where there is
    /// no way. The goal's own is passed over.
    pub fn flow<S: Clone + Ord + 'static>(
        game: impl Into<Game<S>>,
        solve: impl Fn(&Map) -> Vec<Vec<Option<Position>>> + 'a,
    ) -> Self {
        Self::of_field(game.into(), solve, |question, spec, map, field, from, path| {
            let cost = path.follow(follow(map, field, from).map(|walk| vec![walk]), |legs| {
                spec.replay(map, from, &legs[0])
            });
            cost.map(|cost| question.settings.standard.path_cost(cost))
        })
    }

    /// `read` takes the answer for one cell from a field.
    fn of_field<S: Clone + Ord + 'static, T>(
        game: Game<S>,
        solve: impl Fn(&Map) -> Vec<Vec<T>> + 'a,
        read: impl Fn(
            &MapQuestion<'_>,
            &GameSpec,
            &Map,
            &[Vec<T>],
            Position,
            &mut Path,
        ) -> Outcome<Reply>
        + 'a,
    ) -> Self {
        let spec = Rc::new(GameSpec::of_game(game));
        let harness = Self::stateless(Rc::clone(&spec), move |question| {
            let cells = &question.case.map;
            let map = spec.map(question.case);
            // The start comes last, so that it stands for the map if all are right.
            let mut starts: Vec<_> = cells.places().filter(|&at| spec.fits(cells, at)).collect();
            starts.sort_by_key(|&at| Some(cells[at]) == spec.legend().start_cell());
            let costs = question.guard(|| spec.costs_from_each(&map, &starts));
            let field = question.guard(|| whole(&map, solve(&map)));
            let (Outcome::Answer(costs), Outcome::Answer(field)) = (&costs, &field) else {
                let none = || question.settings.standard.cost(None);
                let expected = if let Outcome::Answer(_) = costs {
                    Outcome::GaveUp
                } else {
                    costs.map(|_| none())
                };
                return Some(Asked::new(expected, Evidence::Reference, field.map(|_| none())));
            };
            let mut last = None;
            for (&from, &cost) in starts.iter().zip(costs) {
                let expected = question.settings.standard.cost(cost);
                let mut path = Path { from: Some(from), ..Path::default() };
                let got = read(question, &spec, &map, field, from, &mut path);
                let is_right = matches!(&got, Outcome::Answer(got) if got.compare(&expected).is_some_and(|it| it.is_eq()));
                let asked = Asked::new(Outcome::Answer(expected), Evidence::Reference, got);
                last = Some(Asked { path: Some(path), ..asked });
                if !is_right {
                    break;
                }
            }
            last
        });
        harness.max_side(20).mazes(MAPS)
    }
}

fn whole<T>(map: &Map, field: Vec<Vec<T>>) -> Outcome<Vec<Vec<T>>> {
    if field.len() == map.height() && field.iter().all(|row| row.len() == map.width()) {
        return Outcome::Answer(field);
    }
    let problem = format!("a field that is not {} rows of {}", map.height(), map.width());
    Outcome::Fault(Symptom::WrongAnswer(None), problem)
}

/// The walk along a flow field, until it ends, leaves the map or comes round. `None` if it never starts.
fn follow(map: &Map, field: &[Vec<Option<Position>>], from: Position) -> Option<Vec<Position>> {
    let mut walk = vec![from];
    let mut at = from;
    while at != map.goal()
        && !walk[..walk.len() - 1].contains(&at)
        && let Some(&Some(next)) = field.get(at.0).and_then(|row| row.get(at.1))
    {
        at = next;
        walk.push(at);
    }
    (walk.len() > 1 || from == map.goal()).then_some(walk)
}
