//! Tries inputs until one fails.

use crate::{Check, Deadline, Finding, Verdict};

/// Runs the `inputs` in order, which may be generated or stored ones, until the `deadline`. That none
/// failed is no pass, as all may have gone unchecked: a check that needs to know counts them.
#[expect(clippy::type_complexity, reason = "an alias would only hide the finding")]
pub fn search<Input, C: Check<Input>>(
    check: &C,
    inputs: impl IntoIterator<Item = Input>,
    deadline: Deadline<'_>,
) -> Result<(), Box<Finding<Input, C::Answer, C::Log>>> {
    let mut inputs = inputs.into_iter();
    while !deadline.has_passed()
        && let Some(first) = inputs.next()
    {
        let more = check.batch_size(&first).saturating_sub(1);
        let mut batch = vec![first];
        batch.extend(inputs.by_ref().take(more));
        let verdicts = check.run(&batch, deadline);
        assert_eq!(verdicts.len(), batch.len(), "each input gets a verdict");
        if let Some(finding) = verdicts.into_iter().find_map(Verdict::into_finding) {
            return Err(Box::new(finding));
        }
    }
    Ok(())
}
