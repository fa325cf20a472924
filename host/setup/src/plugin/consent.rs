//! Shows what a plugin requests, and asks.

use std::io;

use anyhow::{Result, anyhow};
use termhost_command::report::{Format, OrCode};
use termhost_runtime::{Candidate, Doubt};
use termhost_types::one_line;

use super::list::{credits, rights, setting};
use super::source::shown;

/// The author's own words come first and short, so that they cannot push the request off the screen.
pub fn summary(candidate: &Candidate) -> String {
    let Candidate { manifest, tools, sha256, origin, doubts, .. } = candidate;
    let mut lines = vec![format!("{} {}", manifest.name, one_line(&manifest.version, 32))];
    if !manifest.description.trim().is_empty() {
        lines.push(format!("  its author says: {:?}", one_line(&manifest.description, 160)));
    }
    lines.extend(credits(&manifest.authors, &manifest.license, &manifest.repository));
    let tools = Vec::from_iter(tools.iter().map(|tool| &*tool.name));
    lines.push(format!("  tools: {}", tools.join(", ")));
    lines.extend(manifest.settings.iter().map(|(name, it)| setting(name, it, None)));
    lines.push(format!("  source: {}", one_line(&shown(&origin.source), usize::MAX)));
    lines.extend([format!("  sha256: {sha256}"), String::new()]);

    let mut before = None;
    for doubt in doubts.iter().flatten() {
        match doubt {
            Doubt::MoreRights(grant) => before = Some(rights(grant)),
            Doubt::OtherSource(source) => lines.push(format!(
                "ANOTHER SOURCE: it replaces the plugin from {}, and gets its settings and data.",
                one_line(
                    &source.as_deref().map_or("an unrecorded source".into(), shown),
                    usize::MAX
                )
            )),
            Doubt::BreaksPin => lines.push("NOT THE PINNED CODE: this ends the pin.".into()),
            Doubt::RevealsSecrets(names) => lines.push(format!(
                "NO LONGER SECRET: terminals, logs and results may then show {}.",
                one_line(&names.join(", "), usize::MAX)
            )),
            Doubt::OlderVersion(version) => {
                lines.push(format!("NOT A LATER VERSION: it replaces {}.", one_line(version, 32)));
            }
        }
    }
    let requested = rights(&manifest.capabilities);
    lines.push(match (requested.is_empty(), candidate.needs_consent()) {
        (true, _) => "It asks for no access.".into(),
        (false, true) => "It asks to:".into(),
        (false, false) => "It asks for nothing new, and may still:".into(),
    });
    lines.extend(requested.iter().map(|right| {
        let is_new = before.as_ref().is_some_and(|before| !before.contains(right));
        format!("  - {}{right}", if is_new { "NEW: " } else { "" })
    }));
    lines.join("\n") + "\n\n"
}

pub fn ask(name: &str, format: Format) -> Result<()> {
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
