use crate::{Folder, snapshot};

/// Decodes to the one row `0A1`.
const DOOR: &[u8] = &[25, 0, 0, 2, 0, 0, 0, 131, 130, 128];

#[test]
fn a_finding_goes_from_an_artifact_to_a_reviewed_regression() {
    let folder = Folder::new();
    folder.write("artifacts/escape/crash-1", DOOR);
    folder.write("artifacts/escape/fine", "");
    let review = folder.run("corpus review artifacts --mistake doors-ignored", "").expect(1);
    let add = "corpus add artifacts/escape/crash-1 --name door --mistake doors-ignored";
    let added = folder.run(add, "").expect(0);
    let kept = folder.read("corpus/regressions/door.maze");
    folder.run(&format!("{add} --cause other"), "").assert_refused(2, "is taken");
    assert_eq!(folder.read("corpus/regressions/door.maze"), kept);
    folder.run("corpus review --mistake doors-ignored", "").expect(1);
    snapshot(
        "corpus",
        &[review, added, folder.run("corpus review --show", "").expect(0)].join("\n"),
    );
}

#[test]
fn a_maze_that_passes_is_kept_only_with_a_cause() {
    let folder = Folder::new();
    let add = "corpus add - --text --target escape --name short";
    folder.run(add, "1 2\n01\n").assert_refused(2, "--cause");
    assert!(
        folder.run(&format!("{add} --cause why"), "1 2\n01\n").expect(0).contains("answer: 1\n")
    );
    folder.write("pasted.txt", "1 2\n01\n");
    folder
        .run("corpus add pasted.txt --target escape --name x --cause y", "")
        .assert_refused(2, "add --text");
    folder
        .run("corpus review pasted.txt --target escape --text --mistake last-exit-only", "")
        .expect(0);
    folder
        .run(&format!("{add} --mistake tile-seam"), "1 2\n01\n")
        .assert_refused(2, "belongs to heist");
    folder.run("corpus add - --name ../up", "").assert_refused(2, "hyphens");
}

#[test]
fn what_cannot_be_read_is_named_and_fails_the_run() {
    let folder = Folder::new();
    folder.write("regressions/torn.maze", "maze regression 1\ntarget: escape\n");
    folder.write("loose", DOOR);
    let out = folder.run("corpus review regressions loose missing", "").expect(2);
    assert!(
        ["torn.maze", "loose", "missing"].iter().all(|name| out.contains(&format!("{name}\n"))),
        "{out}"
    );
    assert!(out.ends_with("0 agreed, 0 unchecked, 0 failed, 3 unreadable\n"));
    folder.run("corpus review loose --target escape", "").expect(0);
}

#[test]
#[ignore = "waits for a limit"]
fn a_maze_that_only_one_solver_answers_is_unchecked_and_not_kept() {
    let folder = Folder::new();
    folder.write("collect/many", "tuning: default\n\n@abcdefgh\nijklmnopq\nrstuvwxyz\n");
    let out = folder.run("corpus review collect --timeout 2", "").expect(3);
    assert!(out.starts_with("No pass: 1 file went unchecked.\n"), "{out}");
    assert!(out.ends_with("0 agreed, 1 unchecked, 0 failed, 0 unreadable\n"), "{out}");
    folder.run("corpus add collect/many --name x --cause y", "").assert_refused(2, "check nothing");
    let header = "maze regression 2\ntarget: collect\ncause: x\nanswer: ?\n";
    folder.write("many.maze", format!("{header}{}", folder.read("collect/many")));
    folder.run("corpus shrink many.maze", "").assert_refused(3, "went unchecked");
}

/// These bytes are from the first release's corpus. The references would need minutes for their maze.
#[test]
#[cfg(unix)]
#[ignore = "waits for a limit"]
fn the_time_that_the_references_take_is_no_hang() {
    let folder = Folder::new();
    folder.write("collect/four-robots", b"\xca\xff\xff\xff\x14\x03\x5b\x46\x03");
    let out = folder.run("corpus review collect --timeout 6", "").expect(3);
    assert!(out.contains("unchecked collect/four-robots\n    the review was cut short"), "{out}");
}

