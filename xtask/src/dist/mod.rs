//! `cargo xtask dist`: the release of this system, in `target/dist`.

mod archive;
mod binary;
mod npm;
mod sdk;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};

use self::archive::Archive;
use crate::repository::{fresh_folder, root};
use crate::tools::Tools;

/// The whole workspace has one version.
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A system and a processor that releases are made for.
struct Platform {
    /// As Rust names them.
    rust: (&'static str, &'static str),
    /// As Node names them.
    os: &'static str,
    cpu: &'static str,
}

const PLATFORMS: [Platform; 5] = [
    Platform { rust: ("linux", "x86_64"), os: "linux", cpu: "x64" },
    Platform { rust: ("linux", "aarch64"), os: "linux", cpu: "arm64" },
    Platform { rust: ("macos", "x86_64"), os: "darwin", cpu: "x64" },
    Platform { rust: ("macos", "aarch64"), os: "darwin", cpu: "arm64" },
    Platform { rust: ("windows", "x86_64"), os: "win32", cpu: "x64" },
];

impl Platform {
    fn current() -> Result<&'static Self> {
        let (os, arch) = (env::consts::OS, env::consts::ARCH);
        let platform = PLATFORMS.iter().find(|platform| platform.rust == (os, arch));
        platform.with_context(|| format!("no release is made for {os} on {arch}"))
    }

    fn name(&self) -> String {
        format!("{}-{}", self.os, self.cpu)
    }
}

pub fn run(tools: &Tools) -> Result<()> {
    let platform = Platform::current()?;
    let folder = root().join(fresh_folder("target/dist")?);
    fs::create_dir_all(&folder)?;

    sdk::write_crates(tools, &folder)?;
    npm::write_bundle(&folder)?;
    let termhost = binary::build(tools)?;
    write_archive(&folder, platform, &termhost)?;
    npm::write_binary_package(&folder, platform, &termhost)?;

    for file in folder.read_dir()? {
        println!("Wrote {}", file?.path().display());
    }
    Ok(())
}

fn write_archive(folder: &Path, platform: &Platform, termhost: &Path) -> Result<()> {
    let name = format!("termhost-{VERSION}-{}", platform.name());
    let mut archive = Archive::create(&folder.join(format!("{name}.tar.gz")), &name)?;
    archive.add_program("termhost", termhost)?;
    archive
        .add_sources(".", &["LICENSE", "README.md", "CHANGELOG.md", "ARCHITECTURE.md", "docs"])?;
    archive.finish()
}
