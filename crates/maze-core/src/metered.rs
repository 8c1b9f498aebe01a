//! Collections that ask the budget, and the system, before they allocate.

use crate::context::{Context, Lease, Stop};
use bytemuck::Zeroable;
use rustc_hash::FxHashMap;
use std::collections::{BinaryHeap, TryReserveError};
use std::hash::Hash;
use std::ops::{Deref, DerefMut};

/// Whoever adds to the collection calls [`reserve`](Self::reserve) first.
pub struct Metered<'a, C> {
    collection: C,
    lease: Option<Lease<'a>>,
    context: &'a Context<'a>,
}

pub type List<'a, T> = Metered<'a, Vec<T>>;

pub trait Collection: Default {
    /// The length and the capacity.
    fn fill(&self) -> (usize, usize);
    fn bytes(capacity: usize) -> usize;
    fn try_grow(&mut self, more: usize) -> Result<(), TryReserveError>;
}

impl<'a, C: Collection> Metered<'a, C> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self { collection: C::default(), lease: None, context }
    }

    pub fn with_capacity(capacity: usize, context: &'a Context<'a>) -> Result<Self, Stop> {
        let mut empty = Self::new(context);
        empty.reserve(capacity).map(|()| empty)
    }

    #[inline]
    pub fn reserve(&mut self, more: usize) -> Result<(), Stop> {
        let (length, capacity) = self.collection.fill();
        if more > capacity - length { self.grow((length + more).max(2 * capacity)) } else { Ok(()) }
    }

    /// The old lease ends only afterwards, as both blocks are held while the items move.
    #[cold]
    fn grow(&mut self, capacity: usize) -> Result<(), Stop> {
        let lease = self.context.lease(C::bytes(capacity))?;
        self.collection.try_grow(capacity - self.collection.fill().0).or(Err(Stop::Refused))?;
        self.lease = Some(lease);
        Ok(())
    }

    /// Hands the collection to the caller of the search, whose memory it then is.
    pub fn into_inner(self) -> C {
        self.collection
    }
}

impl<'a, T> List<'a, T> {
    pub fn filled(length: usize, item: T, context: &'a Context<'a>) -> Result<Self, Stop>
    where
        T: Clone,
    {
        let mut list = Self::with_capacity(length, context)?;
        list.collection.resize(length, item);
        Ok(list)
    }

    /// The system gives a large one its pages only when they are touched.
    pub fn zeroed(length: usize, context: &'a Context<'a>) -> Result<Self, Stop>
    where
        T: Zeroable,
    {
        let lease = Some(context.lease(Vec::<T>::bytes(length))?);
        let collection = bytemuck::allocation::try_zeroed_vec(length).or(Err(Stop::Refused))?;
        Ok(Self { collection, lease, context })
    }

    pub fn collect(
        items: impl ExactSizeIterator<Item = T>,
        context: &'a Context<'a>,
    ) -> Result<Self, Stop> {
        let mut list = Self::with_capacity(items.len(), context)?;
        list.collection.extend(items);
        Ok(list)
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Stop> {
        self.reserve(1).map(|()| self.collection.push(item))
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
}

impl<C> Deref for Metered<'_, C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.collection
    }
}

impl<C> DerefMut for Metered<'_, C> {
    fn deref_mut(&mut self) -> &mut C {
        &mut self.collection
    }
}

impl<T> Collection for Vec<T> {
    fn fill(&self) -> (usize, usize) {
        (self.len(), self.capacity())
    }

    fn bytes(capacity: usize) -> usize {
        capacity.saturating_mul(size_of::<T>())
    }

    fn try_grow(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.try_reserve_exact(more)
    }
}

impl<T: Ord> Collection for BinaryHeap<T> {
    fn fill(&self) -> (usize, usize) {
        (self.len(), self.capacity())
    }

    fn bytes(capacity: usize) -> usize {
        Vec::<T>::bytes(capacity)
    }

    fn try_grow(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.try_reserve_exact(more)
    }
}

impl<K: Eq + Hash, V> Collection for FxHashMap<K, V> {
    fn fill(&self) -> (usize, usize) {
        (self.len(), self.capacity())
    }

    /// A power of two of buckets, at most seven eighths full, each with a byte of its own.
    fn bytes(capacity: usize) -> usize {
        (capacity * 8 / 7).max(8).next_power_of_two() * (size_of::<(K, V)>() + 1)
    }

    fn try_grow(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.try_reserve(more)
    }
}
