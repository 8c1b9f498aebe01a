//! Looks whether a failure goes away if the program is read otherwise, or held to other rules.
//!
//! The program answers each scenario once. Every guess is then tried on those replies.

use super::edges::{EdgeQuery, without};
use super::hunt::Hunt;
use super::rules::{PathRules, StepRule};
use maze_diff::grid::Position;
use maze_diff::{Deadline, Domain, Symptom};
use maze_games::scenario::{Action, CallResult, Pathfinder, Scenario, Way, play};
use maze_games::tally::RunTally;
use maze_games::{Corners, Hex, Map};
use std::collections::HashMap;
use std::time::Duration;
use strum::VariantArray;

/// A guess is tried on so many scenarios, or as time allows. To be called right it must pass at least so many.
const MOST_TRIED: usize = 400;
const LEAST_PASSED: usize = 100;
const TIME: Duration = Duration::from_secs(8);
/// Where a library has a bug as well, no guess is right. A slip is still named if, of so many scenarios,
/// it mends so many and spoils none.
const COMPARED: usize = 40;
const LEAST_MENDED: usize = 5;
/// The costs that libraries give a diagonal step.
const DIAGONALS: [f64; 7] = [std::f64::consts::SQRT_2, 1.0, 1.4, 1.5, 1.41, 1.414, 2.0];

/// A way in which an adapter departs from the protocol.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, VariantArray)]
pub enum Slip {
    #[strum(
        to_string = "it takes the positions in a request for [x, y], where they are [row, column]"
    )]
    SwappedRequests,
    #[strum(
        to_string = "it gives the positions of a path as [x, y], where they must be [row, column]"
    )]
    SwappedReplies,
    #[strum(to_string = "its paths run from the goal to the start")]
    Reversed,
    #[strum(to_string = "its paths leave out the start")]
    NoStart,
    #[strum(to_string = "its paths leave out the goal")]
    NoGoal,
    #[strum(
        to_string = "it says \"no way\" with an empty list or a cost of -1, where it must be null"
    )]
    EmptyForNoWay,
    #[strum(
        to_string = "it gives an empty path from a cell to itself, where it must be just that cell"
    )]
    EmptyForItself,
}

/// What the program's answers fit better than what it was held to.
pub struct Fit {
    pub slips: Vec<Slip>,
    pub rules: PathRules,
    /// How many scenarios it was tried on, if it is right on all.
    pub right_on: Option<usize>,
}

impl Fit {
    fn without_slips(rules: &PathRules) -> Self {
        Self { slips: Vec::new(), rules: rules.clone(), right_on: None }
    }
}

/// The replies to each query of a scenario, in order.
type Replies = Vec<CallResult<Way>>;

struct Trials<'a, 'h> {
    hunt: &'a Hunt<'h>,
    /// The one that failed comes first.
    scenarios: Vec<Scenario>,
    /// By a scenario's number, and whether its positions were sent swapped.
    replies: HashMap<(usize, bool), Replies>,
    deadline: Deadline<'static>,
}

impl Hunt<'_> {
    /// `corner_to_corner` is the program's answer on an open map of 2 by 2.
    pub fn better_fit(&self, failing: &Scenario, corner_to_corner: &Way, seed: u64) -> Option<Fit> {
        let others = self
            .scenarios
            .generate(seed)
            .map(|it| without(&[EdgeQuery::OnAWall], self.scenarios.spec, self.as_asked(&it)));
        let scenarios = [failing.clone()].into_iter().chain(others).take(MOST_TRIED).collect();
        let mut trials = Trials {
            hunt: self,
            scenarios,
            replies: HashMap::new(),
            deadline: Deadline::after(TIME),
        };
        self.adapter.borrow_mut().restart();

        let as_it_is = Fit::without_slips(self.rules);
        if trials.verdicts(&as_it_is).next() != Some(Some(false)) {
            return None;
        }
        let mut hopeful = Vec::new();
        for guess in guesses(self.rules, corner_to_corner) {
            let verdicts: Vec<_> =
                trials.verdicts(&guess).take_while(|&it| it != Some(false)).collect();
            let passed = verdicts.iter().flatten().count();
            if verdicts.len() == trials.scenarios.len() && passed >= LEAST_PASSED {
                return Some(Fit { right_on: Some(passed), ..guess });
            }
            if passed > 0 {
                hopeful.push(guess);
            }
        }
        trials.deadline = Deadline::after(TIME / 2);
        let mut verdicts = |guess: &Fit| Vec::from_iter(trials.verdicts(guess).take(COMPARED));
        let passes = |guess: &Fit| verdicts(guess).iter().filter(|&&it| it == Some(true)).count();
        // Of those that tie, the simplest comes last.
        let best = hopeful.into_iter().rev().max_by_key(passes)?;
        let plain = Fit::without_slips(&best.rules);
        let mut mended = 0;
        for with_and_without in verdicts(&best).into_iter().zip(verdicts(&plain)) {
            match with_and_without {
                (Some(true), Some(false)) => mended += 1,
                (Some(false), Some(true)) => return None,
                _ => {}
            }
        }
        (mended >= LEAST_MENDED).then_some(Fit { rules: as_it_is.rules, ..best })
    }
}

