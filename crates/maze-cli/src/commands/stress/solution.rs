//! One solution, built and held to its language's limits.

use crate::report::{self, Outcome};
use crate::status::StatusLine;
use maze_harness::inert::inert_line;
use maze_harness::{Problem, stages::Stages};
use maze_judge::{Error, Language, Limits, Program, allow_stack};
use maze_stress::{Campaign, Settings, Tester};
use std::sync::{Arc, atomic::AtomicBool};
use std::time::{Duration, Instant};
use std::{ffi::OsString, num::NonZeroUsize, path::Path};

/// What is the same for every solution. A limit that is `None` is the judge's.
pub struct Conditions {
    pub stages: Stages,
    pub language: Option<&'static Language>,
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    pub output: u64,
    pub jobs: NonZeroUsize,
    pub stop: Arc<AtomicBool>,
    pub status: StatusLine,
}

pub struct Solution<'a> {
    program: Program,
    limits: Limits,
    stages: Stages,
    conditions: &'a Conditions,
}

impl<'a> Solution<'a> {
    /// From the file `source`, or else from the `command`, if there is one.
    pub fn new(
        source: &Path,
        command: &[OsString],
        conditions: &'a Conditions,
    ) -> Result<Self, Error> {
        let (mut stages, stop) = (conditions.stages, conditions.stop.clone());
        let Problem { puzzle, judge, is_numbered, .. } = stages.problem;
        conditions.status.show(|| format!("building {}", inert_line(&source.to_string_lossy())));
        let (mut program, language) = if command.is_empty() {
            std::fs::metadata(source)?;
            let language =
                conditions.language.or(Language::of(source)).ok_or(Error::UnknownLanguage)?;
            stages.problem.method = judge.method.as_ref().filter(|_| is_numbered);
            let method = stages.problem.method.map(|method| method.name);
            (Program::build(source, language, method, stop)?, Some(language))
        } else {
            (
                Program::command(command.into(), stop)?,
                conditions.language.or(Language::run_by(source)),
            )
        };
        let (time, megabytes) =
            language.map_or(judge.allowance, |language| language.allowance(judge.allowance));
        let limits = Limits::new(
            conditions.time.unwrap_or(time),
            conditions.megabytes.unwrap_or(megabytes),
            conditions.output,
        );
        allow_stack(limits.megabytes)?;
        program.check_redirect(
            stages.problem.text(&judge.sample_inputs(puzzle)[0]).as_bytes(),
            limits,
        )?;
        Ok(Self { program, limits, stages, conditions })
    }

    pub fn problem(&self) -> Problem {
        self.stages.problem
    }

    /// Carries on the campaign that `outcome` tells of.
    pub fn run(
        &self,
        settings: Settings,
        outcome: &mut Outcome,
        work: impl FnOnce(&mut Campaign<'_>) -> Result<(), Error>,
    ) {
        let (started, name) = (Instant::now(), inert_line(&outcome.source.to_string_lossy()));
        let tester = Tester {
            subject: &self.program,
            limits: self.limits,
            stages: self.stages,
            jobs: self.conditions.jobs,
            now: &|| started.elapsed(),
            on_progress: &|activity| {
                self.conditions.status.show(|| format!("{name}: {}", report::activity(activity)))
            },
        };
        let mut campaign = Campaign::new(tester, settings);
        campaign.summary = std::mem::take(&mut outcome.summary);
        outcome.error = allow_stack(self.limits.megabytes)
            .map_err(Error::from)
            .and_then(|()| work(&mut campaign))
            .err();
        outcome.summary = campaign.summary;
        (outcome.stages, outcome.limits, outcome.forgiven) =
            (self.stages, self.limits, self.program.warnings());
    }
}
