//! Every `collect` solver, at every vector level, agrees with the oracle.
#![cfg_attr(fuzzing, no_main)]

maze_fuzz::solver_target!(&maze_puzzles::COLLECT);