/// Each set of slips under each of the usual rules, those with fewest changes first.
fn guesses(own: &PathRules, corner_to_corner: &Way) -> Vec<Fit> {
    let mut steps = vec![own.grid];
    let mut diagonals = DIAGONALS.to_vec();
    if let &Way::Cost(cost @ 1.0..2.0) = corner_to_corner {
        diagonals.push(cost);
    }
    if let StepRule::Eight(_, diagonal) = own.grid {
        diagonals.insert(0, diagonal);
    }
    if let StepRule::Six(_) = own.grid {
        steps.extend(
            [Hex::OddRows, Hex::EvenRows, Hex::OddColumns, Hex::EvenColumns, Hex::Axial]
                .map(StepRule::Six),
        );
    } else {
        steps.push(StepRule::Four);
        for diagonal in diagonals {
            steps.extend(
                [Corners::Uncut, Corners::Cut, Corners::Squeezed]
                    .map(|it| StepRule::Eight(it, diagonal)),
            );
        }
    }
    let all_slips = Slip::VARIANTS;
    let mut guesses = Vec::new();
    for takes_any_path in [false, true].into_iter().filter(|&it| it || !own.standard.takes_any_path)
    {
        for set in 0..1 << all_slips.len() {
            let slips: Vec<_> = (0..)
                .zip(all_slips)
                .filter(|(bit, _)| set >> bit & 1 == 1)
                .map(|it| *it.1)
                .collect();
            for &grid in &steps {
                let mut rules = PathRules { grid, ..own.clone() };
                rules.standard.takes_any_path = takes_any_path;
                guesses.push(Fit { slips: slips.clone(), rules, right_on: None });
            }
        }
    }
    guesses.sort_by_key(|guess| (guess.rules.standard.takes_any_path, guess.slips.len()));
    let is_the_own = |guess: &Fit| {
        let same_paths = guess.rules.standard.takes_any_path == own.standard.takes_any_path;
        guess.slips.is_empty() && guess.rules.grid == own.grid && same_paths
    };
    guesses.retain(|guess| !is_the_own(guess));
    guesses
}

impl Trials<'_, '_> {
    /// Whether the guess passes each scenario. `None` where it went unchecked, or there was no time to ask the program.
    fn verdicts(&mut self, guess: &Fit) -> impl Iterator<Item = Option<bool>> {
        let spec = guess.rules.spec();
        (0..self.scenarios.len()).map(move |number| {
            let is_swapped = guess.slips.contains(&Slip::SwappedRequests);
            let scenario = &self.scenarios[number];
            if !self.replies.contains_key(&(number, is_swapped)) {
                if self.deadline.has_passed() || self.hunt.has_ended() {
                    return None;
                }
                self.replies.insert((number, is_swapped), record(self.hunt, scenario, is_swapped));
            }
            let mut recorded = Recorded {
                replies: self.replies[&(number, is_swapped)].iter(),
                slips: &guess.slips,
            };
            let verdict = play(
                &spec,
                guess.rules.standard,
                scenario,
                &mut recorded,
                &mut RunTally::default(),
            );
            verdict.log().map(|_| verdict.is_agreed())
        })
    }
}

/// The program's replies, right or wrong, until it crashes or hangs.
fn record(hunt: &Hunt<'_>, scenario: &Scenario, is_swapped: bool) -> Replies {
    let adapter = &mut *hunt.adapter.borrow_mut();
    let sent = |(row, column): Position| if is_swapped { (column, row) } else { (row, column) };
    let mut replies = Vec::new();
    for round in scenario {
        let _it_only_queues_a_line = adapter.build(&round.first_map(hunt.scenarios.spec));
        for action in round.steps.iter().flat_map(|step| step.unrolled()) {
            match action {
                Action::Set(at, cell) => {
                    let _it_only_queues_a_line =
                        adapter.set(sent(at), hunt.scenarios.spec.symbol(cell));
                }
                Action::Find(from, to) => {
                    if replies.push_mut(adapter.find(sent(from), sent(to))).is_err() {
                        return replies;
                    }
                }
            }
        }
    }
    replies
}

/// Gives the recorded replies again, with the slips undone.
struct Recorded<'a> {
    replies: std::slice::Iter<'a, CallResult<Way>>,
    slips: &'a [Slip],
}

impl Pathfinder for Recorded<'_> {
    fn build(&mut self, _: &Map) -> CallResult<()> {
        Ok(())
    }

    fn set(&mut self, _: Position, _: char) -> CallResult<()> {
        Ok(())
    }

    fn find(&mut self, from: Position, to: Position) -> CallResult<Way> {
        let has = |slip| self.slips.contains(&slip);
        let spot = |(row, column): Position| (row as i64, column as i64);
        let mut path =
            match self.replies.next().cloned().unwrap_or(Err((Symptom::Crash, String::new())))? {
                Way::Cost(-1.0) if has(Slip::EmptyForNoWay) => return Ok(Way::None),
                Way::Path(path) => path,
                way => return Ok(way),
            };
        if path.is_empty()
            && from == to
            && [Slip::EmptyForItself, Slip::NoStart, Slip::NoGoal].into_iter().any(has)
        {
            return Ok(Way::Path(vec![spot(from)]));
        }
        if path.is_empty() && has(Slip::EmptyForNoWay) {
            return Ok(Way::None);
        }
        if has(Slip::SwappedReplies) {
            path = path.into_iter().map(|(x, y)| (y, x)).collect();
        }
        if has(Slip::Reversed) {
            path.reverse();
        }
        if has(Slip::NoStart) {
            path.insert(0, spot(from));
        }
        path.extend(has(Slip::NoGoal).then_some(spot(to)));
        Ok(Way::Path(path))
    }
}
