//! The default takes at most twice the counted work and the memory of the blog's method, beyond a
//! small constant and a few passes over the bytes.

use super::finding::{Kind, Violation};
use crate::outcome::catch;
use maze_core::{Maze, Options, Report, Solver};

/// Ten microseconds, and 8 MiB.
const SPARE_WORK: u64 = 2000;
const SPARE_BYTES: usize = 8 << 20;

/// Whether it could be checked: the blog's method has to answer within its `cap` on work.
pub fn check(maze: &dyn Maze, cap: u64) -> Result<bool, Violation> {
    let report = |options: Options| {
        catch(|| maze.solve_and_report(&options, false)).map_err(|panic| (Kind::Panic, panic))
    };
    let (Ok(_), blog) = report(Options::new().solver(Solver::Blog).max_work(cap))? else {
        return Ok(false);
    };
    let allowed =
        2 * blog.work + SPARE_WORK + (maze.grid().height() * (maze.grid().width() + 1)) as u64 / 2;
    judge(&report(Options::new().max_work(allowed))?.1, &blog, allowed).map(|()| true)
}

fn judge(tuned: &Report, blog: &Report, allowed_work: u64) -> Result<(), Violation> {
    if tuned.work > allowed_work {
        return Err((
            Kind::Cliff,
            format!("tuned takes over {allowed_work} visits, but blog {}", blog.work),
        ));
    }
    if tuned.memory > 2 * blog.memory + SPARE_BYTES {
        return Err((
            Kind::Cliff,
            format!("tuned takes {} bytes, but blog {}", tuned.memory, blog.memory),
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use maze_core::Escape;
    use maze_core::tuning::{Engine, Tuning};

    #[test]
    fn a_key_graph_with_no_race_is_a_cliff_beside_the_exit() {
        let mut rows = vec![format!("{:.<50}", "aA.bB.cC.dD"); 20];
        rows[0] = format!("{:.<50}", "01");
        let maze = Escape::from_rows(rows).unwrap();
        assert_eq!(check(&maze, 1000), Ok(true));
        let report = |options: Options| maze.solve_and_report(&options, false).1;
        let forced = report(Options::new().tuning(Tuning::default().force(Engine::KeyGraph, true)));
        let blog = report(Options::new().solver(Solver::Blog));
        assert_eq!(judge(&forced, &blog, 2 * blog.work + SPARE_WORK).unwrap_err().0, Kind::Cliff);
    }
}
