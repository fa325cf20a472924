//! A plugin's `sdk/` folder: the WIT and the SDK that it is built with, so that it needs nothing
//! of termhost's from a registry.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use toml::{Table, Value};

use super::Language;
use crate::{disk, embedded};

/// Writes `sdk/` in the plugin's folder. One that is there stays as it is, so that upgrading
/// termhost does not change which hosts a plugin runs on.
pub fn provide(plugin: &Path, language: Language) -> Result<()> {
    let destination = plugin.join("sdk");
    if destination.exists() {
        return Ok(());
    }
    // Half a copy would be taken for a whole one.
    let draft = tempfile::tempdir_in(plugin)
        .with_context(|| format!("cannot write to {}", plugin.display()))?;
    let sdk = draft.path().join("sdk");
    let source = match language {
        Language::Rust => "guest-sdk",
        other => &format!("guest-sdk/{}", other.folder()),
    };
    for (source, copy) in [("wit", "wit"), (source, language.folder())] {
        // The Rust crate's folder holds the other languages' SDKs too.
        let is_own = |path: &str| !path.starts_with("js/") && !path.starts_with("python/");
        for (path, text) in embedded::files_under(source).filter(|(path, _)| is_own(path)) {
            disk::write(&sdk.join(copy).join(path), text)?;
        }
    }
    disk::write(&sdk.join("LICENSE"), embedded::LICENSE)?;
    if let Language::Rust = language {
        disk::write(&sdk.join("Cargo.toml"), cargo_workspace()?)?;
    }
    fs::rename(sdk, &destination).with_context(|| format!("cannot write {}", destination.display()))
}

/// A workspace with what the Rust SDK's two crates inherit from termhost's own.
fn cargo_workspace() -> Result<String> {
    let mut used = Table::new();
    let manifests = embedded::files_under("guest-sdk").filter(|it| it.0.ends_with("Cargo.toml"));
    for (_, manifest) in manifests {
        let manifest: Table = manifest.parse()?;
        let sections = manifest.iter().filter(|(name, _)| name.ends_with("dependencies"));
        used.extend(sections.filter_map(|(_, section)| section.as_table().cloned()).flatten());
    }
    let mut root: Table = embedded::WORKSPACE_MANIFEST.parse()?;
    root.retain(|section, _| section == "workspace");
    let workspace = &mut root["workspace"];
    workspace["members"] = Value::from(vec!["rust", "rust/macros"]);
    let dependencies = &mut workspace["dependencies"];
    dependencies["termhost-guest-macros"]["path"] = "rust/macros".into();
    if let Some(dependencies) = dependencies.as_table_mut() {
        dependencies.retain(|name, _| used.contains_key(name));
    }
    Ok(root.to_string())
}
