//! Builds the components that the host embeds. They are checked in, so that it builds without a
//! wasm toolchain.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use toml::Table;
use walkdir::WalkDir;
use wit_component::ComponentEncoder;
use xshell::Cmd;

use crate::repository::{root, shell_in};
use crate::tools::{Tools, WASM_TARGET};

const GUESTS: [Guest; 5] = [
    Guest { package: "termhost-plugin", folder: "plugin", component: "terminal.wasm" },
    Guest { package: "termhost-files", folder: "plugin/files", component: "files.wasm" },
    Guest { package: "termhost-debug", folder: "plugin/debug", component: "plugin.wasm" },
    Guest { package: "termhost-tests", folder: "plugin/tests", component: "plugin.wasm" },
    Guest { package: "termhost-dev-server", folder: "plugin/dev-server", component: "plugin.wasm" },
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
        let renames = path_renames()?;
        let flags = renames.iter().map(|(from, to)| format!("--remap-path-prefix={from}={to}"));
        self.cargo(tools, "rustc")?
            .args(["--lib", "--crate-type", "cdylib"])
            .env("CARGO_ENCODED_RUSTFLAGS", Vec::from_iter(flags).join("\x1f"))
            .run()?;

        let (shell, name) = (shell_in(self.folder)?, self.package.replace('-', "_"));
        let module = root().join(format!("{TARGET_FOLDER}/{WASM_TARGET}/guest/{name}.wasm"));
        let module = shell.read_binary_file(module)?;
        let component = ComponentEncoder::default().validate(true).module(&module)?.encode()?;
        let text = String::from_utf8_lossy(&component);
        for (path, _) in &renames {
            ensure!(!text.contains(&format!("{path}/")), "the component would give away {path}");
        }
        shell.write_file(self.component, &component)?;
        shell.write_file(self.stamp_file(), stamp(self)? + "\n")?;
        println!("Built {}: {} KiB", self.component, component.len() / 1024);
        Ok(())
    }

    fn cargo<'a>(&self, tools: &'a Tools, command: &str) -> Result<Cmd<'a>> {
        let cargo = tools.wasm_cargo()?.args([command, "--package", self.package]);
        let cargo = cargo.args(["--profile", "guest", "--target", WASM_TARGET]);
        Ok(cargo.args(["--target-dir", TARGET_FOLDER]))
    }

    fn is_current(&self) -> bool {
        let recorded = fs::read_to_string(root().join(self.folder).join(self.stamp_file()));
        recorded.is_ok_and(|recorded| stamp(self).is_ok_and(|stamp| stamp == recorded.trim()))
    }

    /// Holds the hash of the component and of what it was built from.
    fn stamp_file(&self) -> String {
        format!("{}.inputs", self.component)
    }
}

/// The folders that panic messages would name, with what to call them instead. The last match wins.
fn path_renames() -> Result<Vec<(String, &'static str)>> {
    let cargo_home = env::var_os("CARGO_HOME").context("run this as `cargo xtask`")?;
    let mut renames = vec![(root().display().to_string(), "termhost")];
    // Vendored sources leave this folder absent.
    let registries = fs::read_dir(Path::new(&cargo_home).join("registry/src"));
    for registry in registries.into_iter().flatten() {
        renames.push((registry?.path().display().to_string(), "crates"));
    }
    Ok(renames)
}

/// Hashes the component, its sources, its profile, and the crates that the sources name. The rest
/// of the lockfile is left out, so that work on the host never needs a wasm toolchain.
fn stamp(guest: &Guest) -> Result<String> {
    let shell = shell_in(".")?;
    let mut hash = Sha256::new();
    let mut add = |bytes: &[u8]| hash.update(Sha256::digest(bytes));
    add(&shell.read_binary_file(Path::new(guest.folder).join(guest.component))?);

    let mut sources = sources_under("wit")?;
    for folder in SDK_CRATES.into_iter().chain([guest.folder]) {
        sources.push(format!("{folder}/Cargo.toml"));
        sources.extend(sources_under(&format!("{folder}/src"))?);
    }
    sources.sort();
    for source in sources {
        add(source.as_bytes());
        // Git may check files out with either line ending.
        add(shell.read_file(source)?.replace("\r\n", "\n").as_bytes());
    }

    let workspace: Table = shell.read_file("Cargo.toml")?.parse()?;
    let lock: Table = shell.read_file("Cargo.lock")?.parse()?;
    let packages = lock["package"].as_array().context("Cargo.lock lists no packages")?;
    add(workspace["profile"]["guest"].to_string().as_bytes());
    // The macros' own dependencies put no code in the component.
    let sdk: Table = shell.read_file("guest-sdk/Cargo.toml")?.parse()?;
    for name in sdk["dependencies"].as_table().into_iter().flat_map(Table::keys) {
        let requirement = &workspace["workspace"]["dependencies"][name];
        add(requirement.to_string().as_bytes());
        let wanted = requirement.get("version").unwrap_or(requirement).as_str().unwrap_or_default();
        let locked = packages.iter().filter(|package| package["name"].as_str() == Some(name));
        let versions = locked.filter_map(|package| package["version"].as_str());
        versions.filter(|it| it.starts_with(wanted)).for_each(|it| add(it.as_bytes()));
    }
    Ok(format!("{:x}", hash.finalize()))
}

/// The Rust and WIT files under `folder`, as paths from the top with `/` between their parts.
fn sources_under(folder: &str) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(root().join(folder)) {
        paths.push(entry?.path().strip_prefix(root())?.to_string_lossy().replace('\\', "/"));
    }
    paths.retain(|path| path.ends_with(".rs") || path.ends_with(".wit"));
    Ok(paths)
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
