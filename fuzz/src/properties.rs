//! What must hold of the tuned solver, under any tuning.

use crate::construction::MOST_STAIRS;
use crate::examination::{Examination, Examined, Solved};
use crate::log::SolverName;
use crate::relation::{Effect, Relation, Transform};
use crate::tally::Reference;
use crate::{audit, cost};
use maze_core::tuning::{Role, Switch, Tuning};
use maze_core::{Options, SearchReport};
use maze_diff::grid::Case;
use maze_diff::{Outcome, Symptom};

/// No search of so few cells comes near the constant that the cost may exceed the blog's by.
const TINY: usize = 8;

pub fn same_answer(maze: &mut Examination<'_>, solved: &Solved) -> Examined {
    maze.compare(SolverName::Tuned(solved.tuning), solved.outcome.clone())
}

/// Each distance, lower bound and list of legs that it used is right, and A* took its states in order.
pub fn true_claims(maze: &mut Examination<'_>, solved: &Solved) -> Examined {
    let Examination { checker, puzzle, case, .. } = *maze;
    let reference = maze.key_to_key.as_mut();
    match audit::check(&puzzle.legend, case, &solved.report.claims, reference, checker.deadline) {
        Ok(claims) => maze.tally.parts += claims,
        Err(fault) => maze.fail(fault)?,
    }
    Ok(())
}

/// What it has learnt of the answer is true, even if it gave up.
pub fn true_bounds(maze: &mut Examination<'_>, solved: &Solved) -> Examined {
    check_range(maze, &solved.report)
}

/// With no answer at all, its bounds must at least be in order.
fn check_range(maze: &mut Examination<'_>, report: &SearchReport) -> Examined {
    let best = report.best.as_ref().map(|best| best.answer);
    let answer = maze.answers.trusted().map_or(best, |(_, answer)| answer);
    audit::check_range(report, answer).or_else(|fault| maze.fail(fault))
}

/// Left to choose, it takes at most twice the work and the memory of the blog's search.
pub fn cost_near_blogs(maze: &mut Examination<'_>, _: &Solved) -> Examined {
    check_cost(maze, maze.case)
}

/// Where no reference has an answer, it must at least agree with itself: with no pruning, and with other engines.
pub fn same_answer_otherwise(maze: &mut Examination<'_>, solved: &Solved) -> Examined {
    if solved.outcome.has_given_up() || maze.answers.reference().is_some() {
        return Ok(());
    }
    let mut unpruned = solved.tuning;
    let mut others = Vec::new();
    for switch in Switch::of(maze.puzzle.name) {
        let is_used = solved.report.used(switch);
        match switch.role() {
            Role::Pruning => unpruned = unpruned.force(switch, false),
            Role::Engine if is_used || switch == Switch::KeyGraph => {
                others.push(solved.tuning.force(switch, !is_used))
            }
            // The bounds stay on, or the search would never end. They have an audit of their own.
            _ => {}
        }
    }
    for tuning in [unpruned].into_iter().chain(others) {
        let (outcome, report) = maze.solve(maze.case, &maze.options(maze.case, tuning), true);
        maze.compare(SolverName::Route(tuning), outcome)?;
        check_range(maze, &report)?;
    }
    Ok(())
}

/// Asked for a route, it gives one that the oracle's checker follows to the same answer. If it gives up,
/// that goes for the best one that it has.
pub fn route_achieves_answer(maze: &mut Examination<'_>, solved: &Solved) -> Examined {
    let Examination { checker, case, .. } = *maze;
    // To spell a route out is more work, and some engines don't.
    let times = if solved.outcome.has_given_up() { 1 } else { 4 };
    let options = maze.options(case, solved.tuning).max_work(times * checker.tuned_work(case));
    let (outcome, report) = maze.solve(case, &options, true);
    maze.tally.routes += u64::from(outcome.answer().flatten().is_some() || report.best.is_some());
    maze.note_any_gap(&outcome);
    maze.compare(SolverName::Route(solved.tuning), outcome)?;
    check_range(maze, &report)
}

