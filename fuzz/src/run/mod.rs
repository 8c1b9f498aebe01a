//! What `fuzz/run` does once a target is built. The target becomes a [`supervisor`], which starts an
//! [`instance`] of itself on each core. Each notes its [`progress`], and from that comes the
//! [`summary`]. All this is part of the target, so that it needs no build of its own.

pub mod instance;
mod options;
pub mod progress;
mod summary;
pub mod supervisor;
