//! Lists the files that the binary hands out, so that it embeds the very WIT, SDKs and DSH adapter
//! that the repository builds and tests.

use std::path::Path;
use std::{env, fs, io};

const ROOT: &str = "../..";
/// Anything else is an editor's or a compiler's leavings.
const ENDINGS: [&str; 10] =
    [".gitignore", ".js", ".json", ".md", ".py", ".rs", ".svg", ".toml", ".wit", ".yml"];

fn main() -> io::Result<()> {
    // Files are listed by their paths in the repository.
    env::set_current_dir(ROOT)?;
    write_list("embedded.rs", &["guest-sdk", "templates", "wit"])?;
    write_list("adapter.rs", &["host/dsh"])
}

/// Writes an expression with the path and the text of each file in `folders`.
fn write_list(name: &str, folders: &[&str]) -> io::Result<()> {
    let mut paths = Vec::new();
    for folder in folders {
        println!("cargo::rerun-if-changed={ROOT}/{folder}");
        add_files(folder, &mut paths)?;
    }
    paths.sort();
    let entry = |path| {
        format!(
            r#"("{path}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{ROOT}/{path}"))),"#
        )
    };
    let list = format!("&[{}]", String::from_iter(paths.iter().map(entry)));
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join(name), list)
}

fn add_files(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            add_files(&path, paths)?;
        } else if ENDINGS.iter().any(|ending| path.ends_with(ending)) {
            paths.push(path);
        }
    }
    Ok(())
}
