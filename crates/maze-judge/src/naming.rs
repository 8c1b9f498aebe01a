//! Makes a compiler's or a program's messages speak of the user's own file, and of nothing of ours.

/// What marks a frame of a driver, or of the runtime on its way there.
const OUR_FRAMES: [&str; 8] = [
    "containers.js",
    "driver.py",
    "driver.js",
    "Driver.java",
    "jdk.internal.reflect.",
    "java.lang.reflect.",
    "node:internal",
    "node:vm",
];

#[derive(Clone, Default)]
pub struct Naming {
    /// The scratch folder, with a slash at its end.
    pub folder: String,
    /// The copy's path within that.
    pub copy: String,
    /// The file's name, as the user has it.
    pub own: String,
}

impl Naming {
    pub fn reword(&self, message: &str) -> String {
        if self.copy.is_empty() {
            return message.into();
        }
        let copy_name = self.copy.rsplit('/').next().unwrap_or_default();
        let mut kept = String::new();
        // Python quotes a frame's code below it, further indented.
        let mut dropped_indent = None;
        for line in message.lines() {
            let line = line.replace(&self.folder, "");
            let words = line.trim_start();
            let indent = line.len() - words.len();
            let is_frame = words.starts_with("at ") || words.starts_with("File \"");
            if is_frame && OUR_FRAMES.iter().any(|mark| words.contains(mark)) {
                dropped_indent = Some(indent);
            } else if dropped_indent.is_none_or(|dropped| indent <= dropped) {
                dropped_indent = None;
                kept += &line.replace(&self.copy, copy_name).replace(copy_name, &self.own);
                kept += "\n";
            }
        }
        kept
    }
}
