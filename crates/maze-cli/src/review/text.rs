//! A review in a terminal. A doubt has the first line, and failures come last, where they stay in sight.

use super::advice::{NextStep, next_steps};
use super::change::{self, Remark};
use super::{File, Results};
use anstyle::{AnsiColor, Style};
use maze_diff::inert::{inert, inert_line};
use maze_fuzz::Tally;
use maze_fuzz::corpus::Mark;
use maze_fuzz::corpus::change::CorpusChange;

pub fn listing(results: &Results) -> String {
    if let Some(line) = results.lack_of_change() {
        return inert_line(&line) + "\n";
    }
    let mut files: Vec<_> = results.files.iter().collect();
    files.sort_by_key(|file| file.review.mark);
    let (agreed, others) = files.split_at(results.count(Mark::Agreed));
    let shown = agreed.iter().filter(|file| !file.review.details.is_empty());
    let mut text = results.doubt().map_or(String::new(), |doubt| inert_line(&doubt) + "\n");
    text.extend(shown.map(|file| of_file(file)));
    if results.change.is_none() {
        text += &results.files.iter().map(|file| &file.review.tally).sum::<Tally>().table();
    }
    text.extend(others.iter().map(|file| of_file(file)));
    text.extend(results.change.as_ref().map(|change| of_change(results, change)));
    for file in results.files.iter().filter(|file| file.lacks_a_cause()) {
        text += &format!("no cause written in {}\n", inert_line(&file.path.to_string_lossy()));
    }
    for NextStep { text: advice, command } in next_steps(results) {
        text += &format!("{advice}\n  next: {}\n", inert_line(&command));
    }
    text + &results.counts() + "\n"
}

fn of_file(File { path, review, drawing, .. }: &File) -> String {
    let (word, colour) = match review.mark {
        Mark::Agreed => ("agreed", AnsiColor::Green),
        Mark::Unchecked => ("unchecked", AnsiColor::Yellow),
        Mark::Unreadable => ("UNREADABLE", AnsiColor::Red),
        Mark::Failed => ("FAILED", AnsiColor::Red),
    };
    let style = colour.on_default();
    let mut text = format!("{style}{word}{style:#} {}\n", inert_line(&path.to_string_lossy()));
    let drawing = if drawing.is_empty() {
        String::new()
    } else {
        format!("The right answer, drawn:\n{drawing}\n")
    };
    for line in inert(&review.details).lines().chain(drawing.lines()) {
        text += format!("    {line}").trim_end();
        text += "\n";
    }
    text
}

fn of_change(results: &Results, change: &CorpusChange) -> String {
    let revision = &change.revision;
    let mut text = String::new();
    if !change.entries.is_empty() {
        text += &format!("Entries since {}:\n", inert_line(revision));
        text.extend(change.entries.iter().map(|entries| line(2, &change::of_entries(entries))));
        text += &format!("  {:21}{:>8}{:>8}\n", "confirmed answers", "before", "after");
        for (switch, before, after) in change::confirmed(change) {
            let gain = change::gain(before, after);
            text += format!("  {switch:21}{before:>8}{after:>8}{gain:>8}").trim_end();
            text += "\n";
        }
    }
    let regressions: Vec<_> = change.files.iter().filter(|file| file.is_regression).collect();
    if !regressions.is_empty() {
        text += &format!("Regressions since {}:\n", inert_line(revision));
    }
    for file in regressions {
        text += &format!("  {} {}\n", file.fate, inert_line(&file.path.to_string_lossy()));
        text.extend(change::remarks(results, revision, file).iter().map(|it| line(4, it)));
    }
    text
}

fn line(indent: usize, remark: &Remark) -> String {
    let style = if remark.is_alarming { AnsiColor::Red.on_default().bold() } else { Style::new() };
    format!("{:indent$}{style}{}{style:#}\n", "", inert_line(&remark.text))
}
