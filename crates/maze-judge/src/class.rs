//! Makes a program of a class as LeetCode takes it. A driver reads the tests in the site's form, a
//! JSON value to a line, and writes each answer to `output.txt`, so the class may print what it likes.

use crate::{Error, Language, source::SourceFile};

const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; import javafx.util.*; ";

/// The files to build, the driver first, each with its name. Every line of the class keeps its number.
pub fn files(
    language: &Language,
    source: &SourceFile,
    method: &str,
) -> Result<[(&'static str, Vec<u8>); 2], Error> {
    let mut class = source.bytes().to_vec();
    let mut method = method.to_owned();
    let (driver_name, name, driver) = match language.extensions[0] {
        "py" => ("driver.py", "solution.py", include_str!("../supplied/driver.py")),
        "js" => ("driver.js", "solution.js", include_str!("../supplied/driver.js")),
        "cpp" => ("driver.cpp", "solution.cpp", include_str!("../supplied/driver.cpp")),
        "java" => {
            let lines = source.text.lines().map(|line| match line.split_once(';') {
                Some((package, rest)) if package.starts_with("package ") => rest,
                _ => line,
            });
            class = (JAVA_IMPORTS.to_owned() + &lines.collect::<Vec<_>>().join("\n")).into();
            ("Driver.java", "include/Solution.java", include_str!("../supplied/Driver.java"))
        }
        "rs" => {
            let snake = |mark: char| {
                mark.is_uppercase().then_some('_').into_iter().chain(mark.to_lowercase())
            };
            method = method.chars().flat_map(snake).collect();
            class
                .extend(include_str!("../supplied/appendix.rs").replace("METHOD", &method).bytes());
            ("driver.rs", "solution.rs", include_str!("../supplied/driver.rs"))
        }
        _ => return Err(Error::NoDriver),
    };
    if !source.has_word(&method) {
        return Err(Error::NoMethod(method));
    }
    if driver.contains("Solution") && !source.has_word("Solution") {
        return Err(Error::NoClass);
    }
    Ok([(driver_name, driver.replace("METHOD", &method).into()), (name, class)])
}
