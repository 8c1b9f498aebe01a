//! Any bytes for the readers, as the engine's input.

use crate::reading::forms;
use maze_diff::grid::mutate::{afresh, pick};
use maze_diff::{BadLine, Domain, Pass, Rng};
use maze_puzzles::PUZZLES;

/// An edit may make an input this long.
const ROOM: usize = 4096;

#[derive(Clone, Copy)]
pub struct ReaderBytes {
    /// Edits the first so many bytes, within the most that follow, and returns their new number.
    /// A fuzz target lends libFuzzer's own mutator.
    pub edit: fn(&mut [u8], usize, usize) -> usize,
}

impl ReaderBytes {
    pub const UNEDITED: Self = Self { edit: |_, size, _| size };
}

/// A valid file of some puzzle, in one of its forms.
fn any_file(rng: &mut Rng) -> Vec<u8> {
    let puzzle = pick(rng, &PUZZLES);
    (puzzle.write)(&[afresh(puzzle, rng)], pick(rng, &forms(puzzle))).into()
}

impl Domain for ReaderBytes {
    type Input = Vec<u8>;
    type Contrast = String;

    fn name(&self) -> &str {
        "read"
    }

    fn generate(&self, seed: u64) -> impl Iterator<Item = Vec<u8>> {
        let mut rng = Rng::with_seed(seed);
        std::iter::repeat_with(move || any_file(&mut rng))
    }

    fn mutate(&self, bytes: &mut Vec<u8>, rng: &mut Rng) {
        // Edits to bytes seldom get a header and all its rows to a new size together.
        if rng.u8(..16) == 0 {
            *bytes = any_file(rng);
        }
        let size = bytes.len();
        let most = size.max(ROOM);
        bytes.resize(most, 0);
        let size = (self.edit)(bytes, size, most);
        bytes.truncate(size);
    }

    fn shrink<'a>(&'a self, bytes: &'a Vec<u8>) -> Vec<Pass<'a, Vec<u8>>> {
        vec![Pass::drop_runs(bytes)]
    }

    fn size(&self, bytes: &Vec<u8>) -> usize {
        bytes.len()
    }

    fn text(&self, bytes: &Vec<u8>) -> String {
        format!("\n{}", escape(bytes))
    }

    fn parse(&self, text: &str) -> Result<Vec<u8>, BadLine> {
        let mut lines = text.lines().zip(1..);
        if lines.next().is_some_and(|(first, _)| !first.trim().is_empty()) {
            return Err(BadLine::new(1, "expected a blank line"));
        }
        let mut bytes = Vec::new();
        for (line, number) in lines {
            bytes.extend(unescape(line).ok_or(BadLine::new(number, "bad escape"))?);
        }
        Ok(bytes)
    }

    fn encode(&self, bytes: &Vec<u8>) -> Vec<u8> {
        bytes.clone()
    }

    fn decode(&self, bytes: &[u8]) -> Result<Vec<u8>, BadLine> {
        Ok(bytes.into())
    }
}

/// As lines of text, with `\n` for each line feed.
pub fn escape(bytes: &[u8]) -> String {
    let escape = |line: &[u8]| line.escape_ascii().to_string().replace(' ', "\\x20") + "\n";
    bytes.split_inclusive(|&byte| byte == b'\n').map(escape).collect()
}

fn unescape(line: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut is_bad = false;
    rustc_literal_escaper::unescape_byte_str(line, |range, byte| match (byte, &line[range]) {
        (Ok(byte), _) => bytes.push(byte),
        (_, bad) if bad.starts_with('\\') => is_bad = true,
        // Rust would want it escaped, but here any character may stand for itself.
        (_, plain) => bytes.extend(plain.as_bytes()),
    });
    (!is_bad).then_some(bytes)
}