/// The input's law, a metamorphic relation, changes the maze, and the answer changes as it says.
pub fn law_holds(maze: &mut Examination<'_>, solved: &Solved) -> Examined {
    let legend = &maze.puzzle.legend;
    // If the maze is too much for this tuning, so is what a relation makes of it.
    let relation = solved.relation.filter(|_| !solved.outcome.has_given_up());
    let (Some(relation), Some((_, old))) = (relation, maze.answers.trusted()) else {
        return Ok(());
    };
    let Some((changed, effect)) = relation.apply(legend, maze.case) else { return Ok(()) };
    maze.configuration.relation = Some(relation);
    if effect == Effect::Unknown {
        return examine_afresh(maze, &changed, relation);
    }
    check_cost(maze, &changed)?;
    let options = options_after(maze, relation, &changed);
    let is_known = effect != Effect::NoWorse && maze.answers.reference().is_some();
    for by_route in [false, true] {
        let (outcome, report) =
            maze.solve(&changed, &options.clone().lists_claims(!by_route), by_route);
        if let Err((symptom, fault)) = audit::check_order(&report.claims.order) {
            return maze.fail((symptom, format!("after `{relation}`, {fault}")));
        }
        if !by_route {
            maze.tally.add_solve(&outcome, &report, is_known.then_some(Reference::Construction));
        }
        maze.note_any_gap(&outcome);
        let symptom = match outcome {
            Outcome::GaveUp => return Ok(()),
            Outcome::Answer(new) if effect.holds(legend.goal, old, new) => continue,
            Outcome::Answer(_) => Symptom::WrongAnswer(None),
            Outcome::Fault(symptom, _) => symptom,
        };
        let who = if by_route { "its route" } else { "it" };
        let due = effect.describe(old);
        return maze
            .fail((symptom, format!("after `{relation}`, {who} gives {outcome}, not {due}")));
    }
    maze.tally.laws += 1;
    Ok(())
}

fn examine_afresh(maze: &mut Examination<'_>, changed: &Case, relation: Relation) -> Examined {
    let tuning = maze.configuration.tuning;
    let mut examination = Examination::new(maze.checker, maze.puzzle, changed);
    if let Err(finding) = examination.run([tuning.into()].into_iter()) {
        maze.used = examination.used;
        let fault = match finding.log.answers.0.last() {
            // The solver is about to be named again.
            Some((SolverName::Tuned(_), Outcome::Fault(_, text))) => text.clone(),
            _ => finding.log.answers.cause(),
        };
        return maze.fail((finding.symptom, format!("after `{relation}`, {fault}")));
    }
    let mut tally = examination.tally;
    tally.laws = std::mem::take(&mut tally.agreed);
    tally.gaps += std::mem::take(&mut tally.unchecked);
    maze.tally += &tally;
    Ok(())
}

fn check_cost(maze: &mut Examination<'_>, case: &Case) -> Examined {
    if maze.configuration.tuning == Tuning::default() && case.map.area() > TINY {
        match cost::check(maze.puzzle, case, maze.checker.blog_work(case)) {
            Ok(is_checked) => maze.tally.costs += u64::from(is_checked),
            Err(fault) => maze.fail(fault)?,
        }
    }
    Ok(())
}

/// What a construction adds makes a search long, but not hopeless.
fn options_after(maze: &mut Examination<'_>, relation: Relation, changed: &Case) -> Options {
    let options = maze.options(changed, maze.configuration.tuning);
    let work = maze.checker.tuned_work(changed);
    let work = match relation.change {
        // Its letters come in one order.
        Transform::Approach if maze.solve(changed, &options, false).1.used(Switch::KeyGraph) => {
            256 * work
        }
        // Each set of its keys costs a few visits, and its share of a fresh layer of cells.
        Transform::Stairs => {
            let for_each_set = 16 + changed.map.area() as u64 / 64;
            work + (for_each_set << relation.numbers[0].min(MOST_STAIRS))
        }
        _ => work,
    };
    options.max_work(work)
}
