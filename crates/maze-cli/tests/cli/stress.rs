use crate::{Folder, Ran, finish, snapshot};
use serde_json::Value;
use std::process::Command;

/// Stresses a shell script, in which `$0` is the `maze` binary.
fn script(folder: &Folder, arguments: &str, script: &str) -> Command {
    let mut command = folder.command(&format!("stress {arguments} --seed 1 --"));
    command.args(["sh", "-c", script, env!("CARGO_BIN_EXE_maze")]);
    command
}

fn stress(arguments: &str, body: &str) -> Ran {
    finish(&mut script(&Folder::new(), arguments, body), "")
}

fn failures(ran: Ran) -> Vec<Value> {
    serde_json::from_str::<Value>(&ran.expect(1)).unwrap()["failures"].as_array().unwrap().clone()
}

#[test]
fn a_run_that_was_cut_short_or_that_the_judge_would_refuse_is_no_pass() {
    let out =
        stress("heist --seconds 1 --time-limit 60 --doubtful", r#""$0" solve heist | tr '\n' ' '"#)
            .expect(3);
    assert!(out.starts_with("No pass: Cut short") && out.contains("passed: 1 sample"), "{out}");
    assert!(out.contains("No pass: The judge wants each answer at the start of a line"), "{out}");
}

#[test]
fn a_replay_passes_only_if_all_was_run_within_the_limits_and_nothing_forgiven() {
    let folder = Folder::new();
    folder.write("legal/a.in", "1 2\n01\n");
    folder.write("illegal/a.in", "1 3\n0Z1\n");
    let replay = |flags: &str, body| {
        finish(&mut script(&folder, &format!("escape --replay {flags}"), body), "")
    };
    assert!(replay("legal", "echo 1").expect(0).starts_with("No failure"));
    assert!(replay("legal illegal", "echo 1").expect(3).starts_with("No pass: Inputs were left"));
    assert!(replay("legal", "echo; echo 1").expect(3).starts_with("No pass: The judge wants"));
    let json: Value = replay("legal --json", "echo; echo 1").expect(3).parse().unwrap();
    assert!(json["doubts"][0].is_string());

    folder.write("right.rs", "fn main() { println!(\"1\") }");
    folder.write("file.rs", "fn main() { std::fs::write(\"output.txt\", \"1\").unwrap() }");
    let out = folder.run("stress escape right.rs file.rs --replay legal", "").expect(3);
    assert!(out.starts_with("No pass for file.rs: It writes output.txt"), "{out}");
}

#[test]
fn a_wrong_answer_is_shrunk_drawn_diagnosed_and_saved_beside_others() {
    let folder = Folder::new();
    folder.write("test/escape-wa-1.out", "mine");
    let doors_ignored = r#"tr A-F ...... | "$0" solve escape"#;
    snapshot(
        "stress-wa",
        &finish(&mut script(&folder, "escape --first", doors_ignored), "").expect(1),
    );
    assert_eq!(folder.read("test/escape-wa-1.out"), "mine");
    assert_eq!(
        folder.run("solve escape --strict test/escape-wa-2.in", "").expect(0),
        folder.read("test/escape-wa-2.out")
    );
}

#[test]
fn a_crash_that_needs_two_maps_keeps_two() {
    let crash = r#"read -r count; [ "$count" -lt 2 ] || { printf 'oops \033[2J\n' >&2; exit 7; }; "$0" solve heist"#;
    snapshot("stress-re", &stress("heist --first", crash).expect(1));
}

#[test]
fn each_limit_has_its_verdict() {
    let mut limits =
        vec![("--time-limit 0.02", "sleep 100", "TLE"), ("--output-limit 1KiB", "yes", "OLE")];
    if cfg!(target_os = "linux") {
        limits.push((
            "--memory-limit 16 --time-limit 60",
            "head -c 1000000000 /dev/zero | tail -n 1 | wc -c",
            "MLE",
        ));
    }
    for (limit, body, verdict) in limits {
        let failures = failures(stress(&format!("2206 --first --json {limit}"), body));
        assert_eq!([&failures[0]["verdict"], &failures[0]["expected"]], [verdict, "15\n"]);
        assert!(failures[0]["every_input"] == true && failures[0]["saved"].is_null());
    }
}

#[test]
fn an_unsteady_program_is_reported_as_such() {
    assert!(
        stress("2206 --first", r#""$0" solve 2206 | sed "s/^1$/9$$/""#)
            .expect(1)
            .contains("answers differently")
    );
}

#[test]
fn a_doubtful_form_is_tried_on_request_and_labelled() {
    let failures =
        failures(stress("escape --first --json --doubtful", r#"tr '\r' x | "$0" solve escape"#));
    assert_eq!(failures[0]["doubtful"], "CRLF line ends");
}

#[test]
fn ctrl_c_keeps_what_was_found() {
    let folder = Folder::new();
    let body = "echo >> runs; [ $(wc -l < runs) -lt 4 ] || { kill -INT $PPID; sleep 100; }; echo 0";
    let failures = failures(finish(&mut script(&folder, "heist --json", body), ""));
    assert_eq!(failures[0]["input"], folder.read("test/heist-wa-1.in"));
    stress("heist", "kill -INT $PPID; sleep 100").assert_refused(130, "interrupted");
}

#[test]
fn a_program_that_cannot_run_is_status_2() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { oops }");
    folder.run("stress heist a.rs", "").assert_refused(2, "doesn't compile");
    finish(folder.command("stress heist a.rs").env("PATH", folder.path("")), "")
        .assert_refused(2, "`rustc` was not found");
    folder.run("stress 864 a.rs", "").assert_refused(2, "no `shortest_path_all_keys`");
    folder.write("a.c", "");
    finish(folder.command("stress heist a.c").env("CC", "my-cc -g"), "")
        .assert_refused(2, "`my-cc` was not found");
}

#[test]
fn a_debug_print_gets_a_hint_and_a_repeated_key_is_shown_as_it_was_sent() {
    let failures = failures(stress("escape --first --json", r#"echo here; "$0" solve escape"#));
    assert!(failures[0]["hint"].as_str().unwrap().contains("debug print"));
    let refuses_pairs =
        r#"input=$(cat); echo "$input" | grep -qx aa || echo "$input" | "$0" solve heist"#;
    let out = stress("heist --first --doubtful", refuses_pairs).expect(1);
    assert!(out.contains("a repeated held key") && out.contains("\n    aa\n"), "{out}");
}

#[test]
fn leetcode_numbers_and_collect_take_whole_programs_as_commands() {
    for name in ["864", "1293", "collect"] {
        let right = format!(r#""$0" solve {name} --strict"#);
        stress(&format!("{name} --seconds 0.5 --time-limit 60"), &right).expect_no_finding();
    }
    let in_cells = r#"echo $(($("$0" solve 1293) + 1))"#;
    let in_cells = in_cells.to_owned() + " | sed s/^0/-1/";
    assert_eq!(failures(stress("1293 --first --json", &in_cells))[0]["input"], "[[0]]\n1\n");
}

#[test]
fn a_quit_cleans_up_and_a_hang_up_under_nohup_is_survived() {
    let folder = Folder::new();
    folder.write("scratch/kept", "");
    let mut quit = script(&folder, "heist", "kill -QUIT $PPID; sleep 100");
    finish(quit.env("TMPDIR", folder.path("scratch")), "").assert_refused(130, "interrupted");
    assert_eq!(std::fs::read_dir(folder.path("scratch")).unwrap().count(), 1);

    let hangs_up = script(&folder, "escape --seconds 0.3", r#"kill -HUP $PPID; "$0" solve escape"#);
    let mut nohup = Command::new("nohup");
    nohup.arg(hangs_up.get_program()).args(hangs_up.get_args()).current_dir(folder.path(""));
    assert!(matches!(nohup.output().unwrap().status.code(), Some(0 | 3)));
}

#[test]
fn saved_counterexamples_run_first_and_replay_runs_nothing_else() {
    let folder = Folder::new();
    folder.write("test/1194-wa-1.in", "1 3\n0F1\n");
    folder.write("test/heist-wa-1.in", "1\n2 2\n$*\n**\n0\n");
    folder.write("mine/two.in", "Input:\r\n1 2\r\n01\r\n1 3\r\n0A1\r\n");
    folder.write("mine/too-many-letters.in", "1 3\n0Z1\n");
    let logged = r#"tee -a seen | "$0" solve escape"#;
    finish(&mut script(&folder, "escape --seconds 0.1 --jobs 1", logged), "").expect_no_finding();
    assert!(folder.read("seen").starts_with("1 3\n0F1\n"));

    let doors_ignored = r#"tee -a replayed | tr A-F ...... | "$0" solve escape"#;
    let ran = finish(&mut script(&folder, "escape --replay test mine --json", doors_ignored), "");
    assert!(ran.err.contains("letters run to f") && ran.err.contains("named for heist"), "{ran:?}");
    let files: Vec<_> = failures(ran).iter().map(|failure| failure["saved"].clone()).collect();
    assert_eq!(files, ["test/1194-wa-1.in", "mine/two.in"]);
    assert_eq!(folder.read("replayed"), "1 3\n0F1\n1 2\n01\n1 3\n0A1\n");
    let out =
        finish(&mut script(&folder, "escape --replay test mine", doors_ignored), "").expect(1);
    assert!(out.contains("\nfile:     test/1194-wa-1.in\n"), "{out}");
    assert!(out.contains("\nalso WA on 3 cells: mine/two.in\n2 failures in 3 tests"), "{out}");
}

#[test]
fn several_solutions_each_get_a_line_and_their_own_files() {
    let folder = Folder::new();
    let printing = |answer| format!("fn main() {{ println!(\"{answer}\") }}");
    folder.write("a.rs", printing(7));
    folder.write("class/a.rs", printing(-1));
    folder.write("class/d.rb", "");
    folder.write("class/b.rs", "fn main() { oops }");
    folder.write("class/c.rs", printing(7));
    folder.write("class/notes.txt", "");
    folder.write("class/README", "Solutions");
    folder.write("class/script", "#!/bin/sh");
    let out = folder.run("stress escape a.rs class --first --json", "").expect(1);
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| &line["source"])),
        ["a.rs", "class/a.rs", "class/b.rs", "class/c.rs", "class/d.rb", "class/script"]
    );
    assert!(lines[2]["error"].as_str().unwrap().contains("doesn't compile"));
    assert_eq!(lines[1]["failures"][0]["saved"], "test/escape-class-a.rs-wa-1.in");
    assert_eq!(lines[3]["failures"][0]["saved"], "test/escape-c.rs-wa-1.in");
    let table = folder.run("stress escape a.rs class/b.rs class/d.rb --first", "").expect(1);
    assert!(table.contains("\nclass/d.rb       0  not tested"), "{table}");
    assert!(table.contains("\nclass/b.rs       0  doesn't compile\n"), "{table}");
}

#[test]
fn what_fails_whatever_the_input_blames_no_maze() {
    let swapped = r#"read -r width height; { echo "$height $width"; cat; } | "$0" solve 2206"#;
    let python_2 = r#"echo "NameError: name 'xrange' is not defined" >&2; exit 1"#;
    // To take the first row for k spoils few answers, as here.
    let wants_k = r#"sed 's/^6 4$/6 4 9/' | "$0" solve breach"#;
    let hints = ["can't open a file", "width before the height", "Python 2", "as problem 14442"];
    for (body, hint) in ["cat input18", swapped, python_2, wants_k].into_iter().zip(hints) {
        let folder = Folder::new();
        let [failure] = &failures(finish(&mut script(&folder, "2206 --json", body), ""))[..] else {
            panic!("{body}")
        };
        assert!(
            failure["hint"].as_str().unwrap().contains(hint) && failure["every_input"] == true,
            "{failure}"
        );
        assert!(!folder.path("test").exists());
    }
}

#[test]
fn an_answer_that_wraps_round_is_told_so() {
    let folder = Folder::new();
    folder.write("long.in", format!("1 300\n{:0<300}\n", ""));
    let in_a_byte = r#"echo $(($("$0" solve 2206) % 256))"#;
    let ran = finish(&mut script(&folder, "2206 --replay long.in", in_a_byte), "");
    assert!(ran.expect(1).contains("cut to 8 bits"));
}

#[test]
fn an_infinity_that_is_too_small_is_told_only_if_no_greater_answer_was_right() {
    let folder = Folder::new();
    let report = |body| finish(&mut script(&folder, "2206 --replay .", body), "").expect(1);
    for width in [95, 120] {
        folder.write(&format!("{width}.in"), format!("1 {width}\n{}\n", "0".repeat(width)));
    }
    let below_100 = r#""$0" solve 2206 | sed 's/^...$/-1/'"#;
    assert!(report(below_100).contains("had an answer above 95."));
    let all_but_95 = r#""$0" solve 2206 | sed 's/^95$/-1/'"#;
    assert!(!report(all_but_95).contains("hint:"));
    let takes_a_shortcut = r#""$0" solve 2206 | sed 's/^120$/40/'"#;
    assert!(!report(takes_a_shortcut).contains("hint:"));
}

#[test]
fn a_time_out_is_set_against_the_states_only_where_they_are_few() {
    let report = |input: &str| {
        let folder = Folder::new();
        folder.write("slow.in", input);
        let arguments = "14442 --replay slow.in --time-limit 0.1";
        finish(&mut script(&folder, arguments, "while :; do :; done"), "").expect(1)
    };
    assert!(report("2 3 10\n011\n100\n").contains("at most 24 states, too few"));
    let many = format!("300 1000 1\n{}", format!("{:0<1000}\n", "01").repeat(300));
    assert!(!report(&many).contains("hint:"));
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_that_needs_many_states_is_told_so_only_once_it_is_shrunk() {
    let folder = Folder::new();
    let floor = format!("{}\n", ".".repeat(20)).repeat(19);
    folder.write("test/escape-wa-1.in", format!("20 20\n{:.<20}\n{floor}", "01abcde"));
    folder.write("full", folder.read("test/escape-wa-1.in"));
    let body = r#"m=$(cat); [ "$m" = "$(cat full)" ] && echo -1 || echo "$m" | "$0" solve escape"#;
    let report = |arguments| finish(&mut script(&folder, arguments, body), "").expect(1);
    assert!(report("escape --first --shrink-seconds 600").contains("up to 12,800 states. Is a"));
    assert!(!report("escape --replay test").contains("hint:"));
}

#[test]
fn debug_output_after_the_answer_hides_no_bug() {
    let body = r#"tr A-F ...... | "$0" solve escape; echo done 7"#;
    let failures = failures(stress("escape --json --seconds 0.5", body));
    assert!(failures[0]["hint"].as_str().unwrap().contains("debug print"));
    assert!(failures[1]["diagnosis"].as_str().unwrap().starts_with("doors-ignored"));
}

#[test]
fn debug_output_hides_no_bug_of_the_test_that_first_showed_it() {
    let folder = Folder::new();
    folder.write("test/escape-wa-1.in", "1 9\n0a.b.c.d1\n");
    let body = r#"sed s/0a.b.c.d1/0a.b#c.d1/ | "$0" solve escape; echo done"#;
    let arguments = "escape --json --seconds 0.05 --shrink-seconds 600";
    let failures = failures(finish(&mut script(&folder, arguments, body), ""));
    assert_eq!([&failures[1]["expected"], &failures[1]["got"]], ["8\n", "-1\n"]);
}

#[test]
fn a_damaged_counterexample_or_another_answer_on_file_is_no_pass() {
    for (input, flaw) in [("1 3\n0F", "can't be replayed"), ("1 3\n0.1\n", "is 5, but should be 2")]
    {
        let folder = Folder::new();
        folder.write("test/escape-wa-1.in", input);
        folder.write("test/escape-wa-1.out", "5\n");
        let ran = finish(&mut script(&folder, "escape --seconds 0.05", r#""$0" solve escape"#), "");
        assert!(ran.err.contains(flaw), "{ran:?}");
        ran.expect(2);
    }
}

#[test]
fn walled_vaults_have_a_wall_all_round_and_a_way() {
    let body = r#"tee vault$$ | "$0" solve collect | grep -v -; ! grep -q '^[^#]' vault$$"#;
    stress("collect --walled --seconds 0.3", body).expect_no_finding();
    assert!(stress("collect --first", body).expect(1).contains("add --walled"));
}

#[test]
fn a_suite_is_the_same_for_a_seed_and_replaces_nothing() {
    let folder = Folder::new();
    folder.write("taken/050.out", "mine");
    folder.run("gen 1293 --suite taken --seed 1", "").assert_refused(2, "never replaces");
    assert_eq!(std::fs::read_dir(folder.path("taken")).unwrap().count(), 1);
    for name in ["a", "b"] {
        folder.run(&format!("gen 1293 --suite {name} --seed 1"), "").expect(0);
    }
    for name in ["INDEX", "100.in", "100.out"] {
        assert_eq!(folder.read(&format!("a/{name}")), folder.read(&format!("b/{name}")));
    }
    assert_eq!(folder.run("solve 1293 --strict a/100.in", "").expect(0), folder.read("a/100.out"));
}
