//! `maze gen --suite`

use crate::exit::{CommandError, Found, tell};
use maze_core::Solver;
use maze_diff::inert::inert_line;
use maze_diff::judge_answer;
use maze_diff::store::write_all_new;
use maze_stress::stages::Stages;
use maze_stress::suite::{Suite, Test};
use std::io::{self, Write};
use std::path::Path;

/// online-judge-tools refuses a folder with any other extension than `in` and `out`, so it has none.
const INDEX: &str = "INDEX";

pub fn write(stages: Stages, folder: &Path) -> Result<Found, CommandError> {
    let Stages { problem, seed } = stages;
    let Suite { tests, unexposed } = Suite::new(stages);
    let mut index =
        format!("Tests from `maze gen {} --suite DIR --seed {seed}`.\n\n", problem.name());
    let mut files = Vec::new();
    for (Test { cases, purpose }, number) in tests.iter().zip(1..) {
        let name = format!("{number:03}");
        let answers = problem.answers(cases, Solver::Tuned);
        if answers != problem.answers(cases, Solver::Blog) {
            let text = problem.text(cases);
            tell(&format!("maze's own solvers disagree, which is our bug, on:\n{text}"));
            return Ok(Found::Something);
        }
        let answers = answers.into_iter().map(|answer| judge_answer(answer) + "\n").collect();
        files.push((format!("{name}.in"), problem.text(cases)));
        files.push((format!("{name}.out"), answers));
        index += &format!("{name} {purpose}\n");
    }
    if !unexposed.is_empty() {
        let names: Vec<_> = unexposed.iter().map(|mistake| mistake.name).collect();
        index +=
            &format!("\nNo input within the judge's limits was found for: {}.\n", names.join(", "));
    }
    files.push((INDEX.into(), index));
    let mut paths = files.iter().map(|(name, _)| folder.join(name));
    if let Some(path) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(CommandError::file(
            &path,
            "it exists already, and --suite never replaces a file",
        ));
    }
    // From here on Ctrl-C waits, as the files are soon written.
    #[cfg(unix)]
    crate::exit::stop_flag()?;
    write_all_new(folder, &files).map_err(|error| CommandError::file(folder, error))?;
    let index = inert_line(&folder.join(INDEX).to_string_lossy());
    writeln!(io::stdout(), "Wrote {} tests. {index} says what each is for.", tests.len())?;
    Ok(Found::Nothing)
}
