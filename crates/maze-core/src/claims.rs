//! What the parts of a search from key to key held to be true, laid open so that each can be checked
//! on its own. A wrong bound seldom changes an answer. This module is outside the compatibility
//! promise.

#![allow(missing_docs, reason = "names that explain themselves go bare")]

use crate::{KeySet, Position, tuning::Switch};

#[derive(Clone, Debug, Default)]
pub struct Claims {
    /// From some keys and starts to the others.
    pub distances: Vec<DistanceClaims>,
    /// Those on the walk that was found, and some that are one leg off it.
    pub states: Vec<StateClaims>,
    /// The first things that A* did with its queue.
    pub order: Vec<QueueEvent>,
}

/// What happened to a state, which is known by a number.
#[derive(Clone, Copy, Debug)]
pub enum QueueEvent {
    /// The `estimate` is the moves to it plus its bound.
    Queued { state: usize, estimate: u64 },
    /// The `priority` is what the queue was ordered by.
    Taken { state: usize, priority: u64 },
}

#[derive(Clone, Debug)]
pub struct DistanceClaims {
    pub from: Position,
    /// The keys that they take. With none given, every key that can be had.
    pub held: Option<KeySet>,
    pub to: Vec<(Position, Option<u32>)>,
}

#[derive(Clone, Debug)]
pub struct StateClaims {
    /// Those that may still move.
    pub robots: Vec<Position>,
    pub held: KeySet,
    /// What the walk that was found still takes, if it comes by here.
    pub moves_left: Option<u64>,
    /// No walk from here is shorter than any of these.
    pub bounds: Vec<(Switch, u64)>,
    /// Some shortest walk from here starts with one of these: a robot, its next key and the length.
    /// With no key, the robot moves no more.
    pub legs: Vec<(usize, Option<Position>, u32)>,
}
