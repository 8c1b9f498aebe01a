//! Mazes of 81 by 81 with 26 letters, which are hard: several robots, copies of each key, and doors.
//! Each gets ten seconds. An argument names a folder to write them to, with our answers, for `cp_sat.py`.

use maze_core::Options;
use maze_diff::grid::Case;
use maze_diff::grid::generate::{Shape, rng_for};
use maze_diff::judge_answer;
use maze_puzzles::COLLECT;
use std::iter::repeat_n;
use std::time::{Duration, Instant};
use std::{fs, io, path::Path};

const MAZES: u64 = 9;
const PATIENCE: Duration = Duration::from_secs(10);
/// Robots, and keys of each letter.
const KINDS: [(usize, usize); 4] = [(1, 1), (4, 1), (1, 2), (4, 2)];

fn main() -> io::Result<()> {
    let folder = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for has_doors in [false, true] {
        for (robots, copies) in KINDS {
            let doors = if has_doors { "yes" } else { "no" };
            let mut times = Vec::new();
            for seed in 0..MAZES {
                let maze =
                    (COLLECT.build)(&draw(robots, copies, has_doors, seed)).expect("a valid maze");
                let began = Instant::now();
                let searched = maze.solve_until(&Options::new(), &|| began.elapsed() > PATIENCE);
                // One that isn't solved counts as taking all the patience.
                times.push(if searched.is_ok() { began.elapsed() } else { PATIENCE });
                if let Some(folder) = &folder {
                    let path = Path::new(folder).join(format!("{doors}-{robots}-{copies}-{seed}"));
                    fs::create_dir_all(folder)?;
                    fs::write(path.with_extension("in"), maze.to_string())?;
                    if let Ok(answer) = searched {
                        fs::write(path.with_extension("out"), judge_answer(answer))?;
                    }
                }
            }
            times.sort();
            let solved = times.iter().filter(|&&time| time < PATIENCE).count();
            let [median, slowest] =
                [times.len() / 2, times.len() - 1].map(|at| times[at].as_millis());
            println!("| {doors} | {robots} | {copies} | {solved} | {median} ms | {slowest} ms |");
        }
    }
    Ok(())
}

/// A room, a maze with loops or one without, in which every key can be had.
fn draw(robots: usize, copies: usize, has_doors: bool, seed: u64) -> Case {
    let family = COLLECT.families.iter().find(|family| family.name == "keyring").expect("a family");
    let shape = Shape { height: 81, width: 81, letters: 26, alphabet: 26, breaks: 0 };
    let rng = &mut rng_for(seed, 0);
    let drawn = family.generate(&COLLECT.legend, shape, rng);
    let bare = drawn.mapped(|cell| if cell.is_ascii_alphabetic() { b'.' } else { cell });
    let starts = bare.map.find(|cell| cell == b'@');
    let mut floor = bare.map.flood(&starts, |cell| cell != b'#').split_off(1);
    let mut marks = Vec::from_iter(repeat_n(b'@', robots - 1));
    marks.extend((b'a'..=b'z').flat_map(|key| repeat_n(key, copies)));
    marks.extend((b'A'..=b'Z').filter(|_| has_doors));
    loop {
        let mut case = bare.clone();
        rng.shuffle(&mut floor);
        for (&(place, _), &mark) in floor.iter().zip(&marks) {
            case.map[place] = mark;
        }
        if (COLLECT.build)(&case).expect("a valid maze").reach().keys().len() == 26 {
            return case;
        }
    }
}
