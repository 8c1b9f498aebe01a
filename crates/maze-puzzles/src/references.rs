//! Asks a puzzle's naive references, within caps.

use super::Puzzle;
use maze_core::{Maze, Options, Route, Solver};
use maze_diff::grid::{Case, Goal};
use maze_diff::{Evidence, Finding, Outcome, Symptom, list};
use maze_oracle::{BadRoute, Leg, TooManyStates};
use std::cmp::Ordering;

/// A cap on the oracle's states with room for any maze within the judges' limits on letters.
pub const PATIENT_CAP: usize = 200_000;
/// One that takes seconds: for reporting a finding, and wherever the oracle is asked for by name.
pub const FULL_CAP: usize = 2_000_000;
/// The search from key to key takes about so many steps in the time of one such state.
pub const STEPS_PER_STATE: usize = 8;
/// The counted work that our solvers may do as someone else's reference: a second or so.
const MOST_WORK: u64 = 100_000_000;
/// Past this the blog's search waits on its table of key sets, and its counted work takes far longer.
const MOST_BLOG_MEMORY: u64 = 64 << 20;

fn tuned() -> Options {
    Options::new().max_work(MOST_WORK)
}

fn blog() -> Options {
    tuned().solver(Solver::Blog).max_memory(MOST_BLOG_MEMORY)
}

#[derive(Debug, PartialEq)]
pub enum OracleLimit {
    Memory,
    States(TooManyStates),
}

impl Puzzle {
    /// The oracle's answer, unless it would need more than `bytes` or meet more than `cap` states.
    pub fn ask_oracle(
        &self,
        maze: &dyn Maze,
        bytes: u64,
        cap: usize,
    ) -> Result<Option<u64>, OracleLimit> {
        let grid = maze.grid();
        let (per_cell, per_state) = self.oracle_bytes;
        let rows = (grid.height() as u64 + 2) * (per_cell * (grid.width() as u64 + 2) + 80);
        let affordable = bytes.checked_sub(rows).ok_or(OracleLimit::Memory)? / per_state.max(1);
        let states = if per_state == 0 { cap } else { affordable.min(cap as u64) as usize };
        match (self.oracle)(&self.case_of(maze), states) {
            Ok(answer) => Ok(answer),
            Err(_) if states < cap => Err(OracleLimit::Memory),
            Err(limit) => Err(OracleLimit::States(limit)),
        }
    }

    /// The answer of the first naive reference that has one within the `cap`.
    pub fn reference_answer(&self, case: &Case, cap: usize) -> Outcome {
        Outcome::of(|| {
            if let Some(start) = self.key_to_key
                && let Ok(answer) = start(&case.map.rows, STEPS_PER_STATE * cap).answer()
            {
                return Ok(answer);
            }
            (self.oracle)(case, cap)
        })
    }

    /// Ours, as the reference for someone else's solver: the tuned solver's, or else the blog's.
    pub fn our_answer(&self, case: &Case) -> Outcome {
        match self.solve(case, &tuned()) {
            Outcome::GaveUp => self.solve(case, &blog()),
            outcome => outcome,
        }
    }

    /// The answers for a regression's record, on one line.
    pub fn answers_on_file(&self, cases: &[Case], cap: usize) -> String {
        list(&Vec::from_iter(cases.iter().map(|case| self.reference_answer(case, cap))))
    }

    /// What a route achieves, according to the oracle's checker.
    pub fn replay_route(&self, case: &Case, route: &Route) -> Result<u64, BadRoute> {
        let legs = route.legs().iter().map(|leg| Leg { start: leg.start(), moves: leg.moves() });
        (self.replay)(case, &legs.collect::<Vec<_>>())
    }

    /// What backs the tuned solver's answers, where a `finding` took them for the right ones.
    /// Nobody is called wrong on one solver's word.
    pub fn evidence<A, Log>(&self, finding: &Finding<Vec<Case>, A, Log>) -> Evidence<Option<u64>> {
        let mut evidence = Evidence::Evident;
        for (index, case) in finding.input.iter().enumerate() {
            let disputed = match finding.symptom {
                Symptom::WrongAnswer(order) if index == finding.culprit => order,
                _ => None,
            };
            let naive = disputed.and_then(|_| self.reference_answer(case, PATIENT_CAP).answer());
            let other = naive.or_else(|| self.solve(case, &blog()).answer());
            if let (Some(ours), Some(other)) = (self.our_answer(case).answer(), other)
                && ours != other
            {
                return Evidence::Refuted(other);
            }
            evidence = match disputed {
                None => continue,
                Some(_) if naive.is_some() => Evidence::Reference,
                Some(_) if other.is_some() => Evidence::SecondSolver,
                Some(order) if self.is_beaten_by_our_route(case, order) => Evidence::BetterRoute,
                Some(_) => Evidence::Nothing,
            };
        }
        evidence
    }

    /// A legal route shows that any worse answer is wrong. That one stands in this `order` to ours.
    fn is_beaten_by_our_route(&self, case: &Case, order: Ordering) -> bool {
        let is_worse = match self.legend.goal {
            Goal::MostPrizes(_) => order.is_lt(),
            _ => order.is_gt(),
        };
        let maze = (self.build)(case).expect("a case is a valid maze");
        let Ok(Some((answer, route))) = maze.solve_with_route(&tuned()) else { return false };
        is_worse && self.replay_route(case, &route) == Ok(answer)
    }
}
