//! All that is asked about one maze.
//!
//! Up to three references answer first: an exhaustive search (the oracle), a search over orders of
//! the keys, and a plain breadth-first search (the blog posts' method). Then comes our fast solver,
//! the tuned one, under each tuning: a choice of algorithms and pruning rules that is forced on it.
//! It must give the same answer, and a route that bears that out. The distances and lower bounds
//! that it used are audited, its cost must not be far above the plain search's, and a metamorphic
//! relation must hold. Every search has a cap on its work, past which it gives up. What it has
//! learnt of the answer by then must be true.

use crate::configuration::Configuration;
use crate::construction::MOST_STAIRS;
use crate::engine::Engine;
use crate::log::{Answers, Log, SolverName};
use crate::relation::{Effect, Relation, Transform};
use crate::tally::{Reference, Tally};
use crate::{Checker, audit, cost};
use maze_core::tuning::{Role, Switch, Tuning};
use maze_core::{Options, SearchReport};
use maze_diff::grid::Case;
use maze_diff::{Evidence, Finding, Outcome, Reply, Solver, Symptom, Verdict, verdict};
use maze_oracle::KeyToKey;
use maze_puzzles::Puzzle;
use std::{array, cell::Cell, slice};
use strum::VariantArray;

/// No search of so few cells comes near the constant that the cost may exceed the blog's by.
const TINY: usize = 8;
/// Room for the largest key graph.
const MEMORY: u64 = 256 << 20;

pub type Examined = Result<(), Box<Finding<Log>>>;

pub struct Examination<'a> {
    checker: &'a Checker,
    puzzle: &'static Puzzle,
    case: &'a Case,
    /// The one that is being tried.
    configuration: Configuration,
    /// Kept for the audits, if it could answer.
    key_to_key: Option<KeyToKey<'a>>,
    /// Whether the tuned solver and a reference have got that verdict.
    has_agreed: bool,
    /// For each engine and rule, whether the last solve used it.
    used: Cell<[bool; Switch::COUNT]>,
    pub answers: Answers,
    pub tally: Tally,
}

impl<'a> Examination<'a> {
    pub fn new(checker: &'a Checker, puzzle: &'static Puzzle, case: &'a Case) -> Self {
        Self {
            checker,
            puzzle,
            case,
            configuration: Configuration::default(),
            key_to_key: None,
            has_agreed: false,
            used: Cell::default(),
            answers: Answers::default(),
            tally: Tally::default(),
        }
    }

    pub fn run(&mut self, configurations: impl Iterator<Item = Configuration>) -> Examined {
        self.ask_references()?;
        for Configuration { tuning, relation } in configurations {
            if self.checker.is_late() {
                break;
            }
            self.configuration = tuning.into();
            let has_answered = self.try_tuning(tuning)?;
            if !has_answered && tuning.limit.is_some() {
                // To give up was right, but that leaves the maze to be checked.
                self.configuration = tuning.limited(None).into();
                self.try_tuning(tuning.limited(None))?;
            }
            // If the maze is too much for this tuning, so is what a relation makes of it.
            if let Some(relation) = relation.filter(|_| has_answered && !self.checker.is_late()) {
                self.configuration.relation = Some(relation);
                self.try_relation(relation, tuning)?;
            }
        }
        self.configuration = Configuration::default();
        if self.has_agreed {
            self.tally.agreed += 1;
        } else {
            self.tally.unchecked += 1;
        }
        Ok(())
    }

