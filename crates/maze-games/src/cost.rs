//! The numbers that a cost may be.

/// A number that a move or a path can cost: any of the primitive integers and floats.
pub trait Cost: Copy {
    /// The same number. An integer is exact up to 2 to the 53rd.
    fn to_f64(self) -> f64;
}

macro_rules! costs {
    ($($number:ty),*) => {
        $(impl Cost for $number {
            fn to_f64(self) -> f64 {
                self as f64
            }
        })*
    };
}
costs!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64);
