//! The repository's files that the binary hands out.

/// By their paths in the repository. `build.rs` lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

pub const WORKSPACE_MANIFEST: &str = include_str!("../../../Cargo.toml");
pub const LOCKFILE: &str = include_str!("../../../Cargo.lock");
pub const LICENSE: &str = include_str!("../../../LICENSE");

/// The path from `folder`, and the text, of each file under it.
pub fn files_under(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().filter_map(move |(path, text)| {
        Some((path.strip_prefix(folder)?.strip_prefix('/')?, *text))
    })
}
