//! Every `escape` solver, at every vector level, agrees with the oracle.
#![cfg_attr(fuzzing, no_main)]

maze_fuzz::target!(|bytes| maze_fuzz::solve(&maze_harness::puzzles::ESCAPE, bytes));
