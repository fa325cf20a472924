//! Builds the components that the host embeds. They are checked in, so that it builds without a
//! wasm toolchain.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use wit_component::ComponentEncoder;
use xshell::Cmd;

use crate::repository::root;
use crate::tools::{Tools, WASM_TARGET};

const GUESTS: [Guest; 2] = [
    Guest { package: "termhost-plugin", folder: "plugin", component: "terminal.wasm" },
    Guest { package: "termhost-files", folder: "plugin/files", component: "files.wasm" },
];
const SDK_CRATES: [&str; 2] = ["guest-sdk", "guest-sdk/macros"];
/// The toolchain may be another release of Rust, whose files would displace the host's.
const TARGET_FOLDER: &str = "target/guest";

struct Guest {
    package: &'static str,
    folder: &'static str,
    /// Its name in that folder.
    component: &'static str,
}

/// Rebuilds the components that are stale. Another toolchain would change the others for nothing.
pub fn build(tools: &Tools) -> Result<()> {
    for guest in &GUESTS {
        if guest.is_current() {
            println!("{} is current", guest.component);
        } else {
            guest.build(tools)?;
        }
    }
    Ok(())
}

/// Compiles the guests for their real target, which the other steps never do.
pub fn check(tools: &mut Tools) -> Result<()> {
    GUESTS.iter().try_for_each(|guest| Ok(guest.cargo(tools, "check")?.arg("--locked").run()?))
}

impl Guest {
    fn build(&self, tools: &Tools) -> Result<()> {
        let renames = path_renames(root())?;
        let flags = renames.iter().map(|(from, to)| format!("--remap-path-prefix={from}={to}"));
        self.cargo(tools, "rustc")?
            .args(["--lib", "--crate-type", "cdylib"])
            .env("CARGO_ENCODED_RUSTFLAGS", Vec::from_iter(flags).join("\x1f"))
            .run()?;

        let module = format!("{WASM_TARGET}/guest/{}.wasm", self.package.replace('-', "_"));
        let module = read(&root().join(TARGET_FOLDER).join(module))?;
        let component = ComponentEncoder::default().validate(true).module(&module)?.encode()?;
        let text = String::from_utf8_lossy(&component);
        for (path, _) in &renames {
            ensure!(!text.contains(&format!("{path}/")), "the component would give away {path}");
        }
        fs::write(self.component_path(), &component)?;
        fs::write(self.stamp_path(), stamp(self)? + "\n")?;
        println!("Built {}: {} KiB", self.component, component.len() / 1024);
        Ok(())
    }

    fn cargo<'a>(&self, tools: &'a Tools, command: &str) -> Result<Cmd<'a>> {
        let cargo = tools.wasm_cargo()?.args([command, "--package", self.package]);
        Ok(cargo.args([
            "--profile",
            "guest",
            "--target",
            WASM_TARGET,
            "--target-dir",
            TARGET_FOLDER,
        ]))
    }

    fn is_current(&self) -> bool {
        let recorded = read_text(&self.stamp_path()).unwrap_or_default();
        stamp(self).is_ok_and(|stamp| stamp == recorded.trim())
    }

    fn component_path(&self) -> PathBuf {
        root().join(self.folder).join(self.component)
    }

    /// Holds the hash of the component and of what it was built from.
    fn stamp_path(&self) -> PathBuf {
        self.component_path().with_extension("wasm.inputs")
    }
}

/// The folders that panic messages would name, with what to call them instead. The last match wins.
fn path_renames(root: &Path) -> Result<Vec<(String, &'static str)>> {
    let cargo_home = env::var_os("CARGO_HOME").context("run this as `cargo xtask`")?;
    let mut renames = vec![(root.display().to_string(), "termhost")];
    // Vendored sources leave this folder absent.
    for registry in fs::read_dir(Path::new(&cargo_home).join("registry/src")).into_iter().flatten()
    {
        renames.push((registry?.path().display().to_string(), "crates"));
    }
    Ok(renames)
}

/// Hashes the component, its sources, its profile, and the crates that the sources name. The rest
/// of the lockfile is left out, so that work on the host never needs a wasm toolchain.
fn stamp(guest: &Guest) -> Result<String> {
    let root = root();
    let mut hash = Sha256::new();
    let mut add = |bytes: &[u8]| hash.update(Sha256::digest(bytes));
    add(&read(&guest.component_path())?);

    let mut sources = Vec::new();
    add_files(root, "wit", &mut sources)?;
    for folder in SDK_CRATES.into_iter().chain([guest.folder]) {
        sources.push(format!("{folder}/Cargo.toml"));
        add_files(root, &format!("{folder}/src"), &mut sources)?;
    }
    sources.sort();
    for source in sources {
        add(source.as_bytes());
        // Git may check files out with either line ending.
        add(read_text(&root.join(source))?.replace("\r\n", "\n").as_bytes());
    }

    let workspace = read_toml(&root.join("Cargo.toml"))?;
    let lock = read_toml(&root.join("Cargo.lock"))?;
    let packages = lock["package"].as_array().context("Cargo.lock lists no packages")?;
    add(workspace["profile"]["guest"].to_string().as_bytes());
    // The macros' own dependencies put no code in the component.
    let sdk = read_toml(&root.join("guest-sdk/Cargo.toml"))?;
    for name in sdk["dependencies"].as_table().into_iter().flat_map(toml::Table::keys) {
        let requirement = &workspace["workspace"]["dependencies"][name];
        add(requirement.to_string().as_bytes());
        let wanted = requirement.get("version").unwrap_or(requirement).as_str().unwrap_or_default();
        let locked = packages.iter().filter(|package| package["name"].as_str() == Some(name));
        let versions = locked.filter_map(|package| package["version"].as_str());
        versions.filter(|it| it.starts_with(wanted)).for_each(|it| add(it.as_bytes()));
    }
    Ok(format!("{:x}", hash.finalize()))
}

/// Adds the Rust and WIT files under `folder`, as paths from `root` with `/` between their parts.
fn add_files(root: &Path, folder: &str, files: &mut Vec<String>) -> Result<()> {
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            add_files(root, &path, files)?;
        } else if path.ends_with(".rs") || path.ends_with(".wit") {
            files.push(path);
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

fn read_toml(path: &Path) -> Result<toml::Table> {
    Ok(read_text(path)?.parse()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checked_in_components_are_current() {
        for guest in &GUESTS {
            assert!(guest.is_current(), "{} is stale; run `cargo xtask guest`", guest.component);
        }
    }
}
