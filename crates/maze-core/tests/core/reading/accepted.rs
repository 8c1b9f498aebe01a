//! Files as people save them.

use super::{BREACH, COLLECT, ESCAPE, HEIST, answers, read, utf16};
use maze_core::{Breach, Collect, Escape, Format, Heist, Reader, Rules};

fn saved_forms(clean: &str) -> Vec<Vec<u8>> {
    let crlf = clean.replace('\n', "\r\n");
    let texts = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r"),
        clean.trim_end().into(),
        format!("{clean}\x1a"),
        format!("{}\x1a", clean.trim_end()),
        clean.replace('\n', " \t\u{a0}\n"),
        clean.lines().map(|line| format!("\u{a0}\t {line}\n")).collect(),
        format!("\n \n{clean}\n\n"),
        format!("```\n{clean}```\n"),
        format!("## Sample Input 1\n\n~~~text\n{clean}~~~\n\n"),
        format!("예제 입력 1\n{clean}"),
        format!("Input:\n{clean}"),
        format!("Input: {{\n{clean}"),
    ];
    // The long title takes surrogate pairs over the edge of every buffer, at both alignments.
    let titled = |shift| format!("{shift} title {}\n{crlf}", "🗝".repeat(3000));
    let wide = [
        utf16(&crlf, u16::to_be_bytes),
        utf16(&titled("A"), u16::to_le_bytes),
        utf16(&titled("An"), u16::to_le_bytes),
    ];
    texts.into_iter().chain([crlf.clone()]).map(String::into_bytes).chain(wide).collect()
}

fn assert_every_form<M: Format>(clean: &str, expected: &[Option<u64>]) {
    assert_eq!(answers::<M>(clean), expected);
    for form in saved_forms(clean) {
        assert_eq!(answers::<M>(&form), expected, "{}", form.escape_ascii());
    }
}

#[test]
fn every_saved_form_gives_the_clean_answer() {
    assert_every_form::<Heist>(HEIST, &[Some(1), Some(2)]);
    assert_every_form::<Escape>(ESCAPE, &[Some(4), None]);
    assert_every_form::<Breach>(BREACH, &[None, Some(4)]);
    assert_every_form::<Collect>(COLLECT, &[Some(4)]);
}

#[test]
fn headed_formats_take_blank_lines_and_wide_spacing() {
    let loose = |text: &str| text.replace('\n', "\n\n").replace(' ', " \t\u{a0}");
    assert_eq!(answers::<Heist>(loose(HEIST)), answers::<Heist>(HEIST));
    assert_eq!(answers::<Escape>(loose(ESCAPE)), answers::<Escape>(ESCAPE));
    assert_eq!(answers::<Breach>(loose(BREACH)), answers::<Breach>(BREACH));
    assert_eq!(answers::<Heist>("3 3\n* A *\n* $ *\n* * *\na\n"), [Some(1)]);
    assert_eq!(answers::<Escape>("1 2\n1 0\n2 3\n0 . .\n# # 1\n"), [Some(1), Some(3)]);
}

#[test]
fn heist_may_lack_its_count_and_its_zero() {
    assert_eq!(answers::<Heist>(&HEIST[2..]), [Some(1), Some(2)]);
    assert_eq!(answers::<Heist>("3 3\n*A*\n*$*\n***\naa\n"), [Some(1)]);
    assert_eq!(answers::<Heist>("1 1\n$\n\n1 1\n*\n\n"), [Some(1), Some(0)]);
    assert_eq!(answers::<Heist>("```\n1 1\n$\n\n```"), [Some(1)]);
    assert_eq!(answers::<Heist>("3 3\n*P*\n*$*\n***\n0 \n"), [Some(0)]);
    assert_eq!(answers::<Heist>("1 1\n$\n\n정답: 1\n1 1\n*\n\n// none"), [Some(1), Some(0)]);
    assert_eq!(answers::<Heist>("0\n"), []);
}

#[test]
fn collect_reads_a_json_array() {
    assert_every_form::<Collect>("[\"b#.\",\"A@a\"]\n", &[Some(4)]);
    assert_eq!(answers::<Collect>("[\n  \"b#.\" ,\n\n  \"A@a\"\n]"), [Some(4)]);
}

