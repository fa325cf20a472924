//! The guest SDK and its macros, as crates for a registry.
//!
//! A crate can hold only what is in its own folder, and the SDK shares `wit/` with the host. So the
//! crates are packaged from a copy that has the WIT inside.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use toml::{Table, Value};
use xshell::cmd;

use crate::repository::{VERSION, copy_sources, root};
use crate::tools::Tools;

const SDK: &str = "guest-sdk";
const MACROS: &str = "guest-sdk/macros";
const CRATES: [&str; 2] = ["termhost-guest-macros", "termhost-guest-sdk"];

/// Packages both crates, which cargo verifies by building each from its package alone.
pub fn write_crates(tools: &Tools, folder: &Path) -> Result<()> {
    // Outside the repository, whose git state would otherwise count as the copy's.
    let workspace = tempfile::tempdir()?;
    copy_workspace(workspace.path())?;

    // A new one each time: cargo remembers the macros by this path and their version alone.
    let target = workspace.path().join("target");
    let manifest = workspace.path().join("Cargo.toml");
    cmd!(tools, "cargo package --workspace --manifest-path {manifest} --target-dir {target}")
        .run()?;
    for name in CRATES {
        let file = format!("{name}-{VERSION}.crate");
        fs::copy(target.join("package").join(&file), folder.join(&file))?;
    }
    Ok(())
}

fn copy_workspace(workspace: &Path) -> Result<()> {
    let sdk = workspace.join(SDK);
    copy_sources(".", &[SDK, ":!guest-sdk/js", ":!guest-sdk/python", "Cargo.lock"], workspace)?;
    copy_sources(".", &["wit"], &sdk)?;
    replace(&sdk.join("src/bindings.rs"), r#""../wit""#, r#""wit""#)?;
    for member in [SDK, MACROS].map(|member| workspace.join(member)) {
        copy_sources(".", &["LICENSE"], &member)?;
        // That line guards against publishing from the repository, without the WIT.
        replace(&member.join("Cargo.toml"), "publish = false", "")?;
    }

    let mut manifest: Table = fs::read_to_string(root().join("Cargo.toml"))?.parse()?;
    manifest.retain(|section, _| section == "workspace");
    manifest["workspace"]["members"] = vec![SDK, MACROS].into();
    let macros = manifest["workspace"]["dependencies"]["termhost-guest-macros"].as_table_mut();
    // The macros expand to calls of the SDK's private items, so the two go together.
    let version = Value::from(format!("={VERSION}"));
    macros.context("the macros are not a path dependency")?.insert("version".into(), version);
    Ok(fs::write(workspace.join("Cargo.toml"), manifest.to_string())?)
}

fn replace(file: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    ensure!(text.matches(old).count() == 1, "{} should have `{old}` once", file.display());
    Ok(fs::write(file, text.replace(old, new))?)
}
