//! Sets of keys.

use std::fmt::{self, Write};
use std::ops;

/// A set of the keys `a` to `z`, with the operators `|`, `&`, `^` and `-`. It parses from its
/// letters, and collects from characters, of which those that are no key are left out.
///
/// ```
/// use maze_core::KeySet;
///
/// let keys = KeySet::from_letters("zaz").expect("all are keys");
/// assert!(keys.contains('z') && !keys.contains('b'));
/// assert_eq!(keys.to_string(), "az");
/// assert_eq!(KeySet::from_letters("A"), None);
/// assert_eq!((keys - "a.B".chars().collect()).len(), 1);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct KeySet(pub(crate) u32);

impl KeySet {
    /// No keys.
    pub const EMPTY: Self = Self(0);

    /// The set of these letters, or `None` if one is not from `a` to `z`.
    pub fn from_letters(letters: impl AsRef<[u8]>) -> Option<Self> {
        letters.as_ref().iter().try_fold(Self::EMPTY, |keys, &letter| {
            letter.is_ascii_lowercase().then(|| Self(keys.0 | key_bit(letter)))
        })
    }

    /// Whether `key` is in the set.
    pub fn contains(self, key: char) -> bool {
        key.is_ascii() && self.0 & key_bit(key as u8) != 0
    }

    /// The keys, in alphabetical order.
    pub fn iter(self) -> impl Iterator<Item = char> {
        self.into_iter()
    }

    /// The number of keys.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// The keys of a [`KeySet`], in alphabetical order.
#[derive(Clone, Debug)]
pub struct Keys(KeySet);

impl Iterator for Keys {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let lowest = ones(self.0.0).next()?;
        self.0.0 ^= 1 << lowest;
        Some((b'a' + lowest as u8).into())
    }
}

impl IntoIterator for KeySet {
    type Item = char;
    type IntoIter = Keys;

    fn into_iter(self) -> Keys {
        Keys(self)
    }
}

impl FromIterator<char> for KeySet {
    fn from_iter<I: IntoIterator<Item = char>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |keys, cell| keys | u8::try_from(cell).map_or(0, key_bit)))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident, $assign:ident $assign_method:ident: $bits:expr;)*) => {$(
        impl ops::$name for KeySet {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let bits: fn(u32, u32) -> u32 = $bits;
                Self(bits(self.0, other.0))
            }
        }

        impl ops::$assign for KeySet {
            fn $assign_method(&mut self, other: Self) {
                *self = ops::$name::$method(*self, other);
            }
        }
    )*};
}

operators! {
    BitOr bitor, BitOrAssign bitor_assign: |a, b| a | b;
    BitAnd bitand, BitAndAssign bitand_assign: |a, b| a & b;
    BitXor bitxor, BitXorAssign bitxor_assign: |a, b| a ^ b;
    Sub sub, SubAssign sub_assign: |a, b| a & !b;
}

impl fmt::Display for KeySet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|key| f.write_char(key))
    }
}

impl fmt::Debug for KeySet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

pub(crate) const LETTERS: usize = 26;
pub(crate) const ALL_KEYS: u32 = (1 << LETTERS) - 1;

/// The bit of the key lying in `cell`, or 0.
#[inline]
pub(crate) fn key_bit(cell: u8) -> u32 {
    u32::from(cell.is_ascii_lowercase()).wrapping_shl(cell.wrapping_sub(b'a').into())
}

/// The bit of the key that opens `cell`, or 0 if it is no door.
#[inline]
pub(crate) fn door_bit(cell: u8) -> u32 {
    u32::from(cell.is_ascii_uppercase()).wrapping_shl(cell.wrapping_sub(b'A').into())
}

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
