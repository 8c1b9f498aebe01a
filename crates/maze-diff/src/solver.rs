//! Whatever answers mazes: an engine of ours, a reference, a closure, a catalogued mistake or an
//! outside program.

use super::{Answer, Deadline, Outcome};
use crate::grid::Case;

pub trait Solver {
    type Answer: Answer;
    /// What else a run tells, such as a program's output and its time.
    type Log;

    /// A reply to each input, which is the mazes of one file. It gives up on what the `deadline`
    /// leaves no time for.
    fn solve(
        &self,
        batch: &[&[Case]],
        deadline: Deadline<'_>,
    ) -> Vec<Reply<Self::Answer, Self::Log>>;

    fn solve_one(&self, cases: &[Case], deadline: Deadline<'_>) -> Reply<Self::Answer, Self::Log> {
        self.solve(&[cases], deadline).pop().expect("each input gets a reply")
    }
}

pub struct Reply<A = Option<u64>, Log = ()> {
    /// One for each maze, unless the solver is at fault.
    pub outcomes: Vec<Outcome<A>>,
    pub log: Log,
}

/// A function of one maze, as a solver.
pub struct PerMaze<F>(pub F);

impl<A: Answer, F: Fn(&Case) -> Outcome<A>> Solver for PerMaze<F> {
    type Answer = A;
    type Log = ();

    fn solve(&self, batch: &[&[Case]], deadline: Deadline<'_>) -> Vec<Reply<A>> {
        let outcome = |case| if deadline.has_passed() { Outcome::GaveUp } else { self.0(case) };
        let mut replies = Vec::with_capacity(batch.len());
        for cases in batch {
            replies.push(Reply { outcomes: cases.iter().map(outcome).collect(), log: () });
        }
        replies
    }
}
