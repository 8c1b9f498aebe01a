//! No bytes make a reader panic or hoard memory, and what it accepts is solved as the oracle does.
#![cfg_attr(fuzzing, no_main)]

maze_fuzz::target!(|bytes| maze_fuzz::read(bytes));
