//! Real terminals in scratch folders, for guests to run against.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;
use termhost_runtime::{Package, Runtime, Settings};
use termhost_terminal::{Config, Terminals};
use termhost_types::{Caller, Mode, Nobody, Sandbox};
use tokio::sync::watch;

use crate::guest::Guest;

/// How long a test may take. Only a failing one waits this long.
pub const DEADLINE: Duration = Duration::from_secs(120);

pub struct Host {
    /// Who makes the calls.
    pub caller: Caller,
    /// The latest count of any owner's terminals.
    pub open: watch::Receiver<usize>,
    pub terminals: Terminals,
    folder: TempDir,
}

impl Host {
    pub fn new() -> Self {
        // Not under /tmp, which `workspace-write` may write to, nor through a link that lies there.
        let parent = fs::canonicalize(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let folder = TempDir::new_in(parent).unwrap();
        let workspace = folder.path().join("workspace");
        fs::create_dir(&workspace).unwrap();
        let config = Config::new(folder.path().join("home"), Sandbox::Auto);
        let (count, open) = watch::channel(0);
        let terminals = Terminals::new(config, move |_, open| _ = count.send_replace(open));
        let caller = Caller::new("first", workspace, Mode::WorkspaceWrite);
        Self { caller, open, terminals, folder }
    }

    /// A path in the folder that holds the workspace.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn load(&self, package: Package) -> Runtime {
        let settings = Settings::new(self.path("home"));
        Runtime::with_plugin(settings, self.terminals.clone(), package).unwrap()
    }

    /// The text that a model would get from the tool `run`.
    pub async fn call(&self, runtime: &Runtime) -> String {
        let result = runtime.call(self.caller.clone(), "run", json!({}), Arc::new(Nobody)).await;
        result.map_or_else(|failure| failure.to_string(), |output| output.text)
    }

    pub async fn run_guest(&self, guest: Guest<'_>) -> String {
        self.call(&self.load(guest.package())).await
    }

    pub async fn run(&self, code: &str) -> String {
        self.run_guest(Guest::new(code)).await
    }

    pub async fn shut_down(self) {
        self.terminals.shut_down().await;
    }
}

#[track_caller]
pub fn assert_fails(text: &str, code: &str, cause: &str) {
    assert!(text.starts_with(&format!("{code}: ")) && text.contains(cause), "{text:.500}");
}
