//! The manual's table is the one that the survey prints.

use std::process::Command;

#[test]
fn the_table_is_current() {
    let survey = Command::new(env!("CARGO_BIN_EXE_maze-survey")).output().unwrap();
    assert!(survey.status.success(), "{}", String::from_utf8_lossy(&survey.stderr));
    let table = String::from_utf8(survey.stdout).unwrap();
    let manual = include_str!("../../../docs/survey.md");
    for row in table.lines() {
        // This crate breaks ties differently in each process, so its failing maps vary.
        let varies = row.contains("hierarchical_pathfinding") && !row.ends_with("passed |");
        assert!(
            varies || manual.contains(row),
            "docs/survey.md lacks {row}\nThe table is now:\n{table}"
        );
    }
}