    /// Notes a solver's outcome, and holds it against the first answer that was given.
    pub fn compare(&mut self, solver: SolverName, outcome: Outcome) -> Examined {
        let trusted = self.answers.trusted();
        let expected = trusted.map_or(Outcome::GaveUp, |(_, answer)| Outcome::Answer(answer));
        self.answers.0.push((solver, outcome.clone()));
        let reply = Reply { outcomes: vec![outcome], log: () };
        let mut finding = match verdict(slice::from_ref(self.case), &[expected], reply) {
            Verdict::Agreed(()) => {
                let is_tuned = matches!(solver, SolverName::Tuned(_));
                self.has_agreed |= is_tuned && self.answers.reference().is_some();
                return Ok(());
            }
            Verdict::Unchecked => return Ok(()),
            Verdict::Failed(finding) => finding,
        };
        if let (SolverName::Reference(_), Symptom::Crash) = (solver, finding.symptom) {
            finding.symptom = Symptom::BadReference;
        }
        let Finding { expected, got, .. } = &*finding;
        let cause = match (finding.symptom, trusted) {
            (Symptom::WrongAnswer(_), Some((first, _))) => {
                format!("{solver} gives {}, but {first} gives {}", got[0], expected[0])
            }
            _ => format!("{solver}: {}", got[0]),
        };
        let mut finding = finding.with_log(Log {
            cause,
            puzzle: Some(self.puzzle),
            configuration: self.configuration,
            answers: self.answers.clone(),
            used: Switch::all().filter(|&switch| self.used.get()[switch as usize]).collect(),
            blame: Vec::new(),
        });
        if self.answers.reference().is_none() {
            finding.evidence = Evidence::Nothing;
        }
        Err(Box::new(finding))
    }

    fn fail(&mut self, tuning: Tuning, (symptom, text): (Symptom, String)) -> Examined {
        self.compare(SolverName::Tuned(tuning), Outcome::Fault(symptom, text))
    }

    fn ask_references(&mut self) -> Examined {
        let Self { checker, puzzle, case, .. } = *self;
        // On a larger maze the oracle would only use up its cap.
        let states_per_cell = if puzzle.key_to_key.is_some() { 12 } else { 2 };
        if case.map.area() <= checker.cap / states_per_cell {
            let outcome = Outcome::of(|| (puzzle.oracle)(case, checker.cap));
            self.compare(SolverName::Reference(Reference::Oracle), outcome)?;
        }
        if let Some(start) = puzzle.key_to_key.filter(|_| !checker.is_late()) {
            let mut search = start(&case.map.rows, checker.key_to_key_steps(case));
            let outcome = Outcome::of(|| search.answer());
            self.key_to_key = outcome.answer().map(|_| search);
            self.compare(SolverName::Reference(Reference::KeyToKey), outcome)?;
        }
        if (checker.is_thorough || self.answers.trusted().is_none()) && !checker.is_late() {
            let blog = Options::new().solver(maze_core::Solver::Blog).max_memory(MEMORY);
            let (outcome, _) = self.solve(case, blog.max_work(checker.blog_work(case)), false);
            self.compare(SolverName::Reference(Reference::Blog), outcome)?;
        }
        Ok(())
    }

    /// Returns whether the tuned solver had an answer within its cap.
    fn try_tuning(&mut self, tuning: Tuning) -> Result<bool, Box<Finding<Log>>> {
        let Self { checker, puzzle, case, .. } = *self;
        let options = self.options(case, tuning);
        let (outcome, report) = self.solve(case, options.clone().lists_claims(true), false);
        self.tally.add_solve(&outcome, &report, self.answers.reference());
        let has_answered = !outcome.has_given_up();
        self.compare(SolverName::Tuned(tuning), outcome)?;

        let reference = self.key_to_key.as_mut();
        match audit::check(&puzzle.legend, case, &report.claims, reference, checker.deadline) {
            Ok(claims) => self.tally.parts += claims,
            Err(fault) => self.fail(tuning, fault)?,
        }
        if let Some((_, answer)) = self.answers.trusted()
            && let Err(fault) = audit::check_range(&report, answer)
        {
            self.fail(tuning, fault)?;
        }
        self.try_cost(case, tuning)?;
        if !has_answered && report.best.is_none() || checker.is_late() {
            return Ok(has_answered);
        }
        if has_answered && self.answers.reference().is_none() {
            // The bounds stay on, or the search would never end. They have an audit of their own.
            let rules = Switch::of(puzzle.name).filter(|switch| switch.role() == Role::Pruning);
            let unpruned = rules.fold(tuning, |tuning, rule| tuning.force(rule, false));
            let (outcome, _) = self.solve(case, self.options(case, unpruned), false);
            self.compare(SolverName::Tuned(unpruned), outcome)?;
        }
        let (outcome, _) = self.solve(case, options, true);
        self.tally.routes += u64::from(outcome.answer().flatten().is_some());
        self.compare(SolverName::Route(tuning), outcome)?;
        Ok(has_answered)
    }

