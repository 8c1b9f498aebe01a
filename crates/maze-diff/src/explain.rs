//! Explains a finding by near inputs that pass. Each was run; how it differs is a lead, and no proof.

use crate::{Check, Deadline, Domain, Finding, Near, Symptom, Verdict};

pub struct Explanation<Input, Contrast, A, Log> {
    /// Near inputs that pass, the most telling first.
    pub passing: Vec<Near<Input, Contrast>>,
    pub tried: Vec<(Input, Verdict<Input, A, Log>)>,
}

impl<Input: Clone, A, Log> Finding<Input, A, Log> {
    pub fn explain<D: Domain<Input = Input>>(
        &self,
        domain: &D,
        check: &impl Check<Input, Answer = A, Log = Log>,
        deadline: Deadline<'_>,
    ) -> Explanation<Input, D::Contrast, A, Log> {
        let culprit = match self.symptom {
            Symptom::WrongAnswer(Some(_)) => Some(self.culprit),
            Symptom::WrongAnswer(None) if self.got.len() == self.expected.len() => {
                Some(self.culprit)
            }
            // Whatever came after the fault has been shrunk away.
            _ if !self.is_cut_short => self.expected.len().checked_sub(1),
            _ => None,
        };
        let near = domain.near(&self.input, culprit);
        let batch: Vec<_> = near.iter().map(|near| near.input.clone()).collect();
        let verdicts = check.run(&batch, deadline);
        let passed = near.into_iter().zip(&verdicts).filter(|(_, verdict)| verdict.is_agreed());
        let passing = domain.most_telling(&self.input, passed.map(|(near, _)| near).collect());
        Explanation { passing, tried: batch.into_iter().zip(verdicts).collect() }
    }
}