#[test]
fn leetcode_arrays_may_be_spelled_in_many_ways() {
    for text in [
        "Input: grid = ['b#.', 'A@a']\nOutput: 4",
        "String[] grid = {\n\"b#.\",\n\"A@a\",\n};",
        "b # .\nA @ a\n4",
        "vec![\"b#.\", \"A@a\"]",
        "let grid = vec![\n    \"b#.\".to_string(),\n    \"A@a\".into(),\n];",
        "입력: [\"b#.\",\"A@a\"] 정답 4",
    ] {
        assert_eq!(answers::<Collect>(text), [Some(4)], "{text}");
    }
    for text in [
        "[[\"@a\"],[\"@.a\"]]",
        "@a\nOutput: 1\n@.a\n2",
        "2\n@a\n\n@.a",
        "Input\n\n@a\n\nResult\n1\nInput\n['@.a']",
    ] {
        assert_eq!(answers::<Collect>(text), [Some(1), Some(2)], "{text}");
    }
    let expected = [Breach::from_rows(["01", "10"], 3).unwrap()];
    for text in [
        "[[0,1],[1,0]]\n3\n2\n",
        "Input: grid = [[0, 1], [1, 0]], k = 3\nOutput: 2\nExplanation: (0,0) -> (0,1)",
        "grid =\n[\n [0,1],\n [1,0]\n]\nk =\n3",
        "int[][] grid = {{0,1},{1,0}};\nint k = 3;",
        "solve([[0,1],[1,0]], 3)",
        "solve(vec![vec![0, 1], vec![1, 0]], 3)",
        "solve(vec![\n  vec![0, 1],\n  vec![1, 0],\n], 3)",
        "`[[0,1],[1,0]], k = 3`\n// [[0]], k = 1",
    ] {
        assert_eq!(read::<Breach>(text, Rules::Lenient1293).expect(text), expected);
        assert_eq!(
            read::<Breach>(text, Rules::Lenient).unwrap_err().looks_like(),
            Some("1293"),
            "{text}"
        );
    }
}

#[test]
fn after_a_note_a_word_as_wide_as_the_maze_is_a_note_too() {
    assert_eq!(answers::<Escape>("1 5\n0...1\n답: 4\nInput\n1 2\n01"), [Some(4), Some(1)]);
    assert_eq!(answers::<Breach>("1 1\n0\n정답\n1"), [Some(1)]);
}

#[test]
fn notes_are_counted_and_counts_are_not() {
    let mut reader = Reader::<Escape, _>::new(&b"1\n1 2\n01\n\nanswer:\n1\n\n1\n1 2\n01\n1\n"[..]);
    assert_eq!(reader.by_ref().map(Result::unwrap).count(), 2);
    assert_eq!(reader.notes().map(|notes| (notes.lines, notes.first_line)), Some((3, 5)));
}

#[test]
fn any_number_of_breaks_is_enough() {
    assert_eq!(
        answers::<Breach>("1 4 99999999999999999999999\n0110\n1 3 0\n010\n"),
        [Some(4), None]
    );
}

#[test]
fn a_line_with_one_reading_is_not_doubted() {
    let pairs = [
        ("[input]", "[/input]"),
        ("<pre>", "</pre>"),
        ("val map = \"\"\"", "\"\"\".trim()"),
        ("let map = r#\"", "\"#;"),
        ("```txt", "```"),
        ("Examples\n", "\nanswer"),
        ("Challenge", "Explanation: it has a key!"),
        ("// AoC 2019, by @someone", "That is all of it, thanks!"),
        ("### Test 1", "// #@.a#"),
    ];
    for (above, below) in pairs {
        for (map, answer) in [("@.a", 2), ("@..a", 3), ("#@.a#", 2), ("#@...a#", 4)] {
            let text = format!("{above}\n{map}\n{below}");
            assert_eq!(answers::<Collect>(&text), [Some(answer)], "{text}");
        }
    }
    assert_eq!(answers::<Collect>("abc\n\n@.a.b"), [Some(4)]);
    assert_eq!(answers::<Collect>("## 1\n@..a"), [Some(3)]);
    assert_eq!(answers::<Collect>("t e s t\n@..."), [Some(3)]);
    assert_eq!(answers::<Heist>("1 1\n$\nirony\n1\n1 1\n$\nout"), [Some(1), Some(1)]);
    assert_eq!(answers::<Breach>("k = 2\n1 4 2\n0110\nwith k = 1 there is no way"), [Some(4)]);
}

#[test]
fn a_file_that_a_judge_could_send_is_read_as_it_stands() {
    assert_eq!(answers::<Heist>("1\n3 3\n*T*\n*$*\n***\nthree\n"), [Some(1)]);
    assert_eq!(answers::<Heist>("1\n2 6\n$*****\nanswer\noutput\n"), [Some(1)]);
    assert_eq!(answers::<Escape>("2 4\n0..1\ntest\n"), [Some(3)]);
    assert_eq!(answers::<Collect>("Bad.\n@bcA\n.CD.\n"), [Some(4)]);
    assert_eq!(answers::<Collect>("@aAbB\n"), [Some(3)]);
}

#[test]
fn a_maze_that_spells_a_word_is_written_so_that_it_reads() {
    for (rows, text) in [
        (&["input", "#@..#"][..], "i n p u t\n#@..#\n"),
        (&["@...", "Mlim"], "@...\nM l i m\n"),
        (&["@..", "ab.", "..@"], "@..\na b .\n..@\n"),
        (&["@..", "ab.", "..."], "@..\nab.\n...\n"),
        (&["aA.", "@.."], "aA.\n@..\n"),
        (&["@Test"], "@ T e s t\n"),
    ] {
        let map = Collect::from_rows(rows).unwrap();
        assert_eq!((map.to_string(), text.parse::<Collect>().unwrap()), (text.into(), map.clone()));
        assert_eq!(read::<Collect>(rows.join("\n"), Rules::Literal).unwrap(), [map]);
    }
}

#[test]
fn a_row_may_be_longer_than_any_buffer() {
    let floor = " .".repeat(1_500_000);
    assert_eq!(answers::<Escape>(format!("1 1500002\n0{floor} 1\n")), [Some(1_500_001)]);
}
