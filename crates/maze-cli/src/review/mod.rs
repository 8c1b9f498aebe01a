//! The results of a corpus review, for a terminal, a program or a browser.

mod advice;
mod change;
pub mod html;
mod html_file;
pub mod json;
pub mod text;

use crate::status::counted;
use maze_fuzz::corpus::change::{CorpusChange, FileChange};
use maze_fuzz::corpus::revision::OldCode;
use maze_fuzz::corpus::{Mark, Reviewed};
use std::path::{Path, PathBuf};

#[derive(serde::Serialize, serde::Deserialize)]
pub struct File {
    /// It needn't be text, so it doesn't pass between processes.
    #[serde(skip)]
    pub path: PathBuf,
    pub review: Reviewed,
    /// Its maze with a right route, in characters if it failed, and for a page.
    pub drawing: String,
    pub figure: Option<Figure>,
}

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Figure {
    pub answer: String,
    /// Each caption, with an SVG. A page lays them out to fit its screen.
    pub panels: Vec<(String, String)>,
    pub legend: String,
}

pub struct Results {
    pub files: Vec<File>,
    pub change: Option<CorpusChange>,
    /// Those that another command needs to read the files alike, each after a space.
    pub flags: String,
}

impl File {
    pub fn new(path: &Path, review: Reviewed) -> Self {
        Self { path: path.into(), review, drawing: String::new(), figure: None }
    }

    fn size(&self) -> usize {
        self.review.maze.as_ref().map_or(self.review.input.len(), |maze| maze.text.len())
    }

    fn lacks_a_cause(&self) -> bool {
        self.review.record.as_ref().is_some_and(|record| !record.is_written)
    }
}

impl Results {
    pub fn count(&self, mark: Mark) -> usize {
        self.files.iter().filter(|file| file.review.mark == mark).count()
    }

    pub fn lack_of_change(&self) -> Option<String> {
        let change = self.change.as_ref().filter(|change| change.files.is_empty())?;
        Some(format!("No file has changed since {}.", change.revision))
    }

    /// What went unchecked, unless there is something worse to tell.
    pub fn doubt(&self) -> Option<String> {
        if self.files.iter().any(|file| file.review.mark > Mark::Unchecked) {
            return None;
        }
        let mut doubts = Vec::new();
        if let unchecked @ 1.. = self.count(Mark::Unchecked) {
            doubts.push(format!("{} went unchecked", counted(unchecked as u64, "file")));
        }
        if let Some(CorpusChange { revision, files, entries, .. }) = &self.change {
            if files.iter().any(|file| matches!(file.replay, Some(OldCode::Unknown(_)))) {
                doubts.push(format!("a regression couldn't be tried on the code of {revision}"));
            }
            if entries.iter().any(|entries| entries.coverage.is_err()) {
                doubts.push("the coverage couldn't be measured".into());
            }
        }
        (!doubts.is_empty()).then(|| format!("No pass: {}.", doubts.join("; ")))
    }

    fn counts(&self) -> String {
        let marks = [Mark::Agreed, Mark::Unchecked, Mark::Failed, Mark::Unreadable];
        marks.map(|mark| format!("{} {mark}", self.count(mark))).join(", ")
    }

    fn file(&self, path: &Path) -> Option<&File> {
        self.files.iter().find(|file| file.path == path)
    }

    fn change_of(&self, file: &File) -> Option<&FileChange> {
        self.change.as_ref()?.files.iter().find(|change| change.path == file.path)
    }
}
