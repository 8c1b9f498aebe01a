//! One run of a harness, or one input of its fuzzer: the engine's loops, in order.

use crate::alone::RunNumber;
use crate::failure::Failure;
use crate::guard::Guard;
use crate::settings::Settings;
use maze_diff::store::Regression;
use maze_diff::{BadLine, Check, Deadline, Domain, Finding, Verdict, search};
use maze_games::files::{maps_in, open_kept};
use maze_games::reply::Reply;
use maze_games::{Passed, tally::RunTally};
use std::path::PathBuf;
use std::{cell::RefCell, fs, time::Duration};

/// Only a large map comes near it.
const SHRINKING_TIME: Duration = Duration::from_secs(60);
/// A failure must recur so many times.
const RERUNS: usize = 3;

type Input<S> = <<S as SolverTest>::Domain as Domain>::Input;

/// The inputs on one file of levels.
type Level<S> = (Vec<Input<S>>, PathBuf);

/// A user's solver, with the inputs that it is meant for.
pub trait SolverTest {
    type Domain: Domain;
    type Log;

    fn domain(&self) -> &Self::Domain;

    /// All of a regression but its input, for one whose process ends before anything is known.
    fn blank_regression(&self, cause: &str) -> Regression;

    /// Inputs that run before the generated ones, each with words for what it is.
    fn examples(&self) -> Vec<(Input<Self>, &'static str)> {
        Vec::new()
    }

    /// The inputs to try on a file of levels.
    fn on_levels(&self, bytes: &[u8]) -> Result<Vec<Input<Self>>, BadLine>;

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
        recurs: bool,
    ) -> Failure;
}

/// What lasts from one input to the next.
pub struct Session {
    guard: Guard,
    tally: RefCell<RunTally>,
    number: RunNumber,
}

impl Session {
    pub fn start(test: &impl SolverTest, settings: &Settings) -> Self {
        let guard = Guard::start(settings, |cause| test.blank_regression(cause));
        Self { guard, tally: RefCell::default(), number: RunNumber::next() }
    }

    pub fn run(test: &impl SolverTest, settings: &Settings) -> Result<Passed, Failure> {
        Self::start(test, settings).try_all(test, settings)
    }

    fn try_all(self, test: &impl SolverTest, settings: &Settings) -> Result<Passed, Failure> {
        self.number.answer_if_asked(|text| {
            let input = test.domain().parse(text).ok()?;
            Some(test.verdict(&input, &self.guard, &mut RunTally::default()).finding().is_some())
        });
        let Settings { seed, limits, .. } = *settings;
        let levels = levels(test, settings).map_err(Failure::unusable)?;
        for (input, file) in kept(test, settings).map_err(Failure::unusable)? {
            self.try_inputs(test, [input], &file)?;
        }
        for (input, origin) in test.examples() {
            self.try_inputs(test, [input], origin)?;
        }
        let generated =
            test.domain().generate(seed).take(limits.count.try_into().unwrap_or(usize::MAX));
        let generated = generated.take_while(|_| !self.tally.borrow().is_hopeless());
        self.try_inputs(test, generated, &format!("a generated one (seed {seed})"))?;
        // What a small map shows is quicker to shrink.
        for (inputs, file) in levels {
            self.try_inputs(test, inputs, &format!("your level {file:?}"))?;
        }
        // Regressions alone may well all have no way.
        self.tally.into_inner().conclude(limits.count > 0).map_err(Failure::unusable)
    }

    pub fn fuzz(&self, test: &impl SolverTest, bytes: &[u8]) -> Result<(), Failure> {
        let before = self.tally.borrow().passed.unchecked;
        match test.domain().decode(bytes) {
            Ok(input) => self.try_inputs(test, [input], "the fuzzer's")?,
            Err(_) => self.tally.borrow_mut().passed.unchecked += 1,
        }
        let tally = self.tally.borrow();
        let Passed { agreed, unchecked, .. } = tally.passed;
        if unchecked > before && unchecked.is_power_of_two() && unchecked > agreed.max(8) {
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
        finding.shrink(test.domain(), &check, Deadline::after(SHRINKING_TIME));
        let recurs = (0..RERUNS).all(|_| check(&finding.input).finding().is_some())
            && self.number.fails_alone(&test.domain().text(&finding.input)) != Some(false);
        Err(test.failure(*finding, &check, origin, recurs))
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
    for path in maps_in(folder) {
        let input =
            open_kept(test.domain(), &path).map_err(|problem| format!("{path:?}: {problem}"))?;
        kept.extend(input.map(|input| (input, format!("{path:?}"))));
    }
    Ok(kept)
}

fn levels<S: SolverTest>(test: &S, settings: &Settings) -> Result<Vec<Level<S>>, String> {
    let Some(folder) = &settings.levels else { return Ok(Vec::new()) };
    let mut levels = Vec::new();
    for path in maps_in(folder) {
        let bytes = fs::read(&path).map_err(|error| format!("{path:?}: {error}"))?;
        levels.push((test.on_levels(&bytes).map_err(|bad| format!("{path:?}: {bad}"))?, path));
    }
    if levels.is_empty() { Err(format!("{folder:?} has no levels")) } else { Ok(levels) }
}
