//! Puts published grid pathfinders under the harness, and prints the results as a Markdown table.

mod adapters;
mod rules;
mod trial;

use std::{env, error::Error, process::Command};

/// A hang ends its process, so each trial has one of its own, which gets the trial's number.
fn main() -> Result<(), Box<dyn Error>> {
    let mut trials = Vec::new();
    for (name, own) in adapters::all() {
        trials.extend(own.into_iter().map(|trial| (name, trial)));
    }
    if let Some(number) = env::args().nth(1) {
        let (_, trial) = trials.get(number.parse::<usize>()?).ok_or("there is no such trial")?;
        print!("{}", trial.run());
        return Ok(());
    }
    println!("| Crate | Version | Rules | Held to | Result |");
    println!("|---|---|---|---|---|");
    for (number, (name, trial)) in trials.iter().enumerate() {
        let version = locked_version(name).ok_or("a surveyed crate is not in the lock file")?;
        let ran = Command::new(env::current_exe()?).arg(number.to_string()).output()?;
        let result = match String::from_utf8(ran.stderr)? {
            _ if ran.status.success() => String::from_utf8(ran.stdout)?,
            errors if errors.contains("still hangs") => "A hang".into(),
            errors => return Err(errors.into()),
        };
        println!("| `{name}` | {version} | {trial} | {} | {result} |", trial.promise);
    }
    Ok(())
}

fn locked_version(name: &str) -> Option<&'static str> {
    let heading = format!("name = \"{name}\"");
    let mut lines = include_str!("../Cargo.lock").lines().skip_while(|line| *line != heading);
    lines.nth(1)?.strip_prefix("version = \"")?.strip_suffix('"')
}
