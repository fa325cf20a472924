//! The npm package `dsh-termhost`: the adapter in `host/dsh`, with the view and this binary inside.

use std::env;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{disk, embedded};

/// Writes the package as a tarball. If that fails, a file already there is kept.
pub fn write(destination: &Path) -> Result<()> {
    let binary = env::current_exe().and_then(File::open).context("cannot read this program")?;
    disk::replace(destination, |draft| pack(&binary, draft))
}

fn pack(binary: &File, output: impl Write) -> io::Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(output, Compression::fast()));
    let mut append = |path: &str, mode, size, content: &mut dyn Read| {
        let mut header = tar::Header::new_ustar();
        header.set_mode(mode);
        header.set_size(size);
        archive.append_data(&mut header, format!("package/{path}"), content)
    };
    for (path, text) in text_files() {
        append(&path, 0o644, text.len() as u64, &mut text.as_bytes())?;
    }
    let path = format!("bin/termhost{}", env::consts::EXE_SUFFIX);
    append(&path, 0o755, binary.metadata()?.len(), &mut { binary })?;
    archive.into_inner()?.finish().map(drop)
}

/// The path in the package, and the text, of all but the binary.
fn text_files() -> impl Iterator<Item = (String, &'static str)> {
    let parts =
        [("host/dsh", ""), ("host/web/src/page", "page/"), ("host/web/src/vendor", "page/")];
    let files = parts.into_iter().flat_map(|(folder, place)| {
        embedded::files_under(folder).map(move |(path, text)| (format!("{place}{path}"), text))
    });
    let files = files.filter(|(path, _)| !path.ends_with("tsconfig.json"));
    files.chain([("LICENSE".into(), embedded::LICENSE)])
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn text(path: &str) -> &'static str {
        text_files().find(|file| file.0 == path).unwrap_or_else(|| panic!("{path} is left out")).1
    }

    fn json(path: &str) -> Value {
        serde_json::from_str(text(path)).unwrap()
    }

    #[test]
    fn the_package_has_the_version_of_the_binary_and_no_script() {
        assert_eq!(json("package.json")["version"], env!("CARGO_PKG_VERSION"));
        assert_eq!(json("package.json")["scripts"], Value::Null);
    }

    #[test]
    fn the_package_has_what_the_plugins_page_shows() {
        let meta = &json("locale/en.json")["meta"];
        assert!(meta["title"].is_string() && meta["description"].is_string());
        assert!(text(meta["detail"].as_str().unwrap()).starts_with("# termhost"));
        let icon = text(json("package.json")["icon"].as_str().unwrap().trim_start_matches("./"));
        assert!(icon.starts_with("<svg") && icon.len() <= 256 * 1024);
    }
}