    fn try_relation(&mut self, relation: Relation, tuning: Tuning) -> Examined {
        let legend = &self.puzzle.legend;
        let Some((_, old)) = self.answers.trusted() else { return Ok(()) };
        let Some((changed, effect)) = relation.apply(legend, self.case) else { return Ok(()) };
        if effect == Effect::Unknown {
            return self.examine_afresh(&changed, relation, tuning);
        }
        self.try_cost(&changed, tuning)?;
        let options = self.options_after(relation, &changed, tuning);
        let is_known = effect != Effect::NoWorse && self.answers.reference().is_some();
        for by_route in [false, true] {
            let options = options.clone().lists_claims(!by_route);
            let (outcome, report) = self.solve(&changed, options, by_route);
            if let Err((symptom, fault)) = audit::check_order(&report.claims.order) {
                return self.fail(tuning, (symptom, format!("after `{relation}`, {fault}")));
            }
            if !by_route {
                self.tally.add_solve(
                    &outcome,
                    &report,
                    is_known.then_some(Reference::Construction),
                );
            }
            match outcome {
                Outcome::GaveUp => return Ok(()),
                Outcome::Answer(new) if effect.holds(legend.goal, old, new) => {}
                _ => {
                    let due = effect.describe(old);
                    let who = if by_route { "its route" } else { "it" };
                    let fault = format!("after `{relation}`, {who} gives {outcome}, not {due}");
                    return self.fail(tuning, (Symptom::Audit("relation"), fault));
                }
            }
        }
        self.tally.laws += 1;
        Ok(())
    }

    fn examine_afresh(&mut self, changed: &Case, relation: Relation, tuning: Tuning) -> Examined {
        let mut examination = Examination::new(self.checker, self.puzzle, changed);
        if let Err(finding) = examination.run([tuning.into()].into_iter()) {
            self.used = examination.used;
            // The solver is about to be named again.
            let name = format!("{}: ", SolverName::Tuned(tuning));
            let cause = &finding.log.cause;
            let fault =
                format!("after `{relation}`, {}", cause.strip_prefix(&name).unwrap_or(cause));
            return self.fail(tuning, (Symptom::Audit("relation"), fault));
        }
        let mut tally = examination.tally;
        tally.laws = std::mem::take(&mut tally.agreed);
        tally.unchecked = 0;
        self.tally += &tally;
        Ok(())
    }

    /// Only the strategy's own choices are held to the blog's cost, and only where it could be passed.
    fn try_cost(&mut self, case: &Case, tuning: Tuning) -> Examined {
        if tuning == Tuning::default() && case.map.area() > TINY && !self.checker.is_late() {
            match cost::check(self.puzzle, case, self.checker.blog_work(case)) {
                Ok(is_checked) => self.tally.costs += u64::from(is_checked),
                Err(fault) => self.fail(tuning, fault)?,
            }
        }
        Ok(())
    }

    fn options(&self, case: &Case, tuning: Tuning) -> Options {
        let options = Options::new().tuning(tuning).keeps_best(true);
        options.max_memory(MEMORY).max_work(self.checker.tuned_work(case))
    }

    /// What a construction adds makes a search long, but not hopeless.
    fn options_after(&self, relation: Relation, changed: &Case, tuning: Tuning) -> Options {
        let options = self.options(changed, tuning);
        let work = self.checker.tuned_work(changed);
        let has_key_graph = || self.solve(changed, options.clone(), false).1.used(Switch::KeyGraph);
        let work = match relation.change {
            // Its letters come in one order.
            Transform::Approach if has_key_graph() => 256 * work,
            // Each set of its keys costs a few visits, and its share of a fresh layer of cells.
            Transform::Stairs => {
                let for_each_set = 16 + changed.map.area() as u64 / 64;
                work + (for_each_set << relation.numbers[0].min(MOST_STAIRS))
            }
            _ => work,
        };
        options.max_work(work)
    }

    fn solve(&self, case: &Case, options: Options, by_route: bool) -> (Outcome, SearchReport) {
        let engine = Engine { puzzle: self.puzzle, options, by_route };
        let mut reply = engine.solve_one(slice::from_ref(case), self.checker.deadline);
        self.used.set(array::from_fn(|switch| reply.log.used(Switch::VARIANTS[switch])));
        (reply.outcomes.remove(0), reply.log)
    }
}
