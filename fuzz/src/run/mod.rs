//! What `fuzz/run` does once a target is built. The target becomes a [`supervisor`], which starts a
//! copy of itself on each core. Each such [`worker`] keeps a [`journal`], and from those comes the
//! [`summary`]. All this is part of the target, so that it needs no build of its own.

pub mod journal;
mod options;
mod summary;
pub mod supervisor;
pub mod worker;
