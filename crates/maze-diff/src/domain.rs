//! What an input is.

use crate::{BadLine, Pass};
use fastrand::Rng;
use std::{fmt::Display, hash::Hash};

/// A kind of input. Each input that a method gives is one that the solver under test is meant for.
pub trait Domain {
    type Input: Clone + Hash;
    /// How a [near](Self::near) input differs from a failing one. With no near inputs, `String` will do.
    type Contrast: Clone + Display;

    /// The name that its regressions are kept under. It starts their files' names.
    fn name(&self) -> &str;

    /// Whether it can read a regression that is kept under this name.
    fn opens(&self, target: &str) -> bool {
        target == self.name()
    }

    /// Inputs that follow from `seed` alone. They need not end.
    fn generate(&self, seed: u64) -> impl Iterator<Item = Self::Input>;

    /// Makes a small change, for a fuzzer.
    fn mutate(&self, input: &mut Self::Input, rng: &mut Rng);

    /// Takes in a part of another input, for a fuzzer.
    fn cross(&self, input: &mut Self::Input, _other: &Self::Input, rng: &mut Rng) {
        self.mutate(input, rng);
    }

    /// The ways to make it simpler. A later pass is tried only when the earlier ones are stuck.
    fn shrink<'a>(&'a self, input: &'a Self::Input) -> Vec<Pass<'a, Self::Input>>;

    /// Shrinking never makes this greater.
    fn size(&self, input: &Self::Input) -> usize {
        self.text(input).len()
    }

    /// Inputs that differ from a failing one in one respect. The `culprit` is the number of the
    /// answer that went wrong, from 0, if that is known.
    fn near(
        &self,
        _failing: &Self::Input,
        _culprit: Option<usize>,
    ) -> Vec<Near<Self::Input, Self::Contrast>> {
        Vec::new()
    }

    /// Of the near inputs that `passed`, those that are worth showing, in order.
    fn most_telling(
        &self,
        _failing: &Self::Input,
        passed: Vec<Near<Self::Input, Self::Contrast>>,
    ) -> Vec<Near<Self::Input, Self::Contrast>> {
        passed
    }

    /// The input as a regression holds it, below its header.
    fn text(&self, input: &Self::Input) -> String;

    /// Undoes [`text`](Self::text).
    fn parse(&self, text: &str) -> Result<Self::Input, BadLine>;

    /// The input as a fuzzer holds it.
    fn encode(&self, input: &Self::Input) -> Vec<u8> {
        self.text(input).into()
    }

    /// Undoes [`encode`](Self::encode).
    fn decode(&self, bytes: &[u8]) -> Result<Self::Input, BadLine> {
        self.parse(&encoding_rs::UTF_8.decode(bytes).0)
    }

    /// Reads a file that a person wrote.
    fn import(&self, bytes: &[u8]) -> Result<Self::Input, BadLine> {
        self.decode(bytes)
    }
}

/// An input much like a failing one.
#[derive(Clone, Debug)]
pub struct Near<Input, Contrast> {
    pub input: Input,
    pub contrast: Contrast,
}
