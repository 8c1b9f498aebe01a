//! Tests an outside program, which takes a Unix system.

mod counterexample;
mod diagnosis;
mod execution;
mod growth;
mod habit;
mod pursuit;
mod saved;
mod schedule;
mod shrinking;
mod style;
mod summary;
mod tester;

pub use counterexample::Counterexample;
pub use execution::{Answers, Execution, expected_text, verdict_words};
pub use growth::{Cost, Growth};
pub use habit::Habit;
pub use saved::{Replay, load, save};
pub use schedule::{Campaign, Settings};
pub use summary::Summary;
pub use tester::{Activity, Subject, Tester};
