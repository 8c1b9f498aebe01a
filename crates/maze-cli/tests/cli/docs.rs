//! The manual tells the truth.

use crate::{Folder, maze, sample, workspace};
use maze_diff::store::files;
use std::fs;

fn pages() -> impl Iterator<Item = String> {
    let paths = files(&workspace().join("docs")).into_iter().chain([workspace().join("README.md")]);
    paths
        .filter(|path| path.extension().unwrap() == "md")
        .map(|path| fs::read_to_string(path).unwrap())
}

/// In a `console` block, each `$ maze` line is followed by just what it prints.
#[test]
fn console_blocks_show_the_real_output() {
    let mut commands = 0;
    for page in pages() {
        for block in
            page.split("```console\n").skip(1).map(|rest| rest.split_once("```").unwrap().0)
        {
            for (arguments, shown) in
                block.split("$ maze ").skip(1).map(|run| run.split_once('\n').unwrap())
            {
                let ran =
                    crate::finish(Folder::new().command(arguments).current_dir(workspace()), "");
                assert_eq!(ran.out + &ran.err, shown, "maze {arguments}");
                commands += 1;
            }
        }
    }
    assert!(commands >= 3);
}

#[test]
fn every_flag_is_in_the_manual() {
    let manual: String = pages().collect();
    for command in [
        "solve",
        "show",
        "gen",
        "verify",
        "mistakes",
        "stress",
        "pathfinder",
        "corpus review",
        "corpus add",
        "corpus shrink",
        "corpus merge",
    ] {
        let help = maze(&format!("{command} --help"), "").out;
        for flag in
            help.split([' ', '\n', ']']).filter(|word| word.starts_with("--") && *word != "--help")
        {
            assert!(manual.contains(flag.trim_end_matches([',', ';'])), "{command} {flag}");
        }
    }
}

#[test]
fn the_picture_is_what_show_draws() {
    let folder = Folder::new();
    folder.run("show escape --svg drawn.svg", &sample("1194-6")).expect(0);
    assert_eq!(
        folder.read("drawn.svg"),
        fs::read_to_string(workspace().join("docs/escape.svg")).unwrap()
    );
}

#[test]
fn no_command_has_a_placeholder() {
    for page in pages() {
        let blocks = page.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
        let commands = blocks.flat_map(str::lines).map(|line| line.split(" #").next().unwrap());
        let is_placeholder =
            |word: &&str| word.len() > 2 && word.bytes().all(|b| b.is_ascii_uppercase());
        for command in commands {
            let mut words = command.split([' ', '/', '-']);
            assert_eq!(words.find(is_placeholder), None, "{command}");
        }
    }
}
