//! Lists the files that the binary hands out, so that it embeds the very WIT, SDKs and DSH adapter
//! that the repository builds and tests.

use std::path::Path;
use std::{env, fs, io};

use walkdir::WalkDir;

const ROOT: &str = "../..";
const FOLDERS: [&str; 6] =
    ["guest-sdk", "host/dsh", "host/web/src/page", "host/web/src/vendor", "templates", "wit"];
/// Anything else is an editor's or a compiler's leavings.
const ENDINGS: [&str; 13] = [
    ".css",
    ".gitignore",
    ".js",
    ".json",
    "LICENSE",
    ".md",
    ".mjs",
    ".py",
    ".rs",
    ".svg",
    ".toml",
    ".wit",
    ".yml",
];

/// Writes an expression with each file's path in the repository, and its text.
fn main() -> io::Result<()> {
    env::set_current_dir(ROOT)?;
    let mut list = String::new();
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={ROOT}/{folder}");
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let entry = entry?;
            let path = entry.path().to_string_lossy().replace('\\', "/");
            if !entry.file_type().is_dir() && ENDINGS.iter().any(|ending| path.ends_with(ending)) {
                let file = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/{ROOT}/{path}")"#);
                list += &format!(r#"("{path}", include_str!({file})),"#);
            }
        }
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("embedded.rs"), format!("&[{list}]"))
}
