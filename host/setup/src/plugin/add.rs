//! `termhost plugin add`: shows what a plugin requests, and asks.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use serde_json::{Value, json};
use termhost_command::report::{Format, OrCode, note};
use termhost_runtime::{Candidate, Installed};
use termhost_types::one_line;

use super::list::rights;

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds manifest.toml and the built component
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// Allow what it requests, without being asked
    #[arg(long, short)]
    yes: bool,
}

pub async fn run(
    installed: &Installed,
    Args { folder, yes }: Args,
    format: Format,
) -> Result<Value> {
    if io::stderr().is_terminal() {
        note("Checking and compiling the plugin…");
    }
    let candidate = installed.inspect(&folder).await?;
    let name = candidate.manifest.name.clone();
    format.show(&(summary(&candidate).join("\n") + "\n"))?;
    let needs_consent = candidate.needs_consent();
    if needs_consent && !yes {
        ask(&name, format)?;
    }
    let done = if candidate.granted.is_some() { "Updated" } else { "Added" };
    let entry = installed.add(candidate, needs_consent || yes)?;
    format.say(&if entry.enabled {
        format!("{done} {name}. Running servers offer its tools now.")
    } else {
        format!("{done} {name}. It stays off until `termhost plugin enable {name}`.")
    })?;
    if let Some(problem) = &entry.problem {
        format.say(&format!("Its calls fail until you correct {}", one_line(problem, 1000)))?;
    }
    Ok(json!(entry))
}

/// The author's own words come first and short, so that they cannot push the request off the screen.
fn summary(candidate: &Candidate) -> Vec<String> {
    let Candidate { manifest, tools, sha256, granted, .. } = candidate;
    let mut lines = vec![format!("{} {}", manifest.name, one_line(&manifest.version, 32))];
    if !manifest.description.trim().is_empty() {
        lines.push(format!("  its author says: {:?}", one_line(&manifest.description, 160)));
    }
    let tools = Vec::from_iter(tools.iter().map(|tool| &*tool.name));
    lines.push(format!("  tools: {}", tools.join(", ")));
    lines.push(format!("  sha256: {sha256}"));

    let requested = rights(&manifest.capabilities);
    let heading = match (requested.is_empty(), candidate.needs_consent()) {
        (true, _) => "It asks for no access.",
        (false, true) => "It asks to:",
        (false, false) => "It asks for nothing new, and may still:",
    };
    lines.extend([String::new(), heading.to_owned()]);
    let before = granted.as_ref().filter(|_| candidate.needs_consent()).map(rights);
    lines.extend(requested.iter().map(|right| {
        let is_new = before.as_ref().is_some_and(|before| !before.contains(right));
        format!("  - {}{right}", if is_new { "NEW: " } else { "" })
    }));
    lines.push(String::new());
    lines
}

fn ask(name: &str, format: Format) -> Result<()> {
    if !format.has_person() {
        let way_out = "Run this in a terminal, or pass --yes";
        let refusal = anyhow!("{name} was not added, as there is nobody to ask. {way_out}");
        return Err(refusal).or_code("no_person");
    }
    format.show(&format!("Add {name}? [y/N] "))?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    match &*answer.trim().to_lowercase() {
        "y" | "yes" => Ok(()),
        _ => Err(anyhow!("{name} was not added")).or_code("declined"),
    }
}
