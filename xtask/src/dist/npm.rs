//! The npm packages: the DSH bundle, and one for each platform's binary.
//!
//! The bundle depends optionally on them all, and a package manager takes only the one that fits.
//! So nothing has to run at install time.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::archive::Archive;
use crate::repository::{VERSION, root};

/// The systems and processors that releases are made for, as Node names them.
pub const PLATFORMS: [&str; 5] =
    ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64"];

const BUNDLE: &str = "dsh-termhost";
const ADAPTER: &str = "host/dsh";

pub fn write_bundle(folder: &Path) -> Result<()> {
    let source = fs::read(root().join(ADAPTER).join("package.json"))?;
    let mut manifest: Value = serde_json::from_slice(&source)?;
    // Not in the source, since the bundle that `termhost install dsh` makes has its own binary.
    let binaries = PLATFORMS.iter().map(|platform| (binary_package(platform), VERSION.into()));
    manifest["optionalDependencies"] = Map::from_iter(binaries).into();

    let mut package = start_package(folder, BUNDLE, &manifest)?;
    package.add_sources(ADAPTER, &[".", ":!package.json", ":!*tsconfig.json", ":!*.ts"])?;
    package.add_sources_as("page/", "host/web/src/page", &["*.js", "*.css"])?;
    package.add_sources_as("page/", "host/web/src/vendor", &["."])?;
    package.finish()
}

pub fn write_binary_package(folder: &Path, os: &str, cpu: &str, termhost: &Path) -> Result<()> {
    let name = binary_package(&format!("{os}-{cpu}"));
    let mut manifest = json!({
        "name": name,
        "version": VERSION,
        "description": format!("The termhost binary for {os}-{cpu}, which {BUNDLE} runs"),
        "license": env!("CARGO_PKG_LICENSE"),
        "os": [os],
        "cpu": [cpu],
    });
    if os == "linux" {
        manifest["libc"] = json!(["glibc"]);
    }
    let mut package = start_package(folder, &name, &manifest)?;
    package.add_program("bin/termhost", termhost)?;
    package.finish()
}

/// The adapter finds the binary by this name.
fn binary_package(platform: &str) -> String {
    format!("{BUNDLE}-{platform}")
}

fn start_package(folder: &Path, name: &str, manifest: &Value) -> Result<Archive> {
    let mut package = Archive::create(&folder.join(format!("{name}-{VERSION}.tgz")), "package")?;
    package.add_text("package.json", &format!("{manifest:#}\n"))?;
    package.add_sources(".", &["LICENSE"])?;
    Ok(package)
}
