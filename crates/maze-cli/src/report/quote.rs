//! A program's own text, cut short and made harmless.

use maze_diff::inert::inert;

const MOST_LINES_QUOTED: usize = 12;
const MOST_COLUMNS_QUOTED: usize = 160;

/// Its start and its end.
pub fn quoted(text: &str) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > MOST_LINES_QUOTED {
        lines.splice(MOST_LINES_QUOTED / 2..lines.len() - MOST_LINES_QUOTED / 2, ["..."]);
    }
    let cut = |line: &str| match line.char_indices().nth(MOST_COLUMNS_QUOTED) {
        Some((end, _)) => inert(&line[..end]) + "...\n",
        None => inert(line) + "\n",
    };
    lines.into_iter().map(cut).collect()
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}
