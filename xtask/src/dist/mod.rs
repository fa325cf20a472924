//! `cargo xtask dist`: the release of this system, in `target/dist`.

mod archive;
mod binary;
mod npm;
mod sdk;

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use self::archive::Archive;
use self::npm::PLATFORMS;
use crate::repository::{VERSION, fresh_folder, root};
use crate::tools::Tools;

pub fn run(tools: &Tools) -> Result<()> {
    let os = OS.replace("macos", "darwin").replace("windows", "win32");
    let cpu = ARCH.replace("x86_64", "x64").replace("aarch64", "arm64");
    let platform = &*format!("{os}-{cpu}");
    ensure!(PLATFORMS.contains(&platform), "no release is made for {OS} on {ARCH}");
    let folder = root().join(fresh_folder("target/dist")?);
    fs::create_dir_all(&folder)?;

    sdk::write_crates(tools, &folder)?;
    npm::write_bundle(&folder)?;
    let termhost = binary::build(tools)?;
    write_archive(&folder, platform, &termhost)?;
    npm::write_binary_package(&folder, &os, &cpu, &termhost)?;

    for file in folder.read_dir()? {
        println!("Wrote {}", file?.path().display());
    }
    Ok(())
}

fn write_archive(folder: &Path, platform: &str, termhost: &Path) -> Result<()> {
    let name = format!("termhost-{VERSION}-{platform}");
    let mut archive = Archive::create(&folder.join(format!("{name}.tar.gz")), &name)?;
    archive.add_program("termhost", termhost)?;
    archive
        .add_sources(".", &["LICENSE", "README.md", "CHANGELOG.md", "ARCHITECTURE.md", "docs"])?;
    archive.finish()
}
