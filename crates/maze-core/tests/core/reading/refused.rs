//! Files that must be refused, at their place and with their cause.

use super::{BREACH, COLLECT, ESCAPE, HEIST, read, utf16};
use maze_core::{
    Breach, Cause, Collect, Escape, Format, Heist, InputError, KeySet, Maze, Reader, Rules,
};
use std::io::{self, Read};

#[track_caller]
fn assert_refused<M: Format>(rules: Rules, cases: &[(&str, (u64, usize), &str)]) {
    for &(text, place, cause) in cases {
        let error = read::<M>(text.replace('/', "\n"), rules).expect_err(text);
        assert!(error.cause().to_string().contains(cause), "{text}: {error}");
        assert_eq!((error.line(), error.column()), place, "{text}: {error}");
    }
}

#[test]
#[rustfmt::skip]
fn bad_input_is_refused_at_its_place() {
    assert_refused::<Heist>(Rules::Lenient, &[
        ("", (1, 1), "no maze"),
        ("/Just a title/", (2, 1), "no maze"),
        ("1/2x2/../../0", (2, 1), "header"),
        ("-1 2/..", (1, 1), "header"),
        ("1/2/", (1, 1), "no maze"),
        ("# 1 1/# $/# 0", (2, 3), "shares its line"),
        ("1 1/$/0/two by two/ab/CD/0", (6, 1), "belongs to no maze"),
        ("1 1/$/0/.*/0", (4, 1), "belongs to no maze"),
        ("1 2/$./ab/0", (4, 1), "one more row"),
        ("2 2 2/", (1, 5), "header"),
        ("2 0/", (1, 3), "at least one"),
        ("40000 25001/", (1, 1), "at most 1000000000"),
        ("40000 25000/", (2, 1), "after 0 of 40000"),
        ("2 2/1/../../0", (2, 1), "after the size"),
        ("1/1 2/1/0", (3, 1), "after 0 of 1"),
        ("3 2/../7/../0", (3, 1), "after 1 of 3"),
        ("1 1/./0/1 1/7/0", (5, 1), "unknown character '7'"),
        ("3 2/../$/../0", (3, 2), "too short"),
        ("3 2/../ .../../0", (3, 4), "too long"),
        ("2 3/.../. . ?/0", (3, 5), "unknown character '?'"),
        ("4 2/../../.é/../0", (4, 2), "unknown character 'é'"),
        ("3 2/../../0", (4, 1), "after 2 of 3"),
        ("3 2/../../1 1/./0", (4, 1), "after 2 of 3"),
        ("```/2 2/../```", (4, 1), "after 1 of 2"),
        ("1 1/$", (3, 1), "key line is missing"),
        ("1 1/$/1 1/$/0", (3, 1), "key line is missing"),
        ("1 2/$./a./0", (3, 2), "a row stands"),
        ("1 1/$/aB", (3, 2), "capital `B`"),
        ("1 1/$/a0", (3, 2), "unknown character '0'"),
        ("2/1 1/$/0/", (5, 1), "after 1 of 2"),
        ("1/1 1/$/0/1 1/$/0", (5, 1), "too many maps"),
        ("1/1 1/$/0/2/1 1/$/0", (9, 1), "after 2 of 3"),
    ]);
    assert_refused::<Escape>(Rules::Lenient, &[
        ("Mine:/2 2/../.1", (2, 1), "no start"),
        ("1 3/010", (2, 3), "too many"),
        ("4 2/0./../.0/.1", (4, 2), "too many"),
        ("1 3/0 . 0", (2, 5), "too many"),
        ("1 6/0....1/Output", (3, 1), "one more row"),
        ("1 2/01/1 x 2/10", (3, 1), "header"),
        ("2 2/01/1 1/0", (4, 1), "one more row"),
        ("3/1 2/01/1 2/01", (6, 1), "after 2 of 3"),
        ("1 2/0@", (2, 2), "unknown character '@'"),
        ("1 2/0[", (2, 2), "unknown character '['"),
        ("1 3/0.1\x1a.", (2, 4), "unknown character"),
    ]);
    assert_refused::<Breach>(Rules::Lenient, &[
        ("2 2/10/00", (2, 1), "must be floor"),
        ("2 2/00/01", (3, 2), "must be floor"),
        ("3 2/00/0a/00", (3, 2), "unknown character 'a'"),
        ("1 4/0 0 0 0", (2, 2), "unknown character ' '"),
        ("2 3/0 1 1/1 1 0", (2, 2), "unknown character ' '"),
        ("2 3/011/2 3/011/110", (3, 1), "after 1 of 2"),
        ("1 1 1 1/0", (1, 7), "header"),
    ]);
    assert_refused::<Collect>(Rules::Lenient, &[
        ("@a//.b", (3, 1), "blank line"),
        ("@a./b?.", (2, 2), "unknown character '?'"),
        ("@a./b.. is a row", (2, 1), "shares its line"),
        ("@a./the middle/b..", (3, 1), "no start"),
        ("3/@a/-/@b", (5, 1), "after 2 of 3"),
        ("@@@/@@a", (2, 2), "too many"),
        ("a./..", (1, 1), "no start"),
        ("a?/@.", (1, 2), "unknown character '?'"),
        ("a b/@..", (2, 3), "too long"),
        (".. ../@....", (1, 3), "unknown character ' '"),
        ("[]", (1, 1), "no maze"),
        ("[/]", (2, 1), "double quotes"),
        ("[\"\"]", (1, 3), "at least one"),
        ("[\"@a", (1, 5), "closing quote"),
        ("[\"@a\" \"..\"]", (1, 7), "`,` or `]`"),
        ("[\"@a\", \".\"]", (1, 10), "too short"),
        ("[\"@a\"],/\"..\"]", (2, 2), "source code"),
    ]);
    assert_refused::<Breach>(Rules::Lenient1293, &[
        ("[[0,1],[0]]/1", (1, 11), "too short"),
        ("[[0,2]]/1", (1, 5), "0 or 1"),
        ("[[0,10]]/1", (1, 6), "`,` or `]`"),
        ("[[0,1]]/1", (1, 1), "must be floor"),
        ("[[0,0]]", (2, 1), "expected k"),
        ("[[0,0]]/Output: 1", (2, 1), "expected k"),
        ("[[0,0]]/=0", (2, 1), "expected k"),
        ("[[0,0]], k = -1", (1, 8), "expected k"),
        ("[[0,0]], k = 1.5", (1, 8), "expected k"),
        ("k = 1/[[0,0]]/1", (1, 1), "expected k"),
        ("[[0,0]]/1/[0,0]", (3, 1), "belongs to no maze"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_line_with_two_readings_is_refused_with_both() {
    let shares = "shares its line";
    assert_refused::<Collect>(Rules::Lenient, &[
        ("Example/#######/#b.A@a#/#######", (1, 1), "a note, or a row"),
        ("Bug//@.a", (1, 1), "a note, or a row"),
        ("#######/#@...a#/Thanks.", (3, 1), "a note, or a row"),
        ("@Test/['@.a']", (1, 1), "a note, or a row"),
        ("by @someone/@.a", (1, 3), "unknown character ' '"),
        ("@.a../###.#/b.AB", (3, 1), "a note, or a row"),
        ("@..../abcd", (2, 1), "a note, or a row"),
        ("@..../Gx.Y..", (2, 1), "a note, or a row"),
        ("@..aA/…b", (2, 1), "unknown character '…'"),
        ("Tricky/#@.a.#", (1, 1), "a note, or a row"),
        ("input.txt/#@.a....#", (1, 1), "a note, or a row"),
        ("#@.a.#/answer/4", (2, 1), "a note, or a row"),
        ("#@.a#/input/#@.b#", (2, 1), "a note, or a row"),
        ("@.a./##.#/…b", (3, 1), "unknown character '…'"),
        ("@.a/···", (2, 1), "unknown character '·'"),
        ("a ../@..b", (1, 2), "unknown character ' '"),
        ("Input: b.a/.@c", (1, 8), shares),
        ("Input: abc/.@.", (1, 8), shares),
        ("Input: b . a/. @ c", (1, 1), shares),
        ("> b.a/.@c", (1, 3), shares),
        (".@c/b.a -> 4", (2, 1), shares),
        ("@a/-/Input: @..b", (3, 8), shares),
        ("grid = [&quot;@.a&quot;]", (1, 15), shares),
    ]);
    assert_refused::<Escape>(Rules::Lenient, &[
        ("1 2/01/> 1 3/> 0.1", (4, 3), shares),
        ("1 2/01/| 2 3<br>0..<br>##1 | 3 |", (3, 10), shares),
        ("1 2/01/Input: 1 4/0..1 -> 3", (4, 1), shares),
    ]);
    assert_refused::<Heist>(Rules::Lenient, &[
        ("1 1/$//respuesta/1", (4, 1), "a note, or the keys"),
        ("1 1/$//thanks", (4, 1), "a note, or the keys"),
    ]);
    assert_refused::<Breach>(Rules::Lenient, &[
        ("2 2/01/10 -> 3", (3, 1), shares),
        ("1 3/010/k = 2", (3, 1), "a k of 2 in place of 1"),
        ("Test with K: 0/1 3/010", (1, 11), "a k of 0 in place of 1"),
    ]);
    assert_refused::<Breach>(Rules::Lenient1293, &[
        ("[[0]], k = 1,000", (1, 13), "go on"),
        ("[[0]]/1 000", (2, 2), "go on"),
        ("[[0]], k = 40 * 40", (1, 14), "go on"),
        ("Input: k = 1, grid = [[0]]/4", (1, 8), "a k of 1 in place of 4"),
        ("([0,1],[1,0]]/1", (1, 2), "belongs to no maze"),
    ]);
}

#[test]
#[rustfmt::skip]
fn strict_rules_want_the_judges_layout_and_limits() {
    assert_refused::<Heist>(Rules::Strict, &[
        ("2 2/../../0/", (1, 1), "number of maps"),
        ("101/", (1, 1), "from 1 to 100"),
        ("1/2 1/././0/", (2, 3), "from 2 to 100"),
        ("1/2 2/../..//", (5, 1), "blank"),
    ]);
    assert_refused::<Escape>(Rules::Strict, &[
        ("\u{feff}1 2/01/", (1, 1), "BOM"),
        ("1 2\r/01/", (1, 4), "line feed"),
        ("1 2/01", (2, 3), "line feed"),
        ("1 2/01/\x1a", (3, 1), "Ctrl-Z"),
        ("1 2/01 /", (2, 3), "ends with a space"),
        ("1 2/ 01/", (2, 2), "starts with a space"),
        ("1  2/01/", (1, 4), "one space"),
        ("1\t2/01/", (1, 3), "one space"),
        ("1 02/01/", (1, 3), "starts with a 0"),
        ("A title/1 2/01/", (1, 1), "before the maze"),
        ("1 2/0 1/", (2, 2), "between cells"),
        ("51 2/", (1, 1), "from 1 to 50"),
        ("3 3/0.1/.G./.../", (3, 2), "letters run to f"),
        ("1 2/0./", (2, 1), "exit"),
        ("1 2/01/1 2/01/", (3, 1), "left over"),
    ]);
    assert_refused::<Breach>(Rules::Baekjoon2206, &[("1 1 1/0/", (1, 1), "for 2206"), ("1001 1/", (1, 1), "from 1 to 1000")]);
    assert_refused::<Breach>(Rules::Baekjoon14442, &[("1 1/0/", (1, 1), "for 14442"), ("1 1 11/0/", (1, 5), "from 1 to 10")]);
    assert_refused::<Collect>(Rules::Strict, &[
        ("@@aA/", (1, 1), "one robot"),
        ("@bB/", (1, 1), "first 1 to 6"),
        ("@a/", (1, 1), "first 1 to 6"),
        ("@aAA/", (1, 1), "first 1 to 6"),
        ("@abcdefgABCDEFG/", (1, 1), "first 1 to 6"),
        ("@aA............................/", (1, 1), "at most 30"),
    ]);
    assert_refused::<Collect>(Rules::LeetCode864, &[("['@aA']/", (1, 2), "double quotes"), ("[\"@aA\"]/2/", (2, 1), "left over")]);
    assert_refused::<Breach>(Rules::LeetCode1293, &[("[[0]], k = 1/", (1, 6), "line of its own"), ("[[0]]/2/", (2, 2), "at most the number")]);
    let row_of = |cells: usize| format!("[[{}0]]\n1\n", "0,".repeat(cells - 1));
    assert_eq!([40, 41].map(|cells| read::<Breach>(row_of(cells), Rules::LeetCode1293).is_ok()), [true, false]);
    assert!(read::<Heist>(HEIST, Rules::Strict).is_ok());
    assert!(read::<Heist>("1\n2 2\n..\n..\naba\n", Rules::Strict).is_ok());
    assert!(read::<Escape>("1 4\n0fF1\n", Rules::Strict).is_ok());
    assert!(read::<Breach>("1 1\n0\n", Rules::Strict).is_ok() && read::<Breach>("1 1 10\n0\n", Rules::Strict).is_ok());
    assert!(read::<Collect>(format!("{:.<30}\n", "@aAbB"), Rules::LeetCode864).is_ok());
    let advent = |top: &str| format!("{top:.<81}\n") + &format!("{:.<81}\n", "").repeat(80);
    assert!(read::<Collect>(advent("@abcdefghijklmnopqrstuvwxyz"), Rules::Strict).is_ok());
    assert!(read::<Collect>(advent("@abcdefghijklmnopqrstuvwxyz"), Rules::LeetCode864).is_err());
    assert!(read::<Collect>(advent("@abcdefghijklmnopqrstuvwxyy"), Rules::Strict).is_err());
    assert!(read::<Collect>(advent("@abcdefghijklmnopqrstuvwxyzz"), Rules::Strict).is_err());
}

#[test]
fn a_file_of_another_puzzle_is_named() {
    let large = format!("1\n100 100\n{}0\n", format!("{:*<100}\n", "$").repeat(100));
    for (text, name) in [
        (HEIST, "heist"),
        (&large, "heist"),
        (ESCAPE, "escape"),
        (BREACH, "breach"),
        (COLLECT, "collect"),
    ] {
        let errors = [
            read::<Heist>(text, Rules::Lenient).err(),
            read::<Escape>(text, Rules::Lenient).err(),
            read::<Breach>(text, Rules::Lenient).err(),
            read::<Collect>(text, Rules::Lenient).err(),
        ];
        assert_eq!(
            errors.iter().flatten().map(InputError::looks_like).collect::<Vec<_>>(),
            [Some(name); 3]
        );
    }
    assert_eq!(read::<Escape>("1 3\n0*1\n", Rules::Lenient).unwrap_err().looks_like(), None);
    assert_eq!(
        read::<Escape>("1 2\n*a\n\n1 2\n#.\n", Rules::Lenient).unwrap_err().looks_like(),
        None
    );
    assert_eq!(read::<Escape>("3 2\n**\n", Rules::Lenient).unwrap_err().looks_like(), None);
    // Only the start of a file is looked at, and a header alone fits several puzzles.
    let wide = format!("1 5000\n{:.<4999}1\n", "0");
    assert_eq!(read::<Collect>(&wide, Rules::Lenient).unwrap_err().looks_like(), None);
    // A whole maze before that header settles it.
    let second = format!("1 2\n01\n{wide}");
    assert_eq!(read::<Collect>(&second, Rules::Lenient).unwrap_err().looks_like(), Some("escape"));
}

#[test]
fn an_unwrapped_error_shows_its_place_and_its_cause() {
    let shown = format!("{:?}", read::<Escape>("1 3\n0*1\n", Rules::Lenient).unwrap_err());
    assert!(shown.contains("line: 2") && shown.contains("UnknownCharacter"), "{shown}");
}

#[test]
fn a_maze_is_yielded_only_once_a_sound_header_follows() {
    let outcomes = |text: &str| {
        Reader::<Escape, _>::new(text.as_bytes()).map(|maze| maze.is_ok()).collect::<Vec<_>>()
    };
    assert_eq!(outcomes("1 2\n01\n.1\n"), [false]);
    assert_eq!(outcomes("1 2\n01\n1 0\n"), [false]);
    assert_eq!(outcomes("1 2\n01\n1 2\n0?\n1 2\n01\n"), [true, false]);
}

#[test]
fn endless_and_failing_sources_are_refused() {
    struct Failing(Vec<io::ErrorKind>);
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(self.0.remove(0).into())
        }
    }
    let error =
        |source: &mut dyn Read| Reader::<Escape, _>::new(source).next().unwrap().unwrap_err();
    assert!(matches!(error(&mut io::repeat(b'x')).cause(), Cause::LineTooLong));
    let failing = error(&mut Failing(vec![io::ErrorKind::Interrupted, io::ErrorKind::TimedOut]));
    assert!(std::error::Error::source(&failing).unwrap().is::<io::Error>());
    assert!(matches!(failing.cause(), Cause::Io(error) if error.kind() == io::ErrorKind::TimedOut));
    let cut_short = [utf16("1 2\n01", u16::to_le_bytes), vec![b'.']].concat();
    assert!(matches!(error(&mut &cut_short[..]).cause(), Cause::UnknownCharacter { .. }));
}

#[test]
fn rows_are_validated_as_files_are() {
    let place = |error: InputError| (error.line(), error.column());
    assert!(matches!(Heist::from_rows([""; 0], KeySet::EMPTY).unwrap_err().cause(), Cause::Empty));
    assert_eq!(place(Escape::from_rows(["0.", "."]).unwrap_err()), (2, 2));
    assert_eq!(place(Breach::from_rows(["00", "00", "01"], 1).unwrap_err()), (3, 2));
    assert_eq!(
        Heist::from_rows(["$*"], KeySet::from_letters("ba").unwrap()).unwrap().to_string(),
        "1 2\n$*\nab\n"
    );
    assert_eq!(format!("{:?}", Collect::from_rows(["@a"]).unwrap().grid()), r#"["@a"]"#);
}

#[test]
fn the_help_gives_both_readings() {
    for text in ["Bug\n@.a", "@.a.\nWhy?", "Input: b.a\n.@c", "@.a.\n…b"] {
        let help = read::<Collect>(text, Rules::Lenient).unwrap_err().help().unwrap();
        assert!(help.contains("if it is a row") && help.contains("if it is a note"), "{help}");
    }
}

#[test]
#[rustfmt::skip]
fn a_maze_in_source_code_is_refused_as_that() {
    let code = "source code";
    assert_refused::<Escape>(Rules::Lenient, &[
        (r#""2 4\n" +/"0.A1\n" +/"a...";"#, (1, 1), code),
        (r#"1 2/01/let next = "1 2\n10";"#, (3, 12), code),
        (r#"fn main() {/solve(vec!["0.A1", "a..."]);/}"#, (2, 1), code),
        ("text = \"\"\"1 2/01\"\"\"", (1, 10), code),
    ]);
    assert_refused::<Heist>(Rules::Lenient, &[(r#"feed("1\n2 2\n$.\n..\n0")"#, (1, 1), code)]);
    assert_refused::<Breach>(Rules::Lenient, &[("int map[2][2] = {{0, 1}, {1, 0}};", (1, 17), code), ("1 1/0/[[0,1,0]]", (3, 1), code)]);
    assert_refused::<Collect>(Rules::Lenient, &[
        (r#"List.of("@.a", "...")"#, (1, 10), code),
        ("grid = \"\"\".a../@..#", (1, 11), code),
        ("[['@', 'a'], ['@', 'b']]", (1, 2), code),
        ("[\"@.a\"], \"bcd\", \"..e\"]", (1, 11), code),
        ("\"..b\", [\"@.a\"]", (1, 2), code),
    ]);
}
