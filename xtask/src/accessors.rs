//! Generates the `Report` of the Python and JavaScript SDKs from the WIT's resource `report`.

mod javascript;
mod model;
mod python;

use std::fs;

use anyhow::Result;

use self::model::Report;
use crate::repository::root;

/// Rewrites the generated modules.
pub fn write() -> Result<()> {
    modules()?.into_iter().try_for_each(|(path, text)| Ok(fs::write(root().join(path), text)?))
}

/// The path and the text of each generated module.
fn modules() -> Result<[(&'static str, String); 2]> {
    let report = Report::read()?;
    Ok([
        ("guest-sdk/js/report.js", javascript::module(&report)),
        ("guest-sdk/python/termhost/_report.py", python::module(&report)),
    ])
}

#[test]
fn the_checked_in_modules_are_current() {
    for (path, text) in modules().unwrap() {
        let checked_in = fs::read_to_string(root().join(path)).unwrap();
        assert!(checked_in == text, "{path} is stale; run `cargo xtask sdk`");
    }
}
