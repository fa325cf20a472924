//! `termhost allow`: the access that terminals in one workspace have beyond their mode.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use termhost_command::report::Format;
use termhost_command::settings::choice;
use termhost_os::files;
use termhost_terminal::{Grants, is_agents_process};
use termhost_types::{Failure, Grant, GrantKind};

/// The command line of `termhost allow`.
#[derive(clap::Args)]
pub struct Args {
    /// write, read, socket, device or env
    #[arg(value_parser = choice::<GrantKind>, required_unless_present = "list")]
    kind: Option<GrantKind>,
    /// Paths, the names of variables, or the device gpu
    #[arg(value_name = "VALUE", required_unless_present = "list")]
    values: Vec<String>,
    /// Show this workspace's grants
    #[arg(long, conflicts_with_all = ["kind", "revoke"])]
    list: bool,
    /// Take the grant back
    #[arg(long)]
    revoke: bool,
    /// The workspace, if it is not the current folder
    #[arg(long, value_name = "DIR")]
    workspace: Option<PathBuf>,
    /// How to report the outcome.
    #[command(flatten)]
    pub format: Format,
}

/// Runs the command.
pub fn run(Args { kind, values, revoke, workspace, format, .. }: Args) -> Result<Value> {
    let refusal = "this runs in an agent's terminal, and only the user can give access, from a \
        terminal of their own. An agent asks by sending its command with `access`";
    ensure!(!is_agents_process(std::process::id()), Failure::new("not_granted", refusal));
    let workspace =
        files::locate(workspace.unwrap_or(".".into())).context("cannot find the workspace")?;
    ensure!(
        workspace.is_dir(),
        Failure::invalid_argument(format!("{} is not a folder", workspace.display()))
    );
    let grants = Grants::of(&files::home()?, &workspace);
    let named = Vec::from_iter(kind.iter().flat_map(|kind| values.iter().map(|it| kind.of(it))));
    let (heading, shown) = match kind {
        None => ("have these grants", grants.list().map_err(Failure::from)?),
        Some(_) if revoke => ("no longer have", take_back(&grants, &named)?),
        Some(_) => ("now have", grants.allow(&named).map_err(Failure::from)?),
    };
    let workspace = grants.workspace().display().to_string();
    format.say(&match &shown[..] {
        [] => format!("Terminals in {workspace} have no grants."),
        _ => format!(
            "Terminals in {workspace} {heading}:{}",
            String::from_iter(shown.iter().map(|it| format!("\n  {} {}", it.kind, it.value)))
        ),
    })?;
    Ok(json!({ "workspace": workspace, "grants": shown }))
}

fn take_back(grants: &Grants, named: &[Grant]) -> Result<Vec<Grant>> {
    let mut revoked = Vec::new();
    for grant in named {
        let mut found = grants.revoke(grant).map_err(Failure::from)?;
        let absent =
            format!("there is no grant to {grant} here. `termhost allow --list` shows them");
        ensure!(!found.is_empty(), Failure::new("not_found", absent));
        revoked.append(&mut found);
    }
    Ok(revoked)
}
