//! Collections that ask the budget, and the system, before they allocate. Nothing here hands out a
//! way to grow one unasked.

use crate::context::{Context, Lease, Stop};
use crate::tuning::Limit;
use bytemuck::Zeroable;
use rustc_hash::FxHashMap;
use std::collections::{BinaryHeap, TryReserveError, hash_map::Entry};
use std::hash::Hash;
use std::ops::{Deref, DerefMut, RangeBounds};
use std::vec::Drain;

pub struct Metered<'a, C> {
    collection: C,
    lease: Option<Lease<'a>>,
    context: &'a Context<'a>,
    /// The line that made it.
    #[cfg(fuzzing)]
    site: &'static std::panic::Location<'static>,
}

pub type List<'a, T> = Metered<'a, Vec<T>>;
pub type Heap<'a, T> = Metered<'a, BinaryHeap<T>>;
pub type KeyedTable<'a, K, V> = Metered<'a, FxHashMap<K, V>>;

pub trait Collection: Default {
    fn len(&self) -> usize;
    fn capacity(&self) -> usize;
    fn bytes(capacity: usize) -> usize;
    fn try_grow(&mut self, more: usize) -> Result<(), TryReserveError>;
}

impl<'a, C: Collection> Metered<'a, C> {
    #[cfg_attr(fuzzing, track_caller)]
    pub fn new(context: &'a Context<'a>) -> Self {
        Self {
            collection: C::default(),
            lease: None,
            context,
            #[cfg(fuzzing)]
            site: std::panic::Location::caller(),
        }
    }

    /// Where a refusal is staged there is no room ahead, so that on a small maze any push may meet it.
    #[cfg_attr(fuzzing, track_caller)]
    pub fn with_capacity(capacity: usize, context: &'a Context<'a>) -> Result<Self, Stop> {
        let mut empty = Self::new(context);
        if !matches!(context.options.tuning.limit, Some(Limit::Refusal(_))) {
            empty.reserve(capacity)?;
        }
        Ok(empty)
    }

    #[inline(always)]
    fn reserve(&mut self, more: usize) -> Result<(), Stop> {
        if more > self.collection.capacity() - self.collection.len() {
            self.grow(more)?;
        }
        Ok(())
    }

    /// The old lease ends only afterwards, as both blocks are held while the items move.
    #[cold]
    fn grow(&mut self, more: usize) -> Result<(), Stop> {
        let length = self.collection.len();
        let capacity = (length + more).max(2 * self.collection.capacity());
        #[cfg(fuzzing)]
        self.context.ledger.sizes.add(self.site, capacity - self.collection.capacity());
        let lease = self.context.lease(C::bytes(capacity))?;
        self.collection.try_grow(capacity - length).or(Err(Stop::Refused))?;
        self.lease = Some(lease);
        Ok(())
    }

    /// Hands the collection to the caller of the search, whose memory it then is.
    pub fn into_inner(self) -> C {
        self.collection
    }
}

impl<'a, T> List<'a, T> {
    #[cfg_attr(fuzzing, track_caller)]
    pub fn filled(length: usize, item: T, context: &'a Context<'a>) -> Result<Self, Stop>
    where
        T: Clone,
    {
        let mut list = Self::new(context);
        list.reserve(length)?;
        list.collection.resize(length, item);
        Ok(list)
    }

    /// The system gives a large one its pages only when they are touched.
    #[cfg_attr(fuzzing, track_caller)]
    pub fn zeroed(length: usize, context: &'a Context<'a>) -> Result<Self, Stop>
    where
        T: Zeroable,
    {
        let lease = Some(context.lease(Vec::<T>::bytes(length))?);
        let collection = bytemuck::allocation::try_zeroed_vec(length).or(Err(Stop::Refused))?;
        #[cfg(fuzzing)]
        context.ledger.sizes.add(std::panic::Location::caller(), length);
        Ok(Self { collection, lease, ..Self::new(context) })
    }

