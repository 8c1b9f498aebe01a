//! Java's names, taken from what the compiler says and makes, so that no source need be parsed.

use std::path::Path;
use std::{fs, io};

/// The file that the compiler wants the public class in, if that is its complaint.
pub fn wanted_file(complaint: &str) -> Option<&str> {
    let (_, rest) = complaint.split_once("should be declared in a file named ")?;
    rest.split_whitespace().next().filter(|name| !name.contains('/'))
}

/// The full name of the class with a `main`. Of several, it is the one named like `file`.
pub fn main_class(classes: &Path, file: &str) -> io::Result<Option<String>> {
    let mut found = Vec::new();
    collect_mains(classes, "", &mut found)?;
    found.sort_by_key(|name| (name.rsplit('.').next() != file.strip_suffix(".java"), name.clone()));
    Ok(found.into_iter().next())
}

fn collect_mains(folder: &Path, package: &str, found: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            collect_mains(&path, &(name + "."), found)?;
        } else {
            // The method's name and its signature, as entries of the constant pool.
            let class = fs::read(&path)?;
            let has = |entry: &[u8]| class.windows(entry.len()).any(|window| window == entry);
            if has(b"\x01\0\x04main") && has(b"([Ljava/lang/String;)V") {
                found.push(name);
            }
        }
    }
    Ok(())
}
