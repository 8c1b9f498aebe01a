//! The tuned solver, under each setup, gives the references' answer, with a route that bears it out
//! and parts that are each right. A law's change has the effect that it must.

use super::finding::{Kind, Opinions, Violation, Witness};
use super::tally::{Reference, Tally};
use super::{Checker, cliff, parts};
use crate::experiment::{Change, Law, Relation, Setup};
use crate::outcome::catch;
use crate::{Case, Outcome, Puzzle, judge_answer};
use maze_core::tuning::{Engine, Pruning::*, Tuning};
use maze_core::{Maze, Options, Report, Solver};
use maze_oracle::{KeyToKey, Leg};

/// How much counted work each solver gets for one state of the oracle's.
const BLOG_WORK: usize = 64;
const TUNED_WORK: usize = 100;
/// Besides, each may pass over the cells this often.
const PASSES: usize = 16;
/// A tuning that forces a hopeless engine is not worth waiting for.
const MOST_TUNED_WORK: usize = 1 << 22;
/// No search of so few cells comes near the constant that the cost may exceed the blog's by.
const TINY: usize = 8;
/// Room for the largest key graph.
const MEMORY: u64 = 256 << 20;

pub type Examined = Result<(), (Setup, Violation)>;

/// All that is asked about one maze.
pub struct Examination<'a> {
    checker: &'a Checker,
    puzzle: &'a Puzzle,
    case: &'a Case,
    /// Kept for checking the parts, if it could answer.
    key_to_key: Option<KeyToKey<'a>>,
    pub opinions: Opinions,
    pub tally: Tally,
}

impl<'a> Examination<'a> {
    pub fn new(checker: &'a Checker, puzzle: &'a Puzzle, case: &'a Case) -> Self {
        let (opinions, tally) = Default::default();
        Self { checker, puzzle, case, key_to_key: None, opinions, tally }
    }