#[test]
fn a_planted_mistake_that_no_file_could_show_is_refused() {
    let folder = Folder::new();
    folder.write("collect/few", "tuning: default\n\n@a\n");
    folder
        .run("corpus review collect --mistake tile-seam", "")
        .assert_refused(2, "belongs to heist");
}

#[test]
fn a_damaged_header_is_not_taken_for_raw_bytes() {
    let folder = Folder::new();
    folder.write("escape/typo", "tuning: key-graph\n\n1 2\n01\n");
    assert!(folder.run("corpus review escape", "").expect(2).contains("line 1: \"key-graph\""));
}

#[test]
#[cfg(unix)]
#[ignore = "waits for a limit"]
fn a_file_that_hangs_is_named_and_the_rest_are_reviewed() {
    let folder = Folder::new();
    folder.write("escape/fine", "");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(folder.path("escape/endless"))
            .status()
            .unwrap()
            .success()
    );
    let out = folder.run("corpus review escape --timeout 3", "").expect(1);
    assert!(
        out.contains("FAILED escape/endless\n    it hangs") && out.contains("1 agreed"),
        "{out}"
    );
}

#[test]
fn a_finding_is_status_1_though_nobody_reads_it() {
    let folder = Folder::new();
    folder.write("escape/crash", DOOR);
    for command in ["corpus review escape", "verify"] {
        let mut child =
            folder.command(&format!("{command} --mistake doors-ignored")).spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(child.wait().unwrap().code(), Some(1), "{command}");
    }
}

#[test]
fn an_entry_that_names_a_removed_rule_opens_and_says_so() {
    let folder = Folder::new();
    folder.write("escape/old", "tuning: +key-graph -long-gone\n\n1 2\n01\n");
    let out = folder.run("corpus review escape", "").expect(0);
    assert!(out.contains("tried without -long-gone") && out.contains("1 agreed"), "{out}");
}

#[test]
fn a_regression_that_was_cut_short_says_so_and_can_be_shrunk_again() {
    let folder = Folder::new();
    folder.write("escape/crash", "tuning: default\n\n2 7\n0..A..1\n...#...\n");
    let add = "corpus add escape/crash --mistake doors-ignored --shrink-seconds 0.000001";
    let shrink = "corpus shrink corpus/regressions/escape-1.maze";
    let out = folder.run(&format!("{add} --cause Typed."), "").expect(0);
    assert!(out.contains(&format!("cut short.\nnext: cargo maze {shrink} --shrink-")), "{out}");
    folder.run(shrink, "").assert_refused(2, "it passes");
    folder.run(&format!("{shrink} --mistake doors-ignored"), "").expect(0);
    let kept = folder.read("corpus/regressions/escape-1.maze");
    assert!(kept.contains("cause: Typed.\n") && kept.contains("\n1 3\n"), "{kept}");
    folder.run("corpus shrink escape/crash", "").assert_refused(2, "no regression");
}

#[test]
fn a_page_has_failures_first_and_keeps_text_as_text() {
    let folder = Folder::new();
    let kept = |cause, answer, row| {
        format!(
            "maze regression 2\ntarget: escape\ncause: {cause}\nanswer: {answer}\ntuning: default\n\n1 3\n{row}\n"
        )
    };
    folder.write("corpus/regressions/a&b.maze", kept("<img src=x>", "2", "0.1"));
    folder.write("corpus/regressions/door.maze", kept("why", "-1", "0A1"));
    let review = "corpus review --mistake doors-ignored --html page.html";
    let json = folder.run(&format!("{review} --json"), "").expect(1);
    let page = folder.read("page.html");
    assert!(page.contains("&lt;img src=x&gt;") && !page.contains("<img src=x"));
    assert!(page.find("door.maze").unwrap() < page.find("a&amp;b.maze").unwrap());
    assert_eq!(page.matches("src=\"data:image/svg+xml,").count(), 2);
    folder.run(review, "").assert_refused(2, "never replaces");

    let objects: Vec<serde_json::Value> = json.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(objects[0]["regression"]["cause"], "<img src=x>");
    assert_eq!(
        (&objects[0]["verdict"], &objects[1]["verdict"]),
        (&"agreed".into(), &"failed".into())
    );
    assert!(objects[1]["failure"]["near_inputs"][0].as_str().unwrap().starts_with("right "));
}

