//! `termhost plugin pack`.

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use termhost_command::report::{Format, OrCode};
use termhost_os::{Executor, files};
use termhost_runtime::{Installed, Manifest, sha256, toml_file};
use termhost_types::Failure;

use super::{Project, build, misspellings};
use crate::{component, disk};

pub fn run(
    project: &Project,
    output: Option<PathBuf>,
    no_build: bool,
    format: Format,
) -> Result<Value> {
    let Manifest { name, version, .. } = &project.manifest;
    let output = files::locate(output.unwrap_or_else(|| format!("{name}.wasm").into()))?;
    let is_wasm = output.extension().is_some_and(|it| it.eq_ignore_ascii_case("wasm"));
    ensure!(is_wasm, Failure::invalid_argument("--output is replaced, so it must end in .wasm"));
    if !no_build {
        build::run(project, format)?;
    }
    let mut packed = project.read_component().or_code("invalid_argument")?;
    project.check_current(&packed)?;
    component::add_note(&mut packed, component::MANIFEST, &public_manifest(project)?);
    check_anonymous(&packed, &project.folder).or_code("build_failed")?;

    let installed = Installed::new(&files::home()?)?;
    let tools = Executor::inline()?.block_on(installed.tools_of(project.package(packed.clone())));
    let mistakes = misspellings(&tools.context("it cannot load").or_code("plugin_failed")?);
    ensure!(mistakes.is_empty(), Failure::invalid_argument(mistakes.join("\n")));

    disk::replace(&output, |file| file.write_all(&packed))?;
    let (sha256, bytes) = (sha256(&packed), packed.len());
    let kib = bytes.div_ceil(1024);
    format.say(&format!(
        "Packed {name} {version} in {} ({kib} KiB)\n  sha256: {sha256}",
        output.display()
    ))?;
    Ok(
        json!({ "name": name, "version": version, "file": output.to_string_lossy(), "bytes": bytes, "sha256": sha256 }),
    )
}

/// Without the author's comments, or their path to the component.
fn public_manifest(project: &Project) -> Result<String> {
    let mut manifest: toml::Table = toml_file::parse(&project.manifest_text)?;
    manifest.insert("component".into(), "plugin.wasm".into());
    Ok(manifest.to_string())
}

/// A build leaves these paths out, but the code itself or another compiler may put them in.
fn check_anonymous(packed: &[u8], folder: &Path) -> Result<()> {
    // A short path such as `/root` or `/app` names nobody, and is in many a library's text.
    let paths = [Some(folder.to_owned()), env::home_dir()].into_iter().flatten();
    for path in paths.filter(|path| path.iter().count() > 2).map(|path| path.join("")) {
        if memchr::memmem::find(packed, path.as_os_str().as_encoded_bytes()).is_some() {
            bail!(
                "the plugin would give away the path {}; take it out of the code",
                path.display()
            );
        }
    }
    Ok(())
}