    pub fn run(
        &mut self,
        setups: &[Setup],
        has_laws: bool,
        planted: Option<(&'static str, Outcome)>,
    ) -> Examined {
        let by_default = |violation| (Setup::default(), violation);
        let maze = build(self.puzzle, self.case).map_err(by_default)?;
        self.ask_references(&*maze).map_err(by_default)?;
        let checker = self.checker;
        for &setup in setups.iter().take_while(|_| !checker.is_late()) {
            let skips = self.tally.skips;
            self.try_tuning(&*maze, setup.tuning)
                .map_err(|violation| (setup.tuning.into(), violation))?;
            // If the maze is too much for this tuning, so is what a law makes of it.
            let law =
                setup.law.filter(|_| has_laws && self.tally.skips == skips && !checker.is_late());
            law.map_or(Ok(()), |law| self.try_law(law, setup.tuning))
                .map_err(|violation| (setup, violation))?;
        }
        let is_tuned = |(witness, outcome): &(_, Outcome)| {
            matches!(witness, Witness::Tuned(_)) && outcome.answer().is_some()
        };
        let is_agreed = self.opinions.reference().is_some() && self.opinions.0.iter().any(is_tuned);
        *if is_agreed { &mut self.tally.agreed } else { &mut self.tally.unchecked } += 1;
        planted
            .map_or(Ok(()), |(name, outcome)| self.hear(Witness::Mistake(name), outcome))
            .map_err(by_default)
    }

    fn ask_references(&mut self, maze: &dyn Maze) -> Result<(), Violation> {
        let Self { checker, puzzle, case, .. } = *self;
        let is_wanted = |this: &Self| checker.is_thorough || this.opinions.trusted().is_none();
        // On a larger maze it would only use up its cap.
        if case.map.area() <= checker.cap / if puzzle.key_to_key.is_some() { 12 } else { 2 } {
            let outcome = Outcome::of(|| (puzzle.oracle)(case, checker.cap));
            self.hear(Witness::Reference(Reference::Oracle), outcome)?;
        }
        if let Some(start) = puzzle.key_to_key.filter(|_| !checker.is_late()) {
            let mut reference =
                start(&case.map.rows, checker.key_to_key_cap() + PASSES * case.map.area());
            let outcome = Outcome::of(|| reference.answer());
            self.key_to_key = outcome.answer().map(|_| reference);
            self.hear(Witness::Reference(Reference::KeyToKey), outcome)?;
        }
        if is_wanted(self) && !checker.is_late() {
            let options = Options::new().solver(Solver::Blog).max_work(self.blog_work(case));
            let outcome = Outcome::of(|| maze.solve_with(&options.max_memory(MEMORY)));
            self.hear(Witness::Reference(Reference::Blog), outcome)?;
        }
        Ok(())
    }

    /// Notes an opinion, which must be that of everyone before.
    fn hear(&mut self, witness: Witness, outcome: Outcome) -> Result<(), Violation> {
        let (trusted, is_route) = (self.opinions.trusted(), matches!(witness, Witness::Route(_)));
        let violation = match (&outcome, trusted) {
            (Outcome::Fault(fault), _) => Some((Kind::Panic, format!("{witness}: {fault}"))),
            (&Outcome::Answer(answer), Some((first, right))) if answer != right => {
                let (answer, right) = (judge_answer(answer), judge_answer(right));
                Some((Kind::Answer, format!("{witness} gives {answer}, but {first} gives {right}")))
            }
            _ => None,
        };
        self.opinions.0.push((witness, outcome));
        violation
            .map_or(Ok(()), |(kind, cause)| Err((if is_route { Kind::Route } else { kind }, cause)))
    }

    fn try_tuning(&mut self, maze: &dyn Maze, tuning: Tuning) -> Result<(), Violation> {
        let options = self.options(self.case, tuning);
        let (outcome, report) =
            solve(self.puzzle, self.case, maze, &options.clone().lists_claims(true), false);
        self.count(&outcome, &report, self.opinions.reference());
        let has_given_up = outcome == Outcome::Limit;
        self.hear(Witness::Tuned(tuning), outcome)?;
        self.tally.parts += parts::check(
            &self.puzzle.mechanics,
            self.case,
            &report.claims,
            self.key_to_key.as_mut(),
            &|| self.checker.is_late(),
        )?;
        self.try_cost(self.case, maze, tuning)?;
        if has_given_up || self.checker.is_late() {
            return Ok(());
        }
        if self.opinions.reference().is_none() {
            // The bounds stay on, or the search would never end. They have a check of their own.
            let rules = [Reachability, Bypass, ImpliedKeys, KnownLegs, LoneRobot, SideTrips];
            let unpruned = rules.into_iter().fold(tuning, |tuning, rule| tuning.force(rule, false));
            let outcome = Outcome::of(|| maze.solve_with(&self.options(self.case, unpruned)));
            self.hear(Witness::Tuned(unpruned), outcome)?;
        }
        let (outcome, _) = solve(self.puzzle, self.case, maze, &options, true);
        self.tally.routes += u64::from(outcome.answer().flatten().is_some());
        self.hear(Witness::Route(tuning), outcome)
    }

    fn try_law(&mut self, law: Law, tuning: Tuning) -> Result<(), Violation> {
        let mechanics = &self.puzzle.mechanics;
        let Some(((_, old), (changed, relation))) =
            self.opinions.trusted().zip(law.apply(mechanics, self.case))
        else {
            return Ok(());
        };
        let (maze, mut options) = (build(self.puzzle, &changed)?, self.options(&changed, tuning));
        self.try_cost(&changed, &*maze, tuning)?;
        let has_key_graph = || maze.solve_and_report(&options, false).1.used(Engine::KeyGraph);
        if law.change == Change::Approach && catch(has_key_graph) == Ok(true) {
            // Its letters come in one order, so the search may be long but isn't hopeless.
            options = options.max_work(256 * self.work(&changed));
        }
        for witness in [Witness::Tuned(tuning), Witness::Route(tuning)] {
            let is_route = witness == Witness::Route(tuning);
            let (outcome, report) = solve(self.puzzle, &changed, &*maze, &options, is_route);
            if !is_route {
                let is_known = relation != Relation::NoWorse && self.opinions.reference().is_some();
                self.count(&outcome, &report, is_known.then_some(Reference::Construction));
            }
            match outcome {
                Outcome::Limit => return Ok(()),
                Outcome::Answer(new) if relation.holds(mechanics.goal, old, new) => {}
                _ => {
                    let due = match relation {
                        Relation::Plus(more) => judge_answer(old.map(|old| old + more)),
                        Relation::NoWorse => format!("{} or better", judge_answer(old)),
                    };
                    return Err((
                        Kind::Law,
                        format!("after `{law}`, {witness} gives {outcome}, not {due}"),
                    ));
                }
            }
        }
        self.tally.laws += 1;
        Ok(())
    }

    /// Only the strategy's own choices are held to the blog's cost, and only where it could be passed.
    fn try_cost(&mut self, case: &Case, maze: &dyn Maze, tuning: Tuning) -> Result<(), Violation> {
        if tuning == Tuning::default() && case.map.area() > TINY && !self.checker.is_late() {
            self.tally.costs += u64::from(cliff::check(maze, self.blog_work(case))?);
        }
        Ok(())
    }

    fn blog_work(&self, case: &Case) -> u64 {
        (BLOG_WORK * self.checker.cap + 4 * PASSES * case.map.area()) as u64
    }

    fn work(&self, case: &Case) -> u64 {
        (MOST_TUNED_WORK.min(TUNED_WORK * self.checker.cap) + PASSES * case.map.area()) as u64
    }

    fn options(&self, case: &Case, tuning: Tuning) -> Options {
        Options::new().tuning(tuning).max_memory(MEMORY).max_work(self.work(case))
    }

    fn count(&mut self, outcome: &Outcome, report: &Report, confirmed_by: Option<Reference>) {
        self.tally.skips += u64::from(*outcome == Outcome::Limit);
        self.tally.add_solve(report, confirmed_by.filter(|_| outcome.answer().is_some()));
    }
}

fn build(puzzle: &Puzzle, case: &Case) -> Result<Box<dyn Maze>, Violation> {
    let built =
        catch(|| (puzzle.build)(case).map_err(|error| format!("the maze is refused: {error}")));
    built.flatten().map_err(|cause| (Kind::Reading, cause))
}

/// The tuned solver's answer; or what its route achieves, according to the oracle's checker.
fn solve(
    puzzle: &Puzzle,
    case: &Case,
    maze: &dyn Maze,
    options: &Options,
    by_route: bool,
) -> (Outcome, Report) {
    let (solution, report) = match catch(|| maze.solve_and_report(options, by_route)) {
        Ok((Ok(Some(solution)), report)) => (solution, report),
        Ok((Ok(None), report)) => return (Outcome::Answer(None), report),
        Ok((Err(_), report)) => return (Outcome::Limit, report),
        Err(panic) => return (Outcome::Fault(panic), Report::default()),
    };
    let legs = solution.route.iter().flat_map(|route| route.legs());
    let legs: Vec<_> = legs.map(|leg| Leg { start: leg.start(), moves: leg.moves() }).collect();
    let outcome = match if by_route { (puzzle.replay)(case, &legs) } else { Ok(solution.answer) } {
        Ok(achieved) if achieved == solution.answer => Outcome::Answer(Some(achieved)),
        Ok(achieved) => {
            Outcome::Fault(format!("it achieves {achieved}, but claims {}", solution.answer))
        }
        Err(fault) => Outcome::Fault(fault.to_string()),
    };
    (outcome, report)
}
