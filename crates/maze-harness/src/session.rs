//! One run of a harness, or one input of its fuzzer: the engine's loops, in order.

use crate::failure::Failure;
use crate::guard::Guard;
use crate::reply::Reply;
use crate::settings::Settings;
use crate::tally::{Passed, RunTally};
use maze_diff::store::{OpenError, Regression, Stored, inputs};
use maze_diff::{Check, Deadline, Domain, Finding, Verdict, search};
use std::cell::RefCell;

/// The names that regressions are kept under. One folder may hold those of several.
const TARGETS: [&str; 6] = ["game", "heist", "escape", "breach", "collect", "read"];

type Input<S> = <<S as SolverTest>::Domain as Domain>::Input;

/// A user's solver, with the inputs that it is meant for.
pub trait SolverTest {
    type Domain: Domain;
    type Log;

    fn domain(&self) -> &Self::Domain;

    /// All of a regression but its input, for one whose process ends before anything is known.
    fn blank_regression(&self, cause: &str) -> Regression;

    /// Inputs that run before the generated ones, each with words for what it is.
    fn examples(&self) -> Vec<(Input<Self>, &'static str)>;

    /// Runs the user's code under the `guard`, and adds what was checked to the `tally`.
    fn verdict(
        &self,
        input: &Input<Self>,
        guard: &Guard,
        tally: &mut RunTally,
    ) -> Verdict<Input<Self>, Reply, Self::Log>;

    /// Explains a finding that has been shrunk. The `origin` is where its input came from.
    fn failure(
        &self,
        finding: Finding<Input<Self>, Reply, Self::Log>,
        check: &impl Check<Input<Self>, Answer = Reply, Log = Self::Log>,
        origin: &str,
    ) -> Failure;
}

/// What lasts from one input to the next.
pub struct Session {
    guard: Guard,
    tally: RefCell<RunTally>,
}

impl Session {
    pub fn start(test: &impl SolverTest, settings: &Settings) -> Self {
        let guard = Guard::start(settings, |cause| test.blank_regression(cause));
        Self { guard, tally: RefCell::default() }
    }

    pub fn run(self, test: &impl SolverTest, settings: &Settings) -> Result<Passed, Failure> {
        let Settings { seed, limits, .. } = *settings;
        for (input, file) in kept(test, settings).map_err(Failure::unusable)? {
            self.try_inputs(test, [input], &file)?;
        }
        for (input, origin) in test.examples() {
            self.try_inputs(test, [input], origin)?;
        }
        let generated = test.domain().generate(seed);
        let generated = generated.take_while(|_| !self.tally.borrow().is_hopeless());
        self.try_inputs(test, generated, &format!("a generated one (seed {seed})"))?;
        // Regressions alone may well all have no way.
        self.tally.into_inner().conclude(limits.count > 0).map_err(Failure::unusable)
    }

    pub fn fuzz(&self, test: &impl SolverTest, bytes: &[u8]) -> Result<(), Failure> {
        let before = self.tally.borrow().unchecked;
        match test.domain().decode(bytes) {
            Ok(input) => self.try_inputs(test, [input], "the fuzzer's")?,
            Err(_) => self.tally.borrow_mut().unchecked += 1,
        }
        let tally = self.tally.borrow();
        let RunTally { agreed, unchecked, .. } = *tally;
        if unchecked > before && unchecked.is_power_of_two() && unchecked > agreed {
            eprintln!("maze: {unchecked} of {} mazes went unchecked", agreed + unchecked);
        }
        tally.lack_of_a_fuzzer().map_or(Ok(()), |lack| Err(Failure::unusable(lack)))
    }

    fn try_inputs<S: SolverTest>(
        &self,
        test: &S,
        inputs: impl IntoIterator<Item = Input<S>>,
        origin: &str,
    ) -> Result<(), Failure> {
        let check =
            |input: &Input<S>| test.verdict(input, &self.guard, &mut self.tally.borrow_mut());
        let Err(mut finding) = search(&check, inputs, Deadline::NEVER) else { return Ok(()) };
        finding.shrink(test.domain(), &check, Deadline::NEVER);
        Err(test.failure(*finding, &check, origin))
    }
}

/// The inputs in the folder of regressions, each with its file's name.
fn kept<S: SolverTest>(test: &S, settings: &Settings) -> Result<Vec<(Input<S>, String)>, String> {
    let folder = match &settings.regressions {
        Some(folder) if folder.exists() || !settings.keeps_failures => folder,
        None if settings.keeps_failures => {
            return Err("keep_failures needs a folder of regressions".into());
        }
        _ => return Ok(Vec::new()),
    };
    let mut kept = Vec::new();
    for path in inputs(folder) {
        if path.extension().is_some_and(|extension| extension == "md") {
            continue;
        }
        match Stored::open(test.domain(), &path) {
            Ok(stored) => kept.push((stored.input, format!("{path:?}"))),
            Err(OpenError::OtherTarget(target)) if TARGETS.contains(&&*target) => {}
            Err(problem) => return Err(format!("{path:?}: {problem}")),
        }
    }
    Ok(kept)
}
