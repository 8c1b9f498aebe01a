//! Lets a fuzzer climb towards long loops and large tables, as PerfFuzz and FuzzFactory do. It is
//! only built under cargo-fuzz.
//!
//! Every loop counts its work, and every table asks for its room. Those amounts are added up by the line
//! that asked, and each sum then takes a branch of its own for each rung of a ladder that it has reached. So an
//! input that takes any of them a rung higher is new coverage, and is kept.

use std::{cell::Cell, hint::black_box, panic::Location};

/// The lines share these sums.
pub struct Sizes([Cell<u32>; 256]);

impl Default for Sizes {
    fn default() -> Self {
        Self([const { Cell::new(0) }; _])
    }
}

/// Runs the code with a number below 16 as a constant, and so has a copy of it for each.
macro_rules! with_constant {
    ($name:ident = $number:expr => $code:expr) => {
        with_constant!($name, $number, $code, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($name:ident, $number:expr, $code:expr, $($value:literal)*) => {
        match $number {
            $($value => {
                const $name: usize = $value;
                $code
            })*
            _ => unreachable!(),
        }
    };
}

impl Sizes {
    #[inline(always)]
    pub fn add(&self, site: &Location<'_>, amount: usize) {
        let sum = &self.0[(site.line() as usize + 101 * site.file().len()) % 256];
        sum.update(|sum| sum.saturating_add(amount as u32));
    }
}

/// A search is over.
impl Drop for Sizes {
    fn drop(&mut self) {
        for (site, sum) in self.0.iter().map(Cell::get).enumerate() {
            if sum >> 6 != 0 {
                with_constant!(HIGH = site / 16 => with_constant!(LOW = site % 16 => climb::<HIGH, LOW>(sum)));
            }
        }
    }
}

#[inline(never)]
fn climb<const HIGH: usize, const LOW: usize>(sum: u32) {
    macro_rules! rungs {
        ($($bits:literal)*) => {
            $(if sum >> $bits != 0 {
                black_box([HIGH, LOW, $bits]);
            })*
        };
    }
    // A table's room doubles, so only at 17 bits has its length surely outgrown 16.
    rungs!(8 10 12 14 16 17 20);
}
