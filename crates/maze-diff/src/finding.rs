//! An input on which a solver fails, and all that is known of why.

use super::{Symptom, grid::near::NearInput};
use crate::grid::Case;

#[derive(Clone, Debug)]
pub struct Finding<Log = ()> {
    /// The mazes of one file, and the first of them that went wrong.
    pub cases: Vec<Case>,
    pub culprit: usize,
    pub symptom: Symptom,
    /// The reference's answers and the solver's, as text.
    pub expected: Vec<String>,
    pub got: Vec<String>,
    pub evidence: Evidence,
    pub log: Log,
    /// Inputs much like this one that pass, the most telling first.
    pub near_inputs: Vec<NearInput>,
    /// Whether shrinking ended before it was done.
    pub is_cut_short: bool,
}

/// What backs the expected answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// A naive reference gave it or bore it out.
    Confirmed,
    /// A naive reference gives this other answer, so it is ours that is wrong.
    Refuted(String),
    Nothing,
}

impl<Log> Finding<Log> {
    /// With no answers, for a fault that needs none.
    pub fn new(cases: Vec<Case>, symptom: Symptom, log: Log) -> Self {
        Self {
            cases,
            culprit: 0,
            symptom,
            expected: Vec::new(),
            got: Vec::new(),
            evidence: Evidence::Confirmed,
            log,
            near_inputs: Vec::new(),
            is_cut_short: false,
        }
    }

    pub fn with_log<New>(self, log: New) -> Finding<New> {
        let Self {
            cases,
            culprit,
            symptom,
            expected,
            got,
            evidence,
            near_inputs,
            is_cut_short,
            ..
        } = self;
        Finding { cases, culprit, symptom, expected, got, evidence, log, near_inputs, is_cut_short }
    }
}
