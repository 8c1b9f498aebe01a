//! A maze of any puzzle as plain data, free to be edited into something valid or not.

use super::Matrix;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub map: Matrix,
    pub parameters: Parameters,
}

/// What a maze hands the walker besides the map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Parameters {
    Nothing,
    /// The keys held at the start, as a file lists them.
    Keys(Vec<u8>),
    /// How many walls may be broken.
    Breaks(u64),
}

impl Case {
    pub fn held(&self) -> &[u8] {
        if let Parameters::Keys(held) = &self.parameters { held } else { &[] }
    }

    pub fn breaks(&self) -> u64 {
        if let Parameters::Breaks(breaks) = self.parameters { breaks } else { 0 }
    }

    /// The keys whose letter is on the map or held, in order.
    pub fn letters(&self) -> Vec<u8> {
        let mut is_used = [false; 256];
        for cell in self.map.rows.iter().flatten().chain(self.held()) {
            is_used[usize::from(cell.to_ascii_lowercase())] = true;
        }
        (b'a'..=b'z').filter(|&key| is_used[usize::from(key)]).collect()
    }

    #[must_use]
    pub fn with_map(&self, map: Matrix) -> Self {
        Self { map, parameters: self.parameters.clone() }
    }

    #[must_use]
    pub fn oriented(&self, orientation: usize) -> Self {
        self.with_map(self.map.oriented(orientation))
    }

    /// This case with each cell and each held key changed. A held key that is no key any more goes.
    #[must_use]
    pub fn mapped(&self, change: impl Fn(u8) -> u8) -> Self {
        let mut case = self.with_map(self.map.mapped(&change));
        if let Parameters::Keys(held) = &mut case.parameters {
            *held = held.iter().map(|&key| change(key)).filter(u8::is_ascii_lowercase).collect();
        }
        case
    }

    /// This case with `a` and `A` turned into the first of `keys`, and so on.
    #[must_use]
    pub fn renamed(&self, keys: &[u8]) -> Self {
        self.mapped(|cell| match cell {
            b'a'..=b'z' => keys[usize::from(cell - b'a')],
            b'A'..=b'Z' => keys[usize::from(cell - b'A')].to_ascii_uppercase(),
            _ => cell,
        })
    }

    /// The rows, each with a line feed.
    pub fn drawing(&self) -> String {
        self.map.rows.iter().map(|row| String::from_utf8_lossy(row) + "\n").collect()
    }
}

pub fn cells(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.map.area()).sum()
}
