//! One solution, built and held to its language's limits.

use crate::report::{self, Tested};
use crate::status::StatusLine;
use maze_diff::inert::inert_line;
use maze_judge::{Error, Language, Limits, Program, prepare_limits};
use maze_puzzles::Problem;
use maze_stress::stages::Stages;
use maze_stress::{Campaign, CampaignSettings, Tester};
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

pub struct Submission<'a> {
    program: Program,
    limits: Limits,
    is_short_of_stack: bool,
    conditions: &'a Conditions,
}

impl<'a> Submission<'a> {
    /// From the file `source`, or else from the `command`, if there is one.
    pub fn new(
        source: &Path,
        command: &[OsString],
        conditions: &'a Conditions,
    ) -> Result<Self, Error> {
        let stop = conditions.stop.clone();
        let problem @ Problem { puzzle, judge, method, .. } = conditions.stages.problem;
        conditions.status.show(|| format!("building {}", inert_line(&source.to_string_lossy())));
        let (mut program, language) = if command.is_empty() {
            std::fs::metadata(source)?;
            let language =
                conditions.language.or(Language::of(source)).ok_or(Error::UnknownLanguage)?;
            let method = method.map(|method| method.name);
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
        let is_short_of_stack = prepare_limits(limits.megabytes)?;
        program.check_redirect(problem.text(&puzzle.samples_of(judge)[0]).as_bytes(), limits)?;
        Ok(Self { program, limits, is_short_of_stack, conditions })
    }

    /// Carries on the campaign that `tested` tells of.
    pub fn run(
        &self,
        settings: CampaignSettings,
        tested: &mut Tested,
        work: impl FnOnce(&mut Campaign<'_>),
    ) {
        let started = Instant::now();
        let name = inert_line(&tested.source.to_string_lossy());
        let tester = Tester {
            subject: &self.program,
            limits: self.limits,
            is_short_of_stack: self.is_short_of_stack,
            stages: self.conditions.stages,
            jobs: self.conditions.jobs,
            now: &|| started.elapsed(),
            on_progress: &|activity| {
                self.conditions.status.show(|| format!("{name}: {}", report::activity(activity)))
            },
        };
        let mut memory_warning = None;
        let campaign = || {
            // Another solution may have set other limits since this one was built.
            prepare_limits(self.limits.megabytes)?;
            Campaign::run(tester, settings, &mut tested.summary, work)?;
            if tested.summary.failures.is_empty() {
                let heaviest = tested.summary.heaviest_input.as_bytes();
                memory_warning = self.program.memory_warning(heaviest, self.limits)?;
            }
            Ok(())
        };
        tested.error = campaign().err();
        tested.limits = self.limits;
        tested.forgiven = self.program.warnings();
        tested.forgiven.extend(memory_warning);
    }
}
