//! The files that ssh's settings name.

use std::fs;
use std::path::{Path, PathBuf};

use termhost_os::files::expand_tilde;

/// The files that `line` names, if it starts with `keyword`. Relative paths start from `base`.
pub(crate) fn named_in(line: &str, keyword: &str, base: &Path) -> Option<Vec<PathBuf>> {
    const GAP: [char; 3] = [' ', '\t', '='];
    let (_, rest) =
        line.trim().split_once(GAP).filter(|(it, _)| it.eq_ignore_ascii_case(keyword))?;
    let patterns = shell_words::split(rest.trim_start_matches(GAP)).ok()?;
    let find = |pattern: &String| {
        let pattern = base.join(expand_tilde(pattern.as_ref()));
        glob::glob(&pattern.to_string_lossy()).into_iter().flatten().flatten()
    };
    Some(patterns.iter().flat_map(find).filter(|it| it.is_file()).collect())
}

/// The files that `file` names after `keyword`.
pub(crate) fn named_by(file: &Path, keyword: &str, base: &Path) -> Vec<PathBuf> {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.lines().filter_map(|line| named_in(line, keyword, base)).flatten().collect()
}

/// `file`, and all that it includes at any depth.
pub(crate) fn with_included(file: &Path, base: &Path) -> Vec<PathBuf> {
    let (mut found, mut read) = (vec![file.to_owned()], 0);
    while let Some(file) = found.get(read) {
        let mut included = named_by(file, "include", base);
        included.retain(|it| !found.contains(it));
        found.append(&mut included);
        read += 1;
    }
    found
}
