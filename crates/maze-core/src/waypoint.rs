//! Lets a fuzzer climb towards counts that outgrow 8 or 16 bits.

/// Under cargo-fuzz, takes a branch of its own for each power of two that `count` has reached. So an
/// input that raises it counts as new coverage, and is kept. Otherwise it is nothing.
macro_rules! waypoint {
    ($count:expr) => {
        waypoint!($count, 4 6 7 8 9 10 12 14 15 16 17)
    };
    ($count:expr, $($bits:literal)*) => {
        if cfg!(fuzzing) {
            let count = $count as u64;
            $(if count >> $bits != 0 {
                std::hint::black_box($bits);
            })*
        }
    };
}
pub(crate) use waypoint;
