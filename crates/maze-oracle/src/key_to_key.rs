//! Every order of the keys, by recursion with a memo.

use crate::grid::{HeldKeys, Place, cell, neighbours, places_of};
use crate::relax::TooManyStates;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// The keys and exits that can be walked to, each with its cell and the moves to it.
type Targets = Rc<[(Place, u8, u64)]>;

/// Tries each key that can be walked to as the next one. Its work grows with the sets of keys, but
/// hardly with the cells, so 16 keys in any order take seconds.
///
/// ```
/// use maze_oracle::KeyToKey;
///
/// let rows = [b"a0A1".to_vec()];
/// let mut reference = KeyToKey::escape(&rows, 1000);
/// assert_eq!(reference.answer(), Ok(Some(4)));
/// assert_eq!(reference.moves_left(&[(0, 1)], b"a"), Ok(Some(2)));
/// ```
pub struct KeyToKey<'a> {
    rows: &'a [Vec<u8>],
    starts: Vec<Place>,
    /// What ends the walk, if an exit doesn't.
    every_key: Option<HeldKeys>,
    /// The keys that open anything.
    useful: HeldKeys,
    targets: BTreeMap<(Place, HeldKeys), Targets>,
    moves_left: BTreeMap<(HeldKeys, Vec<Place>), Option<u64>>,
    states: usize,
    cap: usize,
}

impl<'a> KeyToKey<'a> {
    /// For an `escape` maze. It gives up once it has met `cap` states, counting repeats.
    pub fn escape(rows: &'a [Vec<u8>], cap: usize) -> Self {
        let mut doors = rows.concat();
        doors.retain(u8::is_ascii_uppercase);
        let starts = places_of(rows, b'0');
        let useful = HeldKeys::among(&doors.to_ascii_lowercase());
        let (targets, moves_left) = Default::default();
        Self { rows, starts, every_key: None, useful, targets, moves_left, states: 0, cap }
    }

    /// The same for a `collect` map.
    pub fn collect(rows: &'a [Vec<u8>], cap: usize) -> Self {
        let every_key = Some(HeldKeys::among(&rows.concat()));
        Self { starts: places_of(rows, b'@'), every_key, ..Self::escape(rows, cap) }
    }

    /// The fewest moves from the start.
    ///
    /// # Errors
    /// Past the cap.
    pub fn answer(&mut self) -> Result<Option<u64>, TooManyStates> {
        self.fewest(self.starts.clone(), HeldKeys::default())
    }

    /// The fewest moves for `robots` at these rows and columns, with the keys `held`.
    ///
    /// # Errors
    /// Past the cap, which is for all calls together.
    pub fn moves_left(
        &mut self,
        robots: &[(i64, i64)],
        held: &[u8],
    ) -> Result<Option<u64>, TooManyStates> {
        self.fewest(robots.into(), HeldKeys::among(held))
    }

    fn fewest(&mut self, robots: Vec<Place>, keys: HeldKeys) -> Result<Option<u64>, TooManyStates> {
        let state = (keys, robots);
        self.states += 1;
        if self.every_key == Some(keys) {
            return Ok(Some(0));
        } else if let Some(&known) = self.moves_left.get(&state) {
            return Ok(known);
        } else if self.states > self.cap {
            return Err(TooManyStates { cap: self.cap });
        }
        let mut fewest = None;
        for (robot, &from) in state.1.iter().enumerate() {
            for &(to, cell, moves) in self.targets(from, keys.shared_with(self.useful)).iter() {
                let rest = if cell == b'1' {
                    Some(0)
                } else if keys.after(cell) == keys {
                    None
                } else {
                    let mut moved = state.1.clone();
                    moved[robot] = to;
                    self.fewest(moved, keys.after(cell))?
                };
                fewest = fewest.into_iter().chain(rest.map(|rest| moves + rest)).min();
            }
        }
        self.moves_left.insert(state, fewest);
        Ok(fewest)
    }

    /// A breadth-first search that picks nothing up.
    fn targets(&mut self, from: Place, keys: HeldKeys) -> Targets {
        let Self { rows, states, .. } = self;
        let search = || {
            let mut is_met = vec![vec![false; rows[0].len()]; rows.len()];
            let mut targets = Vec::new();
            let mut queue = VecDeque::from([(from, 0)]);
            while let Some((place, moves)) = queue.pop_front() {
                let Some(cell) = cell(rows, place).filter(|&cell| keys.may_enter(cell)) else {
                    continue;
                };
                if !std::mem::replace(&mut is_met[place.0 as usize][place.1 as usize], true) {
                    *states += 1;
                    if cell == b'1' || cell.is_ascii_lowercase() {
                        targets.push((place, cell, moves));
                    }
                    queue.extend(neighbours(place).map(|next| (next, moves + 1)));
                }
            }
            targets.into()
        };
        self.targets.entry((from, keys)).or_insert_with(search).clone()
    }
}
