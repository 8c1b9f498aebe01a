//! A note that names k, as in `k = 2`, can't be passed over beside a map that may have meant it.

use super::error::{Cause, InputError};
use super::notes::number;
use super::parser::{Breaks, Parser};

/// The place and the value of the first `k = 2`, `K: 2`, `breaks 2` or the like.
fn named_in(note: &[u8]) -> Option<(usize, u64)> {
    const LONGEST_GAP: usize = 6;
    let mut at = 0;
    for word in note.chunk_by(|a, b| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric()) {
        at += word.len();
        if !word.eq_ignore_ascii_case(b"k") && !word.eq_ignore_ascii_case(b"breaks") {
            continue;
        }
        let rest = &note[at..];
        let is_gap = |mark: &&u8| !mark.is_ascii_digit();
        let gap = rest.iter().take(LONGEST_GAP).take_while(is_gap).count();
        let digits = rest[gap..].iter().take_while(|mark| mark.is_ascii_digit()).count();
        if let Some(value) = number(&rest[gap..gap + digits]) {
            return Some((at - word.len(), value));
        }
    }
    None
}

impl Parser<'_> {
    /// Remembers a k in the first `length` bytes of the line, unless it is that of the map before.
    pub(super) fn look_for_breaks(&mut self, length: usize) -> Result<(), InputError> {
        let note = &self.content()[..length];
        if self.legend.letters || note.starts_with(b"//") {
            return Ok(());
        }
        let Some((at, value)) = named_in(note) else { return Ok(()) };
        let is_own_line = length == self.content().len();
        if is_own_line && self.cursor.breaks.is_some_and(|before| before.value == value) {
            return Ok(());
        }
        if self.cursor.breaks_in_note.as_ref().is_some_and(|(_, earlier)| *earlier != value) {
            self.settle_breaks(self.cursor.breaks)?;
        }
        self.cursor.breaks_in_note = Some((self.location(at), value));
        Ok(())
    }

    /// Goes on to the `next` map's k, if there is a map. A remembered one must be that, unless the
    /// maps on both sides of it spell out their own.
    pub(super) fn settle_breaks(&mut self, next: Option<Breaks>) -> Result<(), InputError> {
        let before = std::mem::replace(&mut self.cursor.breaks, next);
        let noted = self.cursor.breaks_in_note.take();
        let Some((location, noted)) = noted else { return Ok(()) };
        match before.into_iter().chain(next).find(|breaks| !breaks.is_spelled_out) {
            Some(taken) if next.is_none_or(|next| next.value != noted) => {
                Err(location.error(Cause::BreaksInNote { noted, taken: taken.value }))
            }
            _ => Ok(()),
        }
    }
}
