//! The readers.

mod accepted;
mod refused;

use maze_core::{Format, InputError, Reader, Rules};

const HEIST: &str = "2\n3 3\n*A*\n*$*\n***\na\n2 3\n$*.\n**$\n0\n";
const ESCAPE: &str = "2 3\n0A1\na#.\n2 2\n0#\n#1\n";
const BREACH: &str = "2 3\n011\n110\n2 3 2\n011\n110\n";
const COLLECT: &str = "b#.\nA@a\n";

fn read<M: Format>(text: impl AsRef<[u8]>, rules: Rules) -> Result<Vec<M>, InputError> {
    Reader::new(text.as_ref()).rules(rules).collect()
}

fn answers<M: Format>(text: impl AsRef<[u8]>) -> Vec<Option<u64>> {
    let mazes = read::<M>(&text, Rules::Lenient)
        .unwrap_or_else(|error| panic!("{}: {error}", text.as_ref().escape_ascii()));
    mazes.iter().map(|maze| maze.solve().unwrap()).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}
