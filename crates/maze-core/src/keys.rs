//! Sets of keys.

use std::fmt::{self, Write};

/// A set of the keys `a` to `z`.
///
/// ```
/// use maze_core::KeySet;
///
/// let keys = KeySet::from_letters("zaz").expect("all are keys");
/// assert!(keys.contains('z') && !keys.contains('b'));
/// assert_eq!(keys.to_string(), "az");
/// assert_eq!(KeySet::from_letters("A"), None);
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
        ('a'..='z').filter(move |&key| self.contains(key))
    }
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
