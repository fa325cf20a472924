//! Lets a plugin's calls in where it is turned on, and ends them where it no longer is.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use termhost_terminal::Terminals;
use termhost_types::Failure;
use tokio::sync::watch;

use crate::installed::Switch;

pub(super) struct Gate {
    plugin: String,
    state: Mutex<State>,
}

struct State {
    switch: Switch,
    /// By workspace. Each call holds a receiver for as long as it runs, and ends when that changes.
    calls: HashMap<PathBuf, watch::Sender<()>>,
}

impl Gate {
    pub fn new(plugin: &str, switch: Switch) -> Self {
        Self {
            plugin: plugin.to_owned(),
            state: Mutex::new(State { switch, calls: HashMap::new() }),
        }
    }

    pub fn switch(&self) -> Switch {
        self.state().switch.clone()
    }

    /// Runs `call` for as long as the plugin is on in `workspace`.
    pub async fn admit<T>(
        &self,
        workspace: &Path,
        call: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let mut ending = self.enter(workspace)?;
        tokio::select! {
            biased;
            _ = ending.changed() => Err(self.ended()),
            outcome = call => outcome,
        }
    }

    /// Where `switch` is off, ends the calls and then the terminals, so that no call can open another.
    pub async fn set(&self, switch: Switch, terminals: &Terminals) {
        let is_off = |workspace: &Path| !switch.is_on_in(workspace);
        let ended = {
            let mut state = self.state();
            if state.switch == switch {
                return;
            }
            state.switch.clone_from(&switch);
            Vec::from_iter(state.calls.extract_if(|workspace, _| is_off(workspace)))
        };
        for (_, calls) in ended {
            calls.send_replace(());
            calls.closed().await;
        }
        terminals.close_plugin(&self.plugin, is_off).await;
    }

    fn enter(&self, workspace: &Path) -> Result<watch::Receiver<()>, Failure> {
        let mut state = self.state();
        state.calls.retain(|_, calls| !calls.is_closed());
        if state.switch.is_on_in(workspace) {
            return Ok(state.calls.entry(workspace.to_owned()).or_default().subscribe());
        }
        let off_here =
            format!("the user has turned the plugin {} off in this workspace", self.plugin);
        Err(if state.switch.is_on_anywhere() {
            Failure::not_granted(off_here)
        } else {
            self.ended()
        })
    }

    fn ended(&self) -> Failure {
        Failure::plugin_failed(format!(
            "the user disabled, removed or updated the plugin {}, which ended its calls and terminals",
            self.plugin
        ))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
