//! Gzipped tarballs that record nothing of the machine that made them.

use std::env;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::repository::{root, source_files};

/// The date of every file: that of npm's own packages, since some tools warn of the epoch.
const MODIFIED: u64 = 499_162_500;

pub struct Archive {
    tar: tar::Builder<GzEncoder<File>>,
    /// The one folder that everything is in.
    top: String,
}

impl Archive {
    pub fn create(path: &Path, top: &str) -> Result<Self> {
        let file =
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
        let tar = tar::Builder::new(GzEncoder::new(file, Compression::default()));
        Ok(Self { tar, top: top.to_owned() })
    }

    pub fn add_text(&mut self, path: &str, text: &str) -> Result<()> {
        self.add(path, 0o644, text.as_bytes())
    }

    /// Adds `program` at `path`, with the ending that this system gives programs.
    pub fn add_program(&mut self, path: &str, program: &Path) -> Result<()> {
        self.add(&format!("{path}{}", env::consts::EXE_SUFFIX), 0o755, &fs::read(program)?)
    }

    /// Adds the files of a folder of the repository that git's `patterns` match.
    pub fn add_sources(&mut self, folder: &str, patterns: &[&str]) -> Result<()> {
        self.add_sources_as("", folder, patterns)
    }

    /// The same, with `prefix` before each path.
    pub fn add_sources_as(&mut self, prefix: &str, folder: &str, patterns: &[&str]) -> Result<()> {
        for path in source_files(folder, patterns)? {
            let content = fs::read(root().join(folder).join(&path))?;
            self.add(&format!("{prefix}{path}"), 0o644, &content)?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        self.tar.into_inner()?.finish()?;
        Ok(())
    }

    fn add(&mut self, path: &str, mode: u32, content: &[u8]) -> Result<()> {
        let mut header = tar::Header::new_ustar();
        header.set_mode(mode);
        header.set_mtime(MODIFIED);
        header.set_size(content.len() as u64);
        Ok(self.tar.append_data(&mut header, format!("{}/{path}", self.top), content)?)
    }
}
