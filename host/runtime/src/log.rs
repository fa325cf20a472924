//! The log that the `host` interface shares with WASI's output streams.

use std::sync::Arc;

use wasmtime::{Result, ensure};
use wasmtime_wasi::p2::pipe::MemoryOutputPipe;

use crate::call::Profile;
use crate::secrets::Secrets;

const MAX_LOG_BYTES: usize = 256 << 10;
/// What the host adds to each line, so that empty lines are not free.
const LINE_BYTES: usize = 64;
/// Enough for the end of a stack trace.
const LAST_WORDS_BYTES: usize = 2000;

/// What a guest logs and prints in one call. It is logged quoted, so it cannot forge other lines.
pub(crate) struct Log {
    plugin: Arc<Profile>,
    secrets: Secrets,
    logged: usize,
    last_error: Option<String>,
    printed: MemoryOutputPipe,
}

impl Log {
    pub fn new(plugin: Arc<Profile>, secrets: Secrets) -> Self {
        // One byte more than is allowed tells a full log from one that overflowed.
        let printed = MemoryOutputPipe::new(MAX_LOG_BYTES + 1);
        Self { plugin, secrets, logged: 0, last_error: None, printed }
    }

    pub fn pipe(&self) -> MemoryOutputPipe {
        self.printed.clone()
    }

    /// Logs what was printed. Returns the guest's last words, or fails if it said too much.
    pub fn finish(&mut self) -> Result<Option<String>> {
        let printed = self.printed.contents();
        self.count(printed.len())?;
        let printed = self.secrets.mask(String::from_utf8_lossy(&printed).into_owned());
        if !printed.is_empty() {
            self.emit("info", &printed);
        }
        let words = self.last_error.as_deref().unwrap_or(&printed).trim();
        let words =
            &words[words.ceil_char_boundary(words.len().saturating_sub(LAST_WORDS_BYTES))..];
        Ok((!words.is_empty()).then(|| words.to_owned()))
    }

    pub fn write(&mut self, level: &str, message: String) -> Result<()> {
        self.count(LINE_BYTES + message.len())?;
        let message = self.secrets.mask(message);
        self.emit(level, &message);
        if level == "error" {
            self.last_error = Some(message);
        }
        Ok(())
    }

    fn emit(&self, level: &str, message: &str) {
        let plugin = &*self.plugin.manifest.name;
        match (&self.plugin.stand_in, level) {
            (Some(stand_in), _) => stand_in.hear(message),
            (_, "error") => tracing::error!(plugin, "{message:?}"),
            (_, "warn") => tracing::warn!(plugin, "{message:?}"),
            (_, "debug") => tracing::debug!(plugin, "{message:?}"),
            _ => tracing::info!(plugin, "{message:?}"),
        }
    }

    fn count(&mut self, bytes: usize) -> Result<()> {
        self.logged += bytes;
        ensure!(self.logged <= MAX_LOG_BYTES, "it logged more than {} KiB", MAX_LOG_BYTES >> 10);
        Ok(())
    }
}
