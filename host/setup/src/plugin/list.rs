//! `termhost plugin list`.

use std::collections::BTreeMap;
use std::env;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};
use termhost_command::report::{Format, note};
use termhost_runtime::{Capabilities, Entry, Installed, Setting, SettingInUse};
use termhost_types::one_line;

use super::source::{shipped, shown};

const MAX_PROBLEM_CHARS: usize = 1000;

pub async fn run(installed: &Installed, format: Format) -> Result<Value> {
    let entries = installed.list(&env::current_dir().unwrap_or_default()).await?;
    format.say(&Vec::from_iter(entries.iter().flat_map(describe)).join("\n"))?;
    let absent = shipped::ALL
        .iter()
        .map(|it| it.name)
        .filter(|&name| entries.iter().all(|it| it.name != name));
    if let absent @ [_, ..] = &Vec::from_iter(absent)[..] {
        format.say(&format!("\n`termhost plugin add NAME` also offers: {}", absent.join(", ")))?;
    }
    let warnings = installed.stray_mistakes()?;
    for mistake in &warnings {
        note(&format!("warning: {}", one_line(mistake, MAX_PROBLEM_CHARS)));
    }
    Ok(json!({ "plugins": Vec::from_iter(entries.iter().map(to_json)), "warnings": warnings }))
}

pub fn to_json(entry: &Entry) -> Value {
    let mut json = json!(entry);
    json["source"] = entry.origin.as_ref().map(|it| shown(&it.source)).into();
    json["pinned"] = entry.origin.as_ref().is_some_and(|it| it.pinned).into();
    json
}

fn describe(entry: &Entry) -> Vec<String> {
    let Entry { name, version, enabled, sha256, grant, tools, problem, .. } = entry;
    let code = sha256.as_ref().map_or("built in".to_owned(), |hash| format!("sha256 {hash:.12}"));
    let mut lines = vec![format!("{name} {} ({}, {code})", one_line(version, 32), state(*enabled))];
    lines.extend(entry.origin.iter().map(|origin| {
        let pin = if origin.pinned { " (pinned)" } else { "" };
        format!("  source: {}{pin}", one_line(&shown(&origin.source), usize::MAX))
    }));
    lines.extend(credits(&entry.authors, &entry.license, &entry.repository));
    lines.extend(entry.workspaces.iter().map(|(folder, &enabled)| {
        format!("  {} in: {}", state(enabled), one_line(&folder.to_string_lossy(), usize::MAX))
    }));
    lines.push(format!("  tools: {}", tools.join(", ")));
    lines.extend(entry.settings.iter().map(|(name, SettingInUse { declared, set, value })| {
        let hidden = Value::from("(hidden)");
        setting(name, declared, set.then(|| value.as_ref().unwrap_or(&hidden)))
    }));
    lines.extend(rights(grant).iter().map(|right| format!("  may: {right}")));
    lines
        .extend(problem.iter().map(|it| format!("  problem: {}", one_line(it, MAX_PROBLEM_CHARS))));
    lines
}

/// Nothing checks these, so they are shown as claims.
pub fn credits(authors: &[String], license: &str, repository: &str) -> Option<String> {
    let parts = [("by", &*authors.join(", ")), ("licence", license), ("from", repository)];
    let parts = parts.iter().filter(|(_, text)| !text.is_empty());
    let parts =
        Vec::from_iter(parts.map(|(label, text)| format!("{label} {:?}", one_line(text, 80))));
    (!parts.is_empty()).then(|| format!("  it claims: {}", parts.join(", ")))
}

/// With the user's `value`, or else the default.
pub fn setting(name: &str, setting: &Setting, value: Option<&Value>) -> String {
    let Setting { description, default, required, secret, choices, .. } = setting;
    let value = value.or(default.as_ref()).map_or("unset".to_owned(), Value::to_string);
    let mut parts = vec![format!("  setting {name} = {}", one_line(&value, 80))];
    parts.extend(
        [required.then_some("required"), secret.then_some("secret")]
            .into_iter()
            .flatten()
            .map(Into::into),
    );
    parts.extend((!choices.is_empty()).then(|| one_line(&format!("one of {choices:?}"), 160)));
    parts.extend((!description.is_empty()).then(|| format!("{:?}", one_line(description, 100))));
    parts.join(", ")
}

pub fn state(enabled: bool) -> &'static str {
    if enabled { "enabled" } else { "disabled" }
}

/// `lead` and the folders that are switched as `is_on` says, or nothing if there are none.
pub fn folders(lead: &str, workspaces: &BTreeMap<PathBuf, bool>, is_on: bool) -> String {
    let folders = workspaces.iter().filter(|(_, it)| **it == is_on);
    match &*Vec::from_iter(folders.map(|(it, _)| it.to_string_lossy())).join(", ") {
        "" => String::new(),
        folders => format!("{lead} {}", one_line(folders, usize::MAX)),
    }
}

/// One line for each right.
pub fn rights(capabilities: &Capabilities) -> Vec<String> {
    // Never cut: the user must see all that is granted.
    capabilities.consent_lines().iter().map(|line| one_line(line, usize::MAX)).collect()
}
