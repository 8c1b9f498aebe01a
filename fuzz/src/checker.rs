//! How hard to check.

use crate::{Comparison, properties, references};
use maze_diff::Deadline;
use maze_diff::grid::Case;
use maze_puzzles::{FULL_CAP, Mistake, PATIENT_CAP, STEPS_PER_STATE};

/// How much counted work each solver gets for one state of the oracle's.
const BLOG_WORK: usize = 64;
const TUNED_WORK: usize = 100;
/// Besides, each may pass over the cells this often.
const PASSES: usize = 16;
/// Where there are more sets of keys than this gets through, the key-to-key reference goes further.
const MOST_BLOG_WORK: usize = 1 << 24;
/// A tuning that forces a hopeless engine is not worth waiting for.
const MOST_TUNED_WORK: usize = 1 << 22;

impl Comparison {
    /// Each fuzz target lists those of them that apply to its puzzle.
    pub const EVERYTHING: Self = Self {
        references: &[references::oracle, references::key_to_key, references::blog],
        properties: &[
            properties::same_answer,
            properties::true_claims,
            properties::true_bounds,
            properties::cost_near_blogs,
            properties::same_answer_otherwise,
            properties::route_achieves_answer,
            properties::law_holds,
        ],
    };
}

#[derive(Clone, Copy)]
pub struct Checker {
    pub comparison: Comparison,
    /// A wrong solver to take for one of ours.
    pub mistake: Option<&'static Mistake>,
    /// Whether every reference is asked, or only as few as will do.
    pub is_thorough: bool,
    /// Whether an entry is tried at every vector level besides its own.
    pub tries_every_level: bool,
    /// The states that the oracle may meet. The others' caps grow with it, so that each takes about
    /// as long. Past its cap a solver gives up.
    pub cap: usize,
    /// When to leave out the checks that are still to come.
    pub deadline: Deadline<'static>,
}

impl Checker {
    /// The environment variable that names a mistake to plant.
    pub const MISTAKE_VARIABLE: &str = "MAZE_MISTAKE";

    /// A fraction of a millisecond for each solver.
    pub const FUZZ: Self = Self {
        comparison: Comparison::EVERYTHING,
        mistake: None,
        is_thorough: false,
        tries_every_level: false,
        cap: 200,
        deadline: Deadline::NEVER,
    };
    /// Milliseconds.
    pub const THOROUGH: Self =
        Self { is_thorough: true, tries_every_level: true, cap: 10_000, ..Self::FUZZ };
    pub const PATIENT: Self = Self { cap: PATIENT_CAP, ..Self::THOROUGH };
    pub const FULL: Self = Self { cap: FULL_CAP, ..Self::THOROUGH };

    pub(crate) fn is_late(&self) -> bool {
        self.deadline.has_passed()
    }

    pub(crate) fn key_to_key_steps(&self, case: &Case) -> usize {
        STEPS_PER_STATE * self.cap + PASSES * case.map.area()
    }

    pub(crate) fn blog_work(&self, case: &Case) -> u64 {
        (MOST_BLOG_WORK.min(BLOG_WORK * self.cap) + 4 * PASSES * case.map.area()) as u64
    }

    pub(crate) fn tuned_work(&self, case: &Case) -> u64 {
        (MOST_TUNED_WORK.min(TUNED_WORK * self.cap) + PASSES * case.map.area()) as u64
    }
}
