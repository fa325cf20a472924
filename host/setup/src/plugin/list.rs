//! `termhost plugin list`.

use anyhow::Result;
use serde_json::{Value, json};
use termhost_command::report::{Format, note};
use termhost_runtime::{Capabilities, Entry, Installed};
use termhost_types::one_line;

const MAX_PROBLEM_CHARS: usize = 1000;

pub async fn run(installed: &Installed, format: Format) -> Result<Value> {
    let entries = installed.list().await?;
    format.say(&Vec::from_iter(entries.iter().flat_map(describe)).join("\n"))?;
    let warnings = installed.stray_mistakes()?;
    for mistake in &warnings {
        note(&format!("warning: {}", one_line(mistake, MAX_PROBLEM_CHARS)));
    }
    Ok(json!({ "plugins": entries, "warnings": warnings }))
}

fn describe(entry: &Entry) -> Vec<String> {
    let Entry { name, version, enabled, sha256, grant, tools, problem } = entry;
    let origin = sha256.as_ref().map_or("built in".to_owned(), |hash| format!("sha256 {hash:.12}"));
    let mut lines = vec![
        format!("{name} {} ({}, {origin})", one_line(version, 32), state(*enabled)),
        format!("  tools: {}", tools.join(", ")),
    ];
    lines.extend(rights(grant).iter().map(|right| format!("  may: {right}")));
    lines
        .extend(problem.iter().map(|it| format!("  problem: {}", one_line(it, MAX_PROBLEM_CHARS))));
    lines
}

pub fn state(enabled: bool) -> &'static str {
    if enabled { "enabled" } else { "disabled" }
}

/// One line for each right.
pub fn rights(capabilities: &Capabilities) -> Vec<String> {
    // Never cut: the user must see all that is granted.
    capabilities.consent_lines().iter().map(|line| one_line(line, usize::MAX)).collect()
}
