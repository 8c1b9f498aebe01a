//! Tries inputs until one fails.

use crate::{Check, Deadline, Finding, Verdict};

/// What a search that found nothing did. With none agreed, it tested nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub agreed: u64,
    pub unchecked: u64,
}

/// Runs the `inputs` in order, which may be generated or stored ones, until the `deadline`.
#[expect(clippy::type_complexity, reason = "an alias would only hide the finding")]
pub fn search<Input, C: Check<Input>>(
    check: &C,
    inputs: impl IntoIterator<Item = Input>,
    deadline: Deadline<'_>,
) -> Result<Counts, Box<Finding<Input, C::Answer, C::Log>>> {
    let mut inputs = inputs.into_iter();
    let mut counts = Counts::default();
    while !deadline.has_passed()
        && let Some(first) = inputs.next()
    {
        let more = check.batch_size(&first).saturating_sub(1);
        let mut batch = vec![first];
        batch.extend(inputs.by_ref().take(more));
        let verdicts = check.run(&batch, deadline);
        assert_eq!(verdicts.len(), batch.len(), "each input gets a verdict");
        for verdict in verdicts {
            match verdict {
                Verdict::Agreed(_) => counts.agreed += 1,
                Verdict::Unchecked => counts.unchecked += 1,
                Verdict::Failed(finding) => return Err(finding),
            }
        }
    }
    Ok(counts)
}
