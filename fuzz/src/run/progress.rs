//! What a fuzzer notes for its supervisor.

use crate::Tally;

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct WorkerProgress {
    pub inputs: u64,
    pub tally: Tally,
    /// Those that took over half of their time.
    pub slow_inputs: Vec<Vec<u8>>,
    /// The report of its finding.
    pub finding: Option<String>,
}
