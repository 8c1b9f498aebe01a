//! A review as an object for each file, one to a line.

use super::{File, Results};
use crate::output::json_line;
use maze_fuzz::corpus::change::{Fate, FileChange};
use maze_fuzz::corpus::revision::OldCode;
use serde_json::{Value, json};

pub fn lines(results: &Results) -> String {
    let mut objects = Vec::new();
    for file in &results.files {
        objects.push(with_change(of_file(file), results.change_of(file)));
    }
    let changes = results.change.iter().flat_map(|change| &change.files);
    for removed in changes.filter(|file| file.fate == Fate::Removed) {
        objects.push(with_change(json!({ "path": removed.path.to_string_lossy() }), Some(removed)));
    }
    objects.iter().map(json_line).collect()
}

fn of_file(File { path, review, .. }: &File) -> Value {
    json!({
        "path": path.to_string_lossy(),
        "target": review.target,
        "verdict": review.mark.to_string(),
        "input": review.input,
        "regression": review.record,
        "failure": review.failure,
    })
}

fn with_change(mut object: Value, change: Option<&FileChange>) -> Value {
    if let Some(FileChange { fate, old_path, answers, replay, .. }) = change {
        let word = |replay: &OldCode| match replay {
            OldCode::Fails => "fails",
            OldCode::Passes => "passes",
            OldCode::Unknown(_) => "unknown",
        };
        object["since"] = json!({
            "change": fate.to_string(),
            "old_path": old_path.as_ref().map(|path| path.to_string_lossy()),
            "old_answer": answers.as_ref().map(|(old, _)| old),
            "old_code": replay.as_ref().map(word),
        });
    }
    object
}
