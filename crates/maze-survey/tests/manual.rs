//! The manual's rows are among those that the survey prints.

use std::process::Command;

#[test]
fn the_table_is_current() {
    let survey = Command::new(env!("CARGO_BIN_EXE_maze-survey")).output().unwrap();
    assert!(survey.status.success(), "{}", String::from_utf8_lossy(&survey.stderr));
    let table = String::from_utf8(survey.stdout).unwrap();
    let manual = include_str!("../../../docs/survey.md");
    let (_, in_rust) = manual.split_once("## In Rust").unwrap();
    let rows = Vec::from_iter(in_rust.lines().filter(|line| line.starts_with("| `")));
    assert_eq!(rows.len(), 7);
    for row in rows {
        // This crate breaks ties differently in each process, so its failing maps vary.
        let varies = row.contains("hierarchical_pathfinding");
        let steady = if varies { row.rsplit_once("| `").unwrap().0 } else { row };
        assert!(table.contains(steady), "the survey doesn't print {row}\nIt prints:\n{table}");
    }
}
