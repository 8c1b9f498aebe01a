//! The tuned solver of `maze_core::Escape`, under each input's tuning, against naive ones.
#![cfg_attr(fuzzing, no_main)]

use maze_fuzz::{Comparison, properties, references, target::Fuzzer};

const COMPARISON: Comparison = Comparison {
    // The first to answer within its cap gives the expected answer.
    references: &[
        // `maze_oracle::escape` visits every cell with every set of keys.
        references::oracle,
        // `maze_oracle::KeyToKey` tries every order of the keys.
        references::key_to_key,
        // `Solver::Blog` is a plain breadth-first search. It is asked if the others give up.
        references::blog,
    ],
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

maze_fuzz::target!(Fuzzer::of_solver(&maze_puzzles::ESCAPE, COMPARISON));
