//! Adds the plugin to DSH's profiles, and removes it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::UNIX_EPOCH;
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use termhost_command::report::{note, say};
use termhost_os::files;

use super::bundle;

const PACKAGE: &str = "dsh-termhost";
/// In a profile's folder. It has the profile's bundle.
const BUNDLES: &str = "termhost";
const BUNDLE_PREFIX: &str = "dsh-termhost-";
/// DSH's own terminal tools have the same names, and win in either order.
const RIVAL: &str = "@deepseek-ai/dsh-experimental-terminal-bundle";

pub const DISPLACED: &str = "DSH's own Persistent terminals take the place of termhost's tools";

#[derive(clap::Args)]
pub struct Args {
    /// The DSH profile to add the plugin to
    #[arg(long, value_name = "NAME", default_value = "web", value_parser = profile_name)]
    profile: String,
    /// Only write the bundle, this binary included, for `dsh plugin add`
    #[arg(long, value_name = "FILE", conflicts_with = "profile")]
    pack: Option<PathBuf>,
}

pub fn run(Args { profile, pack }: Args) -> Result<()> {
    if let Some(file) = pack {
        bundle::write(&file)?;
        say(&format!("Wrote {}", file.display()))?;
        return Ok(());
    }
    let dsh = which::which("dsh").ok().context(
        "dsh is not on PATH. Install DeepSeek Harness, or write the bundle with --pack FILE.tgz \
         and add it with `dsh plugin --profile web add FILE.tgz`",
    )?;

    // The profile records this path and its checksum, and reads the file again when its plugins
    // change. So the file has to last, and an upgrade of one profile must not touch another's.
    let folder = in_home("profiles")?.join(&profile).join(BUNDLES);
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    // Given a path that it has added before, pnpm keeps the old files and reports success.
    let name = format!("{BUNDLE_PREFIX}{}.tgz", UNIX_EPOCH.elapsed()?.as_millis());
    let file = folder.join(&name);
    bundle::write(&file)?;

    // On Windows DSH hands this to a shell unquoted. From the profile's folder, it has no space.
    change_plugins(&dsh, &profile, "add", &format!("file:{BUNDLES}/{name}"))?;
    say(&format!("Added termhost to DSH's {profile} profile. Restart DSH if it is running."))?;
    if let Some(fix) = fix_for_displacement(&profile)? {
        note(&format!("termhost: {DISPLACED}. To get them, {fix}."));
    }
    if let Err(error) = remove_other_bundles(&folder, &file) {
        note(&format!(
            "termhost: cannot remove the older bundles in {}: {error}",
            folder.display()
        ));
    }
    Ok(())
}

/// Removes the plugin and its bundle from a profile, and returns the profile's folder.
pub fn remove(profile: &str) -> Result<PathBuf> {
    let dsh = which::which("dsh").ok().with_context(|| {
        format!("dsh is not on PATH, and is needed to remove the plugin from its {profile} profile")
    })?;
    change_plugins(&dsh, profile, "remove", PACKAGE)?;
    let folder = in_home("profiles")?.join(profile);
    // A plugin that came from a registry has none.
    if let Some(bundles) = Some(folder.join(BUNDLES)).filter(|it| it.exists()) {
        fs::remove_dir_all(&bundles)
            .with_context(|| format!("cannot remove {}", bundles.display()))?;
    }
    Ok(folder)
}

/// The names of the profiles that have the plugin, in order.
pub fn installed_profiles() -> Result<Vec<String>> {
    let folder = in_home("profiles")?;
    let profiles = match folder.read_dir() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        listed => listed.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let mut names = Vec::new();
    for profile in profiles {
        let profile = profile?;
        let manifest = profile.path().join("package.json");
        if manifest.is_file() && read_json(&manifest)?["dependencies"].get(PACKAGE).is_some() {
            names.push(profile.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}

/// The version of the plugin that a profile has.
pub fn installed_version(profile: &str) -> Result<String> {
    let path =
        in_home("profiles")?.join(profile).join("node_modules").join(PACKAGE).join("package.json");
    let version = read_json(&path)?["version"].as_str().map(str::to_owned);
    version.with_context(|| format!("cannot read {}: it has no version", path.display()))
}

/// What to do about [`DISPLACED`], if that is so in a profile.
pub fn fix_for_displacement(profile: &str) -> Result<Option<String>> {
    let path = in_home("profiles")?.join(profile).join("package.json");
    let manifest = read_json(&path)?;
    let mut bundles = manifest["dsh"]["profile"]["bundles"].as_array().into_iter().flatten();
    Ok(bundles.any(|it| it == RIVAL).then(|| {
        format!(
            "turn off Persistent terminals on DSH's Plugins page, or take {RIVAL} out of \
             dsh.profile.bundles in {}, and restart DSH",
            path.display()
        )
    }))
}

fn read_json(path: &Path) -> Result<Value> {
    let read = || anyhow::Ok(serde_json::from_slice(&fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn change_plugins(dsh: &Path, profile: &str, verb: &str, package: &str) -> Result<()> {
    let mut command = Command::new(dsh);
    command.args(["plugin", "--profile", profile, verb]).arg(package);
    let status = command.status().with_context(|| format!("cannot start {}", dsh.display()))?;
    ensure!(status.success(), "`dsh plugin {verb}` failed ({status}); its message is above");
    Ok(())
}

fn remove_other_bundles(folder: &Path, kept: &Path) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(BUNDLE_PREFIX) && entry.path() != kept {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

/// A folder in DSH's own, which is found as DSH finds it.
fn in_home(name: &str) -> Result<PathBuf> {
    let configured =
        env::var_os("DSH_HOME").filter(|home| !home.to_string_lossy().trim().is_empty());
    Ok(files::locate(configured.unwrap_or_else(|| "~/.dsh".into()))?.join(name))
}

pub fn profile_name(name: &str) -> Result<String, &'static str> {
    if matches!(name, "" | "." | "..") || name.contains(['/', '\\']) {
        return Err("a profile is a plain name, such as web or headless");
    }
    Ok(name.to_owned())
}
