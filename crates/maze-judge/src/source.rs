//! A source file, as it was saved.

use std::{fs, io, path::Path};

pub struct SourceFile {
    /// Without its folder.
    pub name: String,
    /// In small letters.
    pub extension: String,
    /// Bytes that aren't UTF-8, such as a comment in EUC-KR, are replacement characters here.
    pub text: String,
    /// The file's own bytes, if it names their encoding as Python reads it.
    declared: Option<Vec<u8>>,
}

impl SourceFile {
    pub fn read(path: &Path) -> io::Result<Self> {
        let bytes = fs::read(path)?;
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        let is_declaration = |line: &str| {
            line.trim_start().starts_with('#')
                && ["coding:", "coding="].iter().any(|it| line.contains(it))
        };
        let has_bom = encoding_rs::Encoding::for_bom(&bytes).is_some();
        let is_declared = !has_bom && text.lines().take(2).any(is_declaration);
        Ok(Self {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            extension: path.extension().unwrap_or_default().to_string_lossy().to_lowercase(),
            text,
            declared: is_declared.then_some(bytes),
        })
    }

    /// What a compiler is given.
    pub fn bytes(&self) -> &[u8] {
        self.declared.as_deref().unwrap_or(self.text.as_bytes())
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.text.split(|mark: char| !mark.is_alphanumeric() && mark != '_').any(|own| own == word)
    }
}