#[test]
fn a_page_advises_groups_and_shows_the_maze_that_fails() {
    let folder = Folder::new();
    let entry = |rows: &str| format!("tuning: default\n\n{rows}\n");
    folder.write("found/escape/a-large", entry("1 6\n0..A.1"));
    folder.write("found/escape/b-second", entry("1 2\n01\n1 3\n0A1"));
    folder.write("found/stray", "?");
    let header =
        "maze regression 2\ntarget: escape\ncause: tuned gives 2, but oracle gives 1\nanswer: 1\n";
    folder.write("found/mute.maze", header.to_owned() + &entry("1 2\n01"));
    let text =
        folder.run("corpus review found --mistake doors-ignored --html page.html", "").expect(1);
    let page = folder.read("page.html");
    for said in [&text, &page] {
        assert!(
            said.contains("corpus add --mistake=doors-ignored found/escape/b-second"),
            "{said}"
        );
        assert!(
            said.contains("1 regression without a cause") && said.contains("1 file can"),
            "{said}"
        );
    }
    let (_, failed) = page.split_once("<section class=\"failed escape\">").unwrap();
    let (group, rest) = failed.split_once("</section>").unwrap();
    assert!(group.find("b-second").unwrap() < group.find("a-large").unwrap());
    assert!(rest.starts_with("<section class=\"unreadable any-target\">"));
    assert!(group.contains("number 2 of 2") && group.contains("-1, by a naive reference"));
    let (_, copied) = group.split_once("<pre class=\"copy\">").unwrap();
    assert_eq!(folder.run("solve escape", copied.split_once('<').unwrap().0).expect(0), "-1\n");
}

#[test]
#[cfg(unix)]
fn shrinking_keeps_every_typed_word_and_follows_a_link() {
    let folder = Folder::new();
    let cause = "cause: mistake in the door check; it passes without keys, see 12\n";
    let body = "tuning: default\n\n// from a player\n2 7\n0..A..1\n...#...\nsee level 4\n";
    folder.write("real", format!("maze regression 2\ntarget: escape\n{cause}answer: -1\n{body}"));
    std::os::unix::fs::symlink("real", folder.path("link.maze")).unwrap();
    for _ in 0..2 {
        folder.run("corpus shrink link.maze --mistake doors-ignored", "").expect(0);
        let kept = folder.read("real");
        assert!(kept.contains(&format!("{cause}found: mistake doors-ignored gives 2,")), "{kept}");
        assert!(kept.ends_with("1\n// from a player\n// see level 4\n"), "{kept}");
    }
    assert!(folder.path("link.maze").is_symlink());
}

#[test]
fn a_plain_input_in_a_targets_folder_is_not_taken_for_raw_bytes() {
    let folder = Folder::new();
    for text in ["1 5\na0AA1\n", "1 5\na0AA\n"] {
        folder.write("escape/mine", text);
        assert!(folder.run("corpus review escape", "").expect(2).contains("add --text"));
    }
    folder.write(&format!("found/escape/{}", "5a".repeat(20)), "1 5\na0AA1\n");
    folder.run("corpus review found", "").expect(0);
}

#[test]
fn artifacts_are_taken_as_clusterfuzzlite_lays_them_out() {
    let folder = Folder::new();
    folder.write("crashes-escape/address/crash-1", DOOR);
    folder.write("crashes-escape/address/crash-1.summary", "==1== ERROR: libFuzzer\n");
    folder.write("crashes-escape/torn.maze", "");
    let out = folder.run("corpus review . --mistake doors-ignored", "").expect(1);
    assert!(out.ends_with("0 agreed, 0 unchecked, 1 failed, 1 unreadable\n"), "{out}");
}