    #[cfg_attr(fuzzing, track_caller)]
    pub fn collect(
        items: impl ExactSizeIterator<Item = T>,
        context: &'a Context<'a>,
    ) -> Result<Self, Stop> {
        let mut list = Self::new(context);
        list.extend(items)?;
        Ok(list)
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) -> Result<(), Stop> {
        self.push_mut(item)?;
        Ok(())
    }

    #[inline(always)]
    pub fn push_mut(&mut self, item: T) -> Result<&mut T, Stop> {
        self.reserve(1)?;
        Ok(self.collection.push_mut(item))
    }

    /// Makes room for the most items that there can be.
    #[inline(always)]
    pub fn extend(&mut self, items: impl IntoIterator<Item = T>) -> Result<(), Stop> {
        let items = items.into_iter();
        self.reserve(items.size_hint().1.ok_or(Stop::Budget)?)?;
        self.collection.extend(items);
        Ok(())
    }

    #[inline(always)]
    pub fn extend_from_slice(&mut self, items: &[T]) -> Result<(), Stop>
    where
        T: Copy,
    {
        self.reserve(items.len())?;
        self.collection.extend_from_slice(items);
        Ok(())
    }

    /// Makes it at least this long.
    #[inline]
    pub fn lengthen(&mut self, length: usize) -> Result<(), Stop>
    where
        T: Default,
    {
        if length > self.len() {
            self.reserve(length - self.len())?;
            self.collection.resize_with(length, T::default);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn truncate(&mut self, length: usize) {
        self.collection.truncate(length);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.collection.clear();
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.collection.pop()
    }

    pub fn swap_remove(&mut self, index: usize) -> T {
        self.collection.swap_remove(index)
    }

    #[inline]
    pub fn retain(&mut self, is_kept: impl FnMut(&T) -> bool) {
        self.collection.retain(is_kept);
    }

    #[inline]
    pub fn drain(&mut self, range: impl RangeBounds<usize>) -> Drain<'_, T> {
        self.collection.drain(range)
    }
}

impl<T> Deref for List<'_, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.collection
    }
}

impl<T> DerefMut for List<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.collection
    }
}

impl<T: Ord> Heap<'_, T> {
    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Stop> {
        self.reserve(1)?;
        self.collection.push(item);
        Ok(())
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.collection.pop()
    }
}

impl<K: Eq + Hash, V> KeyedTable<'_, K, V> {
    #[inline]
    pub fn entry(&mut self, key: K) -> Result<Entry<'_, K, V>, Stop> {
        self.reserve(1)?;
        Ok(self.collection.entry(key))
    }

    #[inline]
    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.collection.get_mut(key)
    }
}

impl<K, V> Deref for KeyedTable<'_, K, V> {
    type Target = FxHashMap<K, V>;

    fn deref(&self) -> &Self::Target {
        &self.collection
    }
}

impl<T> Collection for Vec<T> {
    fn len(&self) -> usize {
        self.len()
    }

    fn capacity(&self) -> usize {
        self.capacity()
    }

    fn bytes(capacity: usize) -> usize {
        capacity.saturating_mul(size_of::<T>())
    }

    fn try_grow(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.try_reserve_exact(more)
    }
}

impl<T: Ord> Collection for BinaryHeap<T> {
    fn len(&self) -> usize {
        self.len()
    }

    fn capacity(&self) -> usize {
        self.capacity()
    }

    fn bytes(capacity: usize) -> usize {
        Vec::<T>::bytes(capacity)
    }

    fn try_grow(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.try_reserve_exact(more)
    }
}

impl<K: Eq + Hash, V> Collection for FxHashMap<K, V> {
    fn len(&self) -> usize {
        self.len()
    }

    fn capacity(&self) -> usize {
        self.capacity()
    }

    /// A power of two of buckets, at most seven eighths full, each with a byte of its own.
    fn bytes(capacity: usize) -> usize {
        (capacity * 8 / 7).max(8).next_power_of_two() * (size_of::<(K, V)>() + 1)
    }

    fn try_grow(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.try_reserve(more)
    }
}
