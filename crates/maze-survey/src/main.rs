//! Puts published grid pathfinders under the harness, and prints the results as a Markdown table.

mod adapters;
mod edits;
mod rules;
mod trial;

fn main() {
    println!("| Crate | Version | MoveKind | Held to | Result |");
    println!("|---|---|---|---|---|");
    for (name, trials) in adapters::all() {
        let version = locked_version(name).expect("each surveyed crate is in the lock file");
        for trial in trials {
            println!("| `{name}` | {version} | {trial} | {} | {} |", trial.promise, trial.run());
        }
    }
}

fn locked_version(name: &str) -> Option<&'static str> {
    let heading = format!("name = \"{name}\"");
    let mut lines = include_str!("../Cargo.lock").lines().skip_while(|line| *line != heading);
    lines.nth(1)?.strip_prefix("version = \"")?.strip_suffix('"')
}
