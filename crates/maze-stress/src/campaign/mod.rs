//! Tests an outside program, which takes a Unix system.

mod counterexample;
mod diagnosis;
mod execution;
mod growth;
mod habit;
mod investigation;
mod saved;
mod schedule;
mod shrinking;
mod style;
mod summary;
mod tester;

pub use counterexample::Counterexample;
pub use execution::{Execution, OutputFilter, ProgramFinding, expected_text, verdict_words};
pub use growth::{Growth, Measurement};
pub use habit::Habit;
pub use saved::{Replay, load, save};
pub use schedule::{Campaign, CampaignSettings};
pub use summary::Summary;
pub use tester::{Activity, Subject, Tester};
