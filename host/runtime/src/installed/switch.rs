//! Where a plugin is turned on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::disk::real_path;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Switch {
    /// Outside `workspaces`.
    pub enabled: bool,
    /// By real paths. Each holds for the folders under it too, unless a longer one does.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub workspaces: BTreeMap<PathBuf, bool>,
}

impl Switch {
    pub fn everywhere(enabled: bool) -> Self {
        Self { enabled, workspaces: BTreeMap::new() }
    }

    pub fn is_on_in(&self, workspace: &Path) -> bool {
        if self.workspaces.is_empty() {
            return self.enabled;
        }
        let nearest = real_path(workspace).ancestors().find_map(|it| self.workspaces.get(it));
        nearest.copied().unwrap_or(self.enabled)
    }

    pub fn is_on_anywhere(&self) -> bool {
        self.enabled || self.workspaces.values().any(|&enabled| enabled)
    }

    /// With no `workspace`, off means off everywhere, and on leaves it off where the user said so.
    pub fn turn(&mut self, enabled: bool, workspace: Option<&Path>) {
        if let Some(workspace) = workspace {
            self.workspaces.insert(real_path(workspace), enabled);
            return;
        }
        self.enabled = enabled;
        self.workspaces.retain(|_, is_on| enabled || !*is_on);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_folder_decides_and_off_is_never_lost() {
        let on_in = |switch: &Switch| {
            ["/w", "/w/a/x", "/w/a/b", "/w/ab"].map(|it| switch.is_on_in(it.as_ref()))
        };
        let mut switch = Switch::everywhere(false);
        switch.turn(true, Some("/w/a".as_ref()));
        switch.turn(false, Some("/w/a/b".as_ref()));
        assert_eq!(on_in(&switch), [false, true, false, false]);
        switch.turn(false, None);
        assert!(!switch.is_on_anywhere());
        switch.turn(true, None);
        assert_eq!(on_in(&switch), [true, true, false, true]);
    }
}
