//! The languages that termhost can start and build a plugin in.

use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "py")]
    Python,
    #[value(alias = "javascript")]
    Js,
}

impl Language {
    /// The language of the plugin in `folder`.
    pub fn detect(folder: &Path) -> Result<Self> {
        let is_used = |language: &&Self| folder.join(language.marker()).is_file();
        match Vec::from_iter(Self::value_variants().iter().filter(is_used))[..] {
            [only] => Ok(*only),
            [] => bail!(
                "there is nothing to build in {}: it has no Cargo.toml, plugin.py or plugin.js",
                folder.display()
            ),
            [first, second, ..] => bail!(
                "{} has both {} and {}, so its language is unclear; move one away",
                folder.display(),
                first.marker(),
                second.marker()
            ),
        }
    }

    /// Whether a build may read the file at `path`.
    pub fn is_source(self, path: &str) -> bool {
        let endings: &[_] = match self {
            Self::Rust => &[".rs", "Cargo.toml"],
            Self::Python => &[".py"],
            Self::Js => &[".js", ".mjs", ".cjs", ".ts", ".json"],
        };
        endings.iter().any(|ending| path.ends_with(ending))
    }

    /// The file that a build starts from.
    fn marker(self) -> &'static str {
        match self {
            Self::Rust => "Cargo.toml",
            Self::Python => "plugin.py",
            Self::Js => "plugin.js",
        }
    }

    /// The name of its folder under `templates/`, and in a plugin's `sdk/`.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Rust => "rust",
            Self::Python => "python",
            Self::Js => "js",
        }
    }
}
