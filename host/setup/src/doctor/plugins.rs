//! Loads each plugin.

use std::env;
use std::path::Path;

use anyhow::Result;
use termhost_runtime::{Entry, Installed};

use super::finding::{Finding, Level};

pub async fn examine(home: &Path) -> Vec<Finding> {
    try_out(home).await.unwrap_or_else(|error| {
        let finding = Level::Problem.of("plugins", format!("{error:#}"));
        vec![finding.fix("correct that file, or set TERMHOST_HOME to a folder that you own")]
    })
}

async fn try_out(home: &Path) -> Result<Vec<Finding>> {
    let installed = Installed::new(home)?;
    let mut findings =
        Vec::from_iter(installed.list(&env::current_dir()?).await?.into_iter().map(judge));
    for mistake in installed.stray_mistakes()? {
        findings.push(Level::Note.of("plugin settings", mistake).fix("correct or delete that"));
    }
    Ok(findings)
}

fn judge(Entry { name, version, enabled, workspaces, tools, problem, .. }: Entry) -> Finding {
    let subject = &format!("plugin {name}");
    match problem {
        _ if !enabled && !workspaces.values().any(|&is_on| is_on) => {
            Level::Note.of(subject, "disabled").fix(format!("termhost plugin enable {name}"))
        }
        Some(problem) => Level::Problem.of(subject, problem).fix(format!(
            "correct that, add the plugin again with `termhost plugin add SOURCE`, \
             or run `termhost plugin disable {name}`"
        )),
        None => Level::Ok.of(subject, format!("{version}, with {}", tools.join(", "))),
    }
}
