//! The released binary. On Linux it is linked against an old glibc, so that it runs on any newer.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::cargo::built_executable;
use crate::tools::Tools;

/// The oldest that Rust supports.
const GLIBC: &str = "2.17";
const GCC: &str = "16.2.0";

pub fn build(tools: &Tools) -> Result<PathBuf> {
    // The features are those of `cargo install`, so the two share their dependencies.
    let cargo = cmd!(tools, "cargo rustc --locked --release --package termhost --bin termhost");
    if env::consts::OS != "linux" {
        return built_executable(cargo, &[]);
    }

    let arch = env::consts::ARCH;
    let system = if arch == "x86_64" { "linux-64".to_owned() } else { format!("linux-{arch}") };
    let packages = [&*format!("gcc_impl_{system}={GCC}"), &format!("sysroot_{system}={GLIBC}")];
    let bin = tools.install_from_conda_forge("old-glibc", &packages);
    let bin = bin.with_context(|| format!("cannot get a linker for glibc {GLIBC}"))?;
    let program = |name| bin.join(format!("{arch}-conda-linux-gnu-{name}"));
    let (gcc, readelf) = (program("gcc"), program("readelf"));

    // conda-forge's specs put its own folder in the binary's search path. gcc's built-in ones do not.
    let specs = bin.with_file_name("built-in.specs");
    fs::write(&specs, cmd!(tools, "{gcc} -dumpspecs").output()?.stdout)?;
    // Only the last link changes, so no dependency is rebuilt.
    let flags = [flag("-Clinker=", &gcc), flag("-Clink-arg=-specs=", &specs)];
    let termhost = built_executable(cargo, &flags)?;

    let readelf = cmd!(tools, "{readelf} --dynamic --version-info {termhost}").env("LC_ALL", "C");
    check_portable(&readelf.read()?)?;
    Ok(termhost)
}

fn flag(name: &str, path: &Path) -> OsString {
    OsString::from_iter([name.as_ref(), path.as_os_str()])
}

/// Refuses a binary, as `readelf` describes it, that needs a newer glibc or this machine's folders.
fn check_portable(description: &str) -> Result<()> {
    let searches = ["(RPATH)", "(RUNPATH)"].iter().any(|tag| description.contains(tag));
    ensure!(!searches, "the binary looks for libraries in a folder of this machine");

    let words = description.split_whitespace();
    let needed = Vec::from_iter(words.filter_map(|word| word.strip_prefix("GLIBC_")));
    ensure!(!needed.is_empty(), "readelf shows no version of glibc");
    for version in needed {
        let old_enough = numbers(version).is_some_and(|version| Some(version) <= numbers(GLIBC));
        ensure!(old_enough, "the binary needs GLIBC_{version}, which glibc {GLIBC} lacks");
    }
    Ok(())
}

fn numbers(version: &str) -> Option<Vec<u32>> {
    version.split('.').map(|number| number.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_binary_for_the_old_glibc_is_portable() {
        #[track_caller]
        fn check(description: &str, portable: bool) {
            assert_eq!(check_portable(description).is_ok(), portable);
        }
        check("Name: GLIBC_2.2.5\nName: GLIBC_2.9\nName: GLIBC_2.17\nName: GCC_4.2.0", true);
        check("Name: GLIBC_2.17\nName: GLIBC_2.18", false);
        check("Name: GLIBC_2.17\nName: GLIBC_ABI_DT_RELR", false);
        check("(RPATH) Library rpath: [/build/lib]\nName: GLIBC_2.17", false);
        check("", false);
    }
}
